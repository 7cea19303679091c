#include "client/modes/tanabata/world/camera.hpp"

#include "client/modes/tanabata/hud/hud_layout.hpp"
#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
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

TEST(BoardCamera, KeepsTheCornersOfADrawnBoardClearOfThePanels) {
    pb::Map map;
    for (int row = 0; row < 13; ++row) {
        map.mutable_board()->add_rows(std::string(row % 2, ' ') + ". . . . . . . . . . . . . . . . . . . .");
    }
    Board board{.catalog = catalog_of(*stock_rules())};
    lay_out(board, map);
    const HudLayout hud{{0, 0, 1280, 720}, false};
    Camera camera;
    camera.frame(board.setting, hud.board);

    for (const WrittenSymbol& each : written_symbols(map.board())) {
        const Vec at = camera.to_screen(centre(each.hex));
        EXPECT_TRUE(hud.board.contains(at));
        for (const Rect& panel : {hud.standing, hud.ranking, hud.wave, hud.dock}) EXPECT_FALSE(panel.contains(at));
    }
}

// T115
TEST(BoardCamera, FramesItsSubjectUntilThePlayerMovesIt) {
    const SoloMatch game{"standard"};
    const std::vector<Hex> built{{2, 1}, {4, 1}};
    Camera camera;
    camera.frame(game.view().setting, room());
    camera.set_subject(built);
    camera.follow(0.1F);
    EXPECT_GT(camera.zoom(), 1.5F);
    EXPECT_EQ(camera.ground_under(gfx::centre(room())), (Hex{3, 1}));

    camera.pan({90, 0});
    const Vec moved = camera.to_screen({});
    camera.set_subject({});
    camera.follow(1);
    EXPECT_EQ(camera.to_screen({}), moved);

    camera.set_following(true);
    camera.follow(1);
    EXPECT_EQ(camera.zoom(), 1);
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
