#include "client/modes/arcanum/world/renderer.hpp"

#include <gmock/gmock.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include "shared/modes/arcanum/mode.hpp"
#include "tests/desktop/desktop.hpp"
#include "tests/support/paths.hpp"

namespace leyline::arcanum::front {
namespace {

// King's Road, an instant after a boss has got through to the citadel.
std::vector<sf::Uint8> picture_of_a_breach(gfx::Assets& assets, const client::Settings& settings) {
    View view{catalog_of(*load_rules(mode()))};
    const pb::Content& content = view.content();
    view.setting = {&content.maps(0), &content.difficulties(0), field_of(content.maps(0))};
    const Point citadel = centre(tiles_of(view.setting.field, Ground::Citadel).front());
    view.events.push_back({.kind = pb::EVENT_KIND_LEAK, .at = citadel, .amount = 10});

    Renderer renderer{assets, settings};
    renderer.show_events(view);
    renderer.update(0.05F);

    sf::RenderTexture target;
    gfx::resize(target, {480, 270});
    target.clear();
    gfx::Batch batch;
    batch.begin(target, {});
    Camera camera;
    camera.frame(view.setting.field, batch.visible(), batch.visible());
    renderer.draw(batch, view, view.tick, camera, {});
    batch.flush();
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    return {image.getPixelsPtr(), image.getPixelsPtr() + std::size_t{image.getSize().x} * image.getSize().y * 4};
}

TEST(Battlefield, FillsAWindowOfAnyShapeAsItChanges) {
    test::use_virtual_display();
    gfx::Assets assets{test::asset_folder()};
    View view{catalog_of(*load_rules(mode()))};
    const pb::Content& content = view.content();
    view.setting = {&content.maps(0), &content.difficulties(0), field_of(content.maps(0))};
    const client::Settings settings;
    Renderer renderer{assets, settings};

    for (const sf::Vector2u size : {sf::Vector2u{480, 270}, {270, 480}, {640, 160}}) {
        sf::RenderTexture target;
        gfx::resize(target, size);
        target.clear(sf::Color::Magenta);
        gfx::Batch batch;
        batch.set_detail(gfx::Detail::Plain);  // whose light would tint what is left bare
        batch.begin(target, {});
        Camera camera;
        camera.frame(view.setting.field, batch.visible(), batch.visible());
        renderer.draw(batch, view, view.tick, camera, {});
        batch.flush();
        target.display();

        const sf::Image image = target.getTexture().copyToImage();
        int bare = 0;
        for (unsigned at = 0; at < size.x * size.y; ++at)
            bare += image.getPixel(at % size.x, at / size.x) == sf::Color::Magenta ? 1 : 0;
        EXPECT_EQ(bare, 0) << size.x << "x" << size.y;
    }
}

// A57
TEST(ComfortSwitches, EachChangesThePictureOfABreach) {
    test::use_virtual_display();
    gfx::Assets assets{test::asset_folder()};
    const auto usual = picture_of_a_breach(assets, {});
    ASSERT_TRUE(picture_of_a_breach(assets, {}) == usual)
        << "the picture must repeat for a difference to mean anything";

    EXPECT_FALSE(picture_of_a_breach(assets, {.bloom = false}) == usual);
    EXPECT_FALSE(picture_of_a_breach(assets, {.shake = false}) == usual);
    EXPECT_FALSE(picture_of_a_breach(assets, {.flashes = false}) == usual);
    EXPECT_FALSE(picture_of_a_breach(assets, {.aberration = false}) == usual);
    EXPECT_FALSE(picture_of_a_breach(assets, {.numbers = false}) == usual);
}

}  // namespace
}  // namespace leyline::arcanum::front
