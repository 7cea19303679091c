#include "client/modes/tanabata/world/camera.hpp"

#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"

namespace leyline::tanabata::front {
namespace {

Rect room() { return {150, 14, 980, 664}; }

TEST(BoardCamera, ShowsEveryHexAndFindsItAgainAtAnyZoom) {
    const SoloMatch game{"standard"};
    Camera camera;
    camera.frame(game.view().setting, room());
    Camera close = camera;
    close.zoom_by(2.3F, {300, 200});
    close.pan({41, -17});

    for (const Hex hex : hex_disc({}, kGreatestRadius)) {
        if (game.view().setting.terrain[hex] == Terrain::Void) continue;
        EXPECT_TRUE(room().contains(camera.to_screen(centre(hex))));
        EXPECT_EQ(close.ground_under(close.transform() * (project(hex) + Vec{14, 9})), hex);
    }
}

TEST(BoardCamera, AClickOnAGemMeansItsTower) {
    SoloMatch game{"basics"};
    const Hex hex = *place_for_gem(game.view());
    ASSERT_TRUE(game.accepts(place_command(hex)));
    Camera camera;
    camera.frame(game.view().setting, room());
    const Vec gem = camera.to_screen(centre(hex), gem_height(*game.view().tower_at(hex)->kind));

    EXPECT_NE(camera.ground_under(gem), hex);
    EXPECT_EQ(camera.pick(game.view(), gem), hex);
}

}  // namespace
}  // namespace leyline::tanabata::front
