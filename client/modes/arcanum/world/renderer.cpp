#include "client/modes/arcanum/world/renderer.hpp"

#include "client/modes/arcanum/world/buildings.hpp"
#include "client/modes/arcanum/world/choreography.hpp"
#include "client/modes/arcanum/world/figures.hpp"
#include "client/modes/arcanum/world/gauges.hpp"
#include "client/modes/arcanum/world/guide_marks.hpp"
#include "client/modes/arcanum/world/landscape.hpp"
#include "client/modes/arcanum/world/magic.hpp"
#include "client/modes/arcanum/world/weather.hpp"

namespace leyline::arcanum::world {

struct Renderer::Parts {
    explicit Parts(gfx::Assets& assets) : sprites(assets.sheet(kSheet)), enchantments(assets) {}

    [[nodiscard]] gfx::Look look(const View& view, FractionalTicks time) const {
        // Only a boss's blow is hard enough to part the colours.
        constexpr float kLeastAberrantJolt = 0.45F;
        gfx::Look look = landscape->biome().look;
        look.bloom = options.bloom ? 1 : 0;
        look.aberration = options.aberration ? 9 * std::max(0.F, effects.trauma() - kLeastAberrantJolt) : 0;
        const auto warp_left = static_cast<float>(to_seconds(view.standing.warp_until - time));
        look.tint = gfx::mix(look.tint, rgb(0xffe0a0), 2 * warp_left);
        return look;
    }

    [[nodiscard]] Vec shake() const {
        const float amplitude = options.shake ? 9 * effects.trauma() * effects.trauma() : 0;
        return Vec{std::sin(clock * 71), std::cos(clock * 59)} * amplitude;
    }

    SpriteBook sprites;
    Enchantments enchantments;
    Options options;
    float clock = 0;
    gfx::Stage stage;
    std::optional<Landscape> landscape;
    DepthList standing;
    Figures figures;
    Effects effects;
    Reflexes reflexes;
};

Renderer::Renderer(gfx::Assets& assets) : parts_(std::make_unique<Parts>(assets)) {}

Renderer::~Renderer() = default;

void Renderer::set_options(const Options& options) { parts_->options = options; }

void Renderer::show_events(const View& view) {
    perform_events(view, parts_->sprites, parts_->options, parts_->effects, parts_->reflexes);
}

void Renderer::update(float seconds) {
    parts_->clock += seconds;
    parts_->effects.update(seconds);
    parts_->reflexes.update(seconds);
}

void Renderer::draw(gfx::Batch& screen, const View& view, FractionalTicks time, const Camera& camera,
                    const Guides& guides) {
    Parts& parts = *parts_;
    if (!parts.landscape || !parts.landscape->shows(view.setting))
        parts.landscape.emplace(view.setting, parts.sprites.sheet);

    const sf::Transform lens = sf::Transform{}.translate(parts.shake()) * camera.transform();
    gfx::Stage& stage = parts.stage;
    stage.begin(screen, lens, parts.look(view, time));
    parts.standing.clear();
    const Frame frame{.view = view,
                      .time = time,
                      .clock = parts.clock,
                      .sprites = parts.sprites,
                      .options = parts.options,
                      .floor = stage.world(),
                      .standing = parts.standing,
                      .lights = stage.lights(),
                      .shine = stage.shine(),
                      .enchanted = parts.enchantments};
    parts.landscape->draw(frame, fading(parts.reflexes[kCitadelReflex].hit, 0.5F));
    draw_zones(frame);
    draw_guides(frame, guides);
    draw_buildings(frame, parts.reflexes);
    parts.figures.draw(frame, parts.reflexes);
    parts.effects.draw(frame);
    draw_shots(frame);
    stage.world().flush_apart();
    parts.standing.draw(stage.world());
    parts.enchantments.flush(stage.shine(), parts.clock);
    stage.finish();

    const sf::Transform canvas = screen.transform();
    screen.set_transform(canvas * lens);
    draw_weather(frame, parts.landscape->biome(), screen);
    parts.figures.draw_hidden(frame, screen);
    draw_gauges(frame, screen);
    parts.effects.draw_tallies(frame, screen);
    draw_guide_arrows(frame, guides, screen);
    screen.set_transform(canvas);
}

}  // namespace leyline::arcanum::world
