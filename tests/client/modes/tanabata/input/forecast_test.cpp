#include "client/modes/tanabata/input/forecast.hpp"

#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "tests/client/modes/tanabata/fixture.hpp"

namespace leyline::tanabata::front {
namespace {

// T75
TEST(Forecasts, ShowTheRouteThatAPlacementThenCauses) {
    SoloMatch game{"basics"};
    const pb::Command command = place_command(*place_for_detour(game.view()));
    const Route before = game.view().ground_route;

    const Forecast foreseen = forecast(game.view(), Seat{}, command);
    ASSERT_TRUE(game.accepts(command));

    EXPECT_NE(game.view().ground_route.hexes, before.hexes);
    EXPECT_EQ(foreseen.after->ground_route.hexes, game.view().ground_route.hexes);
    EXPECT_EQ(forecast(game.view(), Seat{}, command).refusal, pb::REFUSAL_HEX_TAKEN);
}

// E10
TEST(Forecasts, WarnOfAKeptTowerThatLosesItsMiner) {
    SoloMatch game{"standard"};
    const Hex miner = *place_for_miner(game.view());
    ASSERT_TRUE(game.accepts(place_command(miner)));
    const Hex gem = *place_for_gem(game.view());
    ASSERT_TRUE(game.accepts(place_command(gem)));
    ASSERT_TRUE(game.accepts(advance_command(game.view())));
    ASSERT_TRUE(game.accepts(mark_command(gem, true)));
    const auto going_dark = [&] { return forecast(game.view(), Seat{}, advance_command(game.view())).losing_power; };

    EXPECT_THAT(going_dark(), testing::IsEmpty());
    ASSERT_TRUE(game.accepts(mark_command(miner, false)));
    EXPECT_THAT(going_dark(), testing::ElementsAre(gem));
}

TEST(Forecasts, TellATowerThatTheRouteNeverNears) {
    TowerKind kind;
    kind.spec.set_attack(pb::ATTACK_TYPE_PROJECTILE);
    kind.spec.set_range(3);
    const auto catalog = catalog_of(*stock_rules());
    const Board board{
        .catalog = catalog,
        .setting = {.map = &default_map(catalog->content()), .difficulty = &catalog->content().difficulties(0)},
        .ground_route = {.hexes = {{0, 0}, {1, 0}}}};

    EXPECT_FALSE(out_of_reach(board, {.kind = &kind, .hex = {4, 0}}));
    EXPECT_TRUE(out_of_reach(board, {.kind = &kind, .hex = {5, 0}}));
}

// T28
TEST(CraftGroups, TakeThePlayersPickInPlaceOfItsTwin) {
    const auto catalog = catalog_of(*stock_rules());
    Board board{.catalog = catalog};
    for (const char* kind : {"ta1", "pa1", "ni1", "pa1"}) {
        const Hex hex{static_cast<int>(board.towers.size()), 0};
        board.towers.push_back({.kind = catalog->tower(kind), .hex = hex});
        board.occupants[hex] = static_cast<std::int16_t>(board.towers.size());
    }

    const std::vector<Hex> group = swapped_in(board, {{0, 0}, {1, 0}, {2, 0}}, board.towers[3]);

    EXPECT_THAT(led_by(group, {2, 0}), testing::ElementsAre(Hex{2, 0}, Hex{0, 0}, Hex{3, 0}));
}

}  // namespace
}  // namespace leyline::tanabata::front
