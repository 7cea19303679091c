#include "client/modes/tanabata/input/sketch.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "client/modes/tanabata/input/forecast.hpp"
#include "client/modes/tanabata/world/overlays.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"

namespace leyline::tanabata::front {
namespace {

// T114
TEST(Sketching, AStrokeLeavesNoGapAndOneThatBeginsOnTheBlueprintErases) {
    const SoloMatch game{"walls"};
    Sketch sketch;

    for (const Hex hex : {Hex{-2, 0}, Hex{1, 0}}) sketch.stroke_to(game.view(), hex);
    sketch.end_stroke();
    EXPECT_EQ(sketch.fit(game.view()).to_build, (std::vector<Hex>{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}));

    for (const Hex hex : {Hex{0, 0}, Hex{3, 0}}) sketch.stroke_to(game.view(), hex);
    EXPECT_EQ(sketch.fit(game.view()).to_build, (std::vector<Hex>{{-2, 0}, {-1, 0}}));
}

// T114
TEST(Sketching, StaysOnTheBoardAndOutlivesLoadingAnother) {
    const SoloMatch game{"walls"};
    Sketch sketch;
    for (const Hex hex : {Hex{0, 2}, Hex{0, 9}}) sketch.stroke_to(game.view(), hex);

    sketch.load({{1, 1}});

    EXPECT_EQ(sketch.drawn(), (std::vector<Hex>{{0, 2}, {0, 3}}));
    EXPECT_EQ(sketch.fit(game.view()).to_build, (std::vector<Hex>{{1, 1}}));
}

// T16, T75
TEST(Planning, ATowerOverAWallIsForeseenInItsPlaceOnTheSameRoute) {
    SoloMatch game{"walls"};
    ASSERT_TRUE(game.accepts(place_command({-4, 0})));
    const View& view = game.view();

    const Forecast seen = forecast(view, Seat{}, place_command(view.towers.front().hex));

    ASSERT_TRUE(seen.after);
    EXPECT_TRUE(seen.over_wall);
    EXPECT_EQ(seen.after->towers.size(), view.towers.size());
    EXPECT_EQ(seen.after->ground_route, view.ground_route);
}

// T66, T109
TEST(Planning, ASpareIngredientIsNeitherSilentNorInTheRangeView) {
    SoloMatch game{"walls"};
    ASSERT_TRUE(game.accepts(place_command({-4, 0})));
    ASSERT_TRUE(game.accepts(place_command({5, 1})));
    EXPECT_EQ(silent_towers(game.view()), 1);

    ASSERT_TRUE(game.accepts(place_command({-3, -1})));

    EXPECT_EQ(silent_towers(game.view()), 0);
    EXPECT_EQ(towers_in_range(game.view()).at({-3, -2}), 1);
    EXPECT_EQ(towers_in_range(game.view()).at({5, 2}), 0);
}

}  // namespace
}  // namespace leyline::tanabata::front
