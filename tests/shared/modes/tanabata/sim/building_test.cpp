#include <map>

#include "shared/modes/tanabata/model/crafting.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"
#include "tests/support/patterns.hpp"

namespace leyline::tanabata {
namespace {

void place_row(Arena& arena, int count) {
    for (int q = 0; q < count; ++q) ASSERT_EQ(arena.order(place_command({q, 5})), pb::REFUSAL_NONE);
}

// How often each family and level comes in 3000 rolls.
std::map<std::pair<std::string, int>, int> rolls(int wave, int kills) {
    Lane lane;
    lane.world.standing.wave = wave - 1;
    lane.world.score.kills = kills;
    std::map<std::pair<std::string, int>, int> counts;
    for (int roll = 0; roll < 3000; ++roll) {
        place_tower(lane.world, kPit);
        ++counts[{lane.tower(kPit).kind->family->id(), lane.tower(kPit).kind->level}];
        remove_tower(lane.world, kPit);
        lane.world.standing.placed = 0;
    }
    return counts;
}

pb::Refusal make(Arena& arena, std::string_view result, const std::vector<Hex>& group) {
    return arena.order(craft_command({.result = arena.world.catalog->tower(result)}, group));
}

// In SELECTION, with these towers at (0, 5), (1, 5) and on, and 20 ore that nobody mines.
struct Workshop : Lane {
    Workshop(const std::vector<std::string>& kinds, std::size_t temporary) {
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            row.push_back({static_cast<int>(i), 5});
            build(kinds[i], row.back(), i < temporary);
        }
        world.deposits = {{{0, -5}, 20, 20}};
        advance();
    }

    std::vector<Hex> row;
};

// T9, T16, T21
TEST(Phases, TheFifthPlacementEndsBuildAndTheLastEnemyEndsTheWave) {
    Lane lane{R"(, "health_multiplier": 1)"};
    lane.run(100'000);
    place_row(lane, 4);
    EXPECT_EQ(lane.world.standing.phase, pb::PHASE_BUILD);
    EXPECT_TRUE(lane.tower({0, 5}).temporary);
    EXPECT_EQ(lane.order(place_command({0, 5})), pb::REFUSAL_HEX_TAKEN);
    lane.order(place_command({4, 5}));
    lane.run(100'000);
    EXPECT_EQ(lane.world.standing.phase, pb::PHASE_SELECTION);
    EXPECT_EQ(lane.order(place_command({5, 5})), pb::REFUSAL_ONLY_IN_BUILD);

    Enemy& enemy = lane.add();
    lane.world.score.spawned = 10;
    lane.run(10);
    EXPECT_EQ(lane.world.standing.phase, pb::PHASE_WAVE);
    dismiss(lane.world, enemy);
    lane.run(1);
    EXPECT_EQ(lane.world.standing.phase, pb::PHASE_BUILD);
    EXPECT_EQ(lane.world.standing.placed, 0);
}

// E11, T9
TEST(Phases, BuildMayEndWithNothingPlacedButALateClickEndsNothingMore) {
    Arena arena;
    const pb::Command click = advance_command(arena.world);
    EXPECT_EQ(arena.order(click), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.order(click), pb::REFUSAL_PHASE_ALREADY_OVER);
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_SELECTION);
}

// T10
TEST(Phases, ASkippedWaveVanishesAndMakesTheMatchPractice) {
    Lane lane;
    lane.build("ta1", kPost);
    lane.mine(kPit, 10);
    lane.add({.q = 2});
    lane.run(65);
    ASSERT_THAT(lane.world.projectiles, SizeIs(1));

    lane.advance();
    EXPECT_THAT(lane.world.enemies, IsEmpty());
    EXPECT_THAT(lane.world.projectiles, IsEmpty());
    EXPECT_EQ(lane.world.score, (Score{.health = 100, .spawned = 1}));
    EXPECT_EQ(lane.tower(kPost).mvp, 0);
    EXPECT_EQ(next_wave(lane.world), 2);
    EXPECT_NEAR(lane.ore(kPit), 10 - 2 * 0.048 + 3, 1e-9);
    EXPECT_TRUE(lane.match.summary().practice());
}

// T68
TEST(Phases, APauseRefusesMapAndPhaseCommandsButNotSpeed) {
    Arena arena;
    arena.order(pause_command(true));
    EXPECT_EQ(arena.order(place_command(arena.world.deposits[0].hex)), pb::REFUSAL_PAUSED);
    EXPECT_EQ(arena.order(advance_command(arena.world)), pb::REFUSAL_PAUSED);
    EXPECT_EQ(arena.order(speed_command(3)), pb::REFUSAL_UNKNOWN_SPEED);
    EXPECT_EQ(arena.order(speed_command(4)), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.match.pace().speed, 0);
    arena.order(pause_command(false));
    EXPECT_EQ(arena.match.pace().speed, 4);
}

// T17
TEST(Placing, AMinerComesFirstBeforeItsWaves) {
    Arena arena;
    std::vector<int> waves;
    while (!arena.world.over()) {
        if (arena.world.standing.miner_next) waves.push_back(next_wave(arena.world));
        arena.begin_wave();
        arena.finish_wave();
    }
    EXPECT_THAT(waves, ElementsAre(1, 2, 3, 4, 5, 12, 13, 14, 15, 22, 23, 24, 25, 32, 33, 34, 35));
}

// T17, T16, E2
TEST(Placing, AMinerGoesOnOreAndTakesThePlayersLevel) {
    for (const auto& [kills, miner] : {std::pair{0, "miner1"}, {58, "miner2"}, {5000, "miner5"}}) {
        Arena arena;
        const auto& ore = arena.world.deposits;
        arena.world.score.kills = kills;
        EXPECT_EQ(arena.order(place_command({-14, 7})), pb::REFUSAL_MINER_NEEDS_ORE);
        EXPECT_TRUE(arena.world.standing.miner_next);
        arena.order(place_command(ore[0].hex));
        arena.order(place_command(ore[1].hex));
        EXPECT_EQ(arena.kind_at(ore[0].hex), miner);
        EXPECT_EQ(arena.tower(ore[1].hex).kind->role, Role::Attack);
    }
}

// E2
TEST(Placing, WithNoLegalOreAnAttackTowerIsRolled) {
    Lane lane;
    lane.mine(kPit);
    EXPECT_FALSE(lane.world.standing.miner_next);
    lane.order(place_command(kPost));
    EXPECT_EQ(lane.tower(kPost).kind->role, Role::Attack);
}

// T18
TEST(Placing, RollsFollowTheOddsOfThePlayersLevel) {
    std::map<std::string, int> opening;
    for (const auto& [kind, count] : rolls(1, 0)) opening[kind.first] += count;
    EXPECT_THAT(opening, testing::Each(testing::Pair(test::has_pattern("^[tp][aeo]$"), testing::Gt(430))));
    EXPECT_THAT(opening, SizeIs(6));

    std::map<std::string, double> families;
    std::vector<double> levels(5);
    for (const auto& [kind, count] : rolls(8, 400)) {
        families[kind.first] += count;
        levels.at(kind.second - 1) += count / 30.0;
    }
    EXPECT_THAT(families, testing::AllOf(SizeIs(12), testing::Each(testing::Pair(testing::_, DoubleNear(250, 55)))));
    EXPECT_THAT(levels, testing::Pointwise(DoubleNear(2.5), {15, 30, 35, 17, 3}));
}

// T19, E3
TEST(Removing, OnlyATemporaryMinerGivesItsPlacementBack) {
    Arena arena;
    const auto& ore = arena.world.deposits;
    arena.order(place_command(ore[0].hex));
    arena.order(place_command(ore[1].hex));
    arena.order(remove_command(ore[1].hex));
    EXPECT_EQ(arena.world.standing.placed, 2);
    EXPECT_FALSE(arena.world.standing.miner_next);

    arena.order(remove_command(ore[0].hex));
    EXPECT_EQ(arena.world.standing.placed, 1);
    arena.order(place_command(ore[2].hex));
    EXPECT_EQ(arena.kind_at(ore[2].hex), "miner1");
    EXPECT_FALSE(arena.world.standing.miner_next);

    EXPECT_EQ(arena.order(remove_command(ore[0].hex)), pb::REFUSAL_NO_TOWER_THERE);
    EXPECT_EQ(arena.order(remove_command({10, 0})), pb::REFUSAL_NONE);
    arena.advance();
    EXPECT_EQ(arena.order(remove_command({11, 0})), pb::REFUSAL_ONLY_IN_BUILD);
}

// T20, T21
TEST(Selecting, TwoMarkedTowersStayAndTheRestHarden) {
    Workshop shop{{"miner1", "ta1", "te1", "to1"}, 4};
    EXPECT_TRUE(shop.tower(shop.row[0]).marked);
    EXPECT_EQ(shop.order(mark_command(shop.row[1], true)), pb::REFUSAL_NONE);
    EXPECT_EQ(shop.order(mark_command(shop.row[2], true)), pb::REFUSAL_NO_KEEP_FREE);
    shop.order(mark_command(shop.row[0], false));
    EXPECT_EQ(shop.order(mark_command(shop.row[2], true)), pb::REFUSAL_NONE);

    shop.begin_wave();
    std::vector<std::string> kinds;
    kinds.reserve(shop.row.size());
    for (const Hex hex : shop.row) kinds.push_back(shop.kind_at(hex));
    EXPECT_THAT(kinds, ElementsAre("wall", "ta1", "te1", "wall"));
    EXPECT_EQ(shop.order(mark_command(shop.row[1], false)), pb::REFUSAL_ONLY_IN_SELECTION);

    shop.finish_wave();
    shop.begin_wave();
    shop.finish_wave();
    shop.advance();
    EXPECT_EQ(shop.order(mark_command(shop.row[1], true)), pb::REFUSAL_NOT_TEMPORARY);
    EXPECT_EQ(keeps_left(shop.world), 2);
}

// T28, T29
TEST(Crafting, TheClickedIngredientBecomesTheResult) {
    Workshop shop{{"pa1", "ta1", "ni1"}, 1};
    shop.order(mark_command(shop.row[0], true));
    shop.tower(shop.row[1]).mvp = 4;
    EXPECT_EQ(make(shop, "silver", {shop.row[2], shop.row[0], shop.row[1]}), pb::REFUSAL_NONE);
    EXPECT_EQ(shop.kind_at(shop.row[0]), "wall");
    EXPECT_EQ(shop.kind_at(shop.row[1]), "wall");
    EXPECT_EQ(shop.kind_at(shop.row[2]), "silver");
    EXPECT_EQ(shop.tower(shop.row[2]).mvp, 2);
    EXPECT_EQ(keeps_left(shop.world), 1);
    shop.begin_wave();
    EXPECT_EQ(shop.kind_at(shop.row[2]), "silver");
}

// T28
TEST(Crafting, IngredientsMustMatchExactly) {
    Workshop shop{{"ta1", "pa1", "ni2", "ta1"}, 0};
    const auto& row = shop.row;
    EXPECT_EQ(make(shop, "silver", {row[0], row[1], row[2]}), pb::REFUSAL_WRONG_INGREDIENTS);
    EXPECT_EQ(make(shop, "silver", {row[0], row[1]}), pb::REFUSAL_WRONG_INGREDIENTS);
    EXPECT_EQ(make(shop, "silver", {row[0], row[1], {40, 40}}), pb::REFUSAL_WRONG_INGREDIENTS);
    EXPECT_EQ(make(shop, "wall", {row[0], row[1]}), pb::REFUSAL_UNKNOWN_RECIPE);

    const Prospect silver = prospects(shop.world).front();  // T75
    EXPECT_THAT(silver.candidates, ElementsAre(row[0], row[1], row[3]));
    EXPECT_THAT(silver.missing, ElementsAre(shop.world.catalog->tower("ni1")));
    EXPECT_EQ(silver.refusal, pb::REFUSAL_MISSING_INGREDIENTS);
}

// T30
TEST(Crafting, TheRichestHexesPayWhetherMinedOrNot) {
    Workshop shop{{"ta1", "pa1", "ni1"}, 0};
    shop.world.deposits = {{{0, -5}, 1, 9}, {{1, -5}, 2, 9}, {{2, -5}, 1.5, 9}};
    EXPECT_EQ(make(shop, "silver", shop.row), pb::REFUSAL_NOT_ENOUGH_ORE);
    shop.world.deposits[1].current_reserve = 4;
    EXPECT_EQ(make(shop, "silver", shop.row), pb::REFUSAL_NONE);
    EXPECT_THAT((std::array{shop.ore({0, -5}), shop.ore({1, -5}), shop.ore({2, -5})}), ElementsAre(1, 0, 0.5));
    EXPECT_EQ(keeps_left(shop.world), 2);
}

// T30, T28
TEST(Crafting, ATemporaryIngredientNeedsAKeep) {
    Workshop shop{{"te1", "to1", "ta1", "pa1", "ni1", "ta1"}, 3};
    const auto& row = shop.row;
    const Recipe& silver = shop.world.catalog->recipes().front();
    EXPECT_THAT(complete_group(shop.world, silver, {row[4]}), ElementsAre(row[4], row[2], row[3]));
    shop.order(mark_command(row[0], true));
    shop.order(mark_command(row[1], true));
    EXPECT_EQ(make(shop, "silver", {row[2], row[3], row[4]}), pb::REFUSAL_NO_KEEP_FREE);
    EXPECT_THAT(complete_group(shop.world, silver, {row[4]}), ElementsAre(row[4], row[3], row[5]));
}

// T31
TEST(Crafting, IdenticalTemporaryTowersMerge) {
    Workshop two{{"ta5", "ta5", "ta5"}, 2};
    EXPECT_EQ(make(two, "ta6", {two.row[0], two.row[2]}), pb::REFUSAL_WRONG_INGREDIENTS);
    EXPECT_EQ(make(two, "ta6", {two.row[0], two.row[0]}), pb::REFUSAL_WRONG_INGREDIENTS);
    EXPECT_EQ(make(two, "ta6", {two.row[0], two.row[1]}), pb::REFUSAL_NONE);
    EXPECT_EQ(two.all_ore(), 18);

    Workshop four{{"ni2", "ni2", "ni2", "ni2"}, 4};
    EXPECT_EQ(make(four, "ni4", four.row), pb::REFUSAL_NONE);
    EXPECT_EQ(four.kind_at(four.row[0]), "ni4");
    EXPECT_EQ(four.all_ore(), 17);

    const Workshop top{{"ta6", "ta6"}, 2};
    EXPECT_THAT(prospects(top.world), SizeIs(14));
}

// T26, T72
TEST(Crafting, EveryRecipeMakesItsTowerAtItsPrice) {
    const std::map<std::string, std::vector<std::string>> book{{"silver", {"ta1", "pa1", "ni1"}},
                                                               {"malachite", {"pa1", "pe1", "po2"}},
                                                               {"volcano", {"pe2", "de1", "nu1"}},
                                                               {"lighthouse", {"to1", "de1", "po1"}},
                                                               {"jade", {"te2", "ni2", "nu2"}},
                                                               {"emerald", {"da2", "te1", "na1"}},
                                                               {"silver_knight", {"silver", "ta2", "pa2"}},
                                                               {"vivid_malachite", {"malachite", "pa2", "po2"}},
                                                               {"ruby", {"volcano", "pe3", "de2"}},
                                                               {"grey", {"jade", "da2", "nu3"}},
                                                               {"gold", {"ne1", "na1", "ni2"}},
                                                               {"libra", {"da1", "nu1", "pa1"}},
                                                               {"gruss", {"ne1", "po1", "to1"}},
                                                               {"238", {"pe5", "po3", "ne4"}}};
    for (const auto& [result, ingredients] : book) {
        Workshop shop{ingredients, 0};
        EXPECT_EQ(make(shop, result, shop.row), pb::REFUSAL_NONE) << result;
        EXPECT_EQ(shop.kind_at(shop.row[0]), result);
        EXPECT_EQ(20 - shop.all_ore(), book.contains(ingredients[0]) ? 9 : 5) << result;
    }
}

// T69
TEST(Debugging, PlacementsArePermanentFreeAndStillJudged) {
    Arena arena;
    const auto& ore = arena.world.deposits;
    EXPECT_EQ(arena.order(debug_place_command({-14, 7}, pb::DEBUG_TOWER_MINER)), pb::REFUSAL_MINER_NEEDS_ORE);
    EXPECT_FALSE(arena.match.summary().practice());
    arena.order(debug_place_command(ore[0].hex, pb::DEBUG_TOWER_MINER));
    arena.order(debug_place_command(ore[1].hex, pb::DEBUG_TOWER_ATTACK));
    arena.order(debug_place_command(ore[2].hex, pb::DEBUG_TOWER_WALL));
    EXPECT_EQ(arena.world.standing.placed, 0);
    arena.begin_wave();
    EXPECT_EQ(arena.kind_at(ore[0].hex), "miner1");
    EXPECT_NE(arena.tower(ore[1].hex).kind->family, nullptr);
    EXPECT_EQ(arena.kind_at(ore[2].hex), "wall");
    EXPECT_TRUE(arena.match.summary().practice());
}

// T69
TEST(Debugging, CountingGoesOnFromThePickedWaveAndWaveFortyEndsTheMatch) {
    Arena arena;
    EXPECT_EQ(arena.order(debug_wave_command(41)), pb::REFUSAL_UNKNOWN_WAVE);
    arena.order(debug_wave_command(20));
    arena.order(debug_wave_command(0));
    EXPECT_EQ(next_wave(arena.world), 1);
    arena.order(debug_wave_command(17));
    arena.begin_wave();
    arena.finish_wave();
    EXPECT_EQ(next_wave(arena.world), 18);

    arena.order(debug_wave_command(40));
    arena.begin_wave();
    EXPECT_EQ(arena.world.wave().id(), "10");
    arena.finish_wave();
    EXPECT_TRUE(arena.match.pace().over);
    EXPECT_THAT(arena.match.take_changes(), IsEmpty());
    EXPECT_EQ(Arena{{.players = 2}}.order(debug_wave_command(2)), pb::REFUSAL_SOLO_ONLY);
}

// T71
TEST(Lessons, TheyDealWhatTheyTeach) {
    const auto first_build = [](const char* map, std::uint64_t seed = 1) {
        Arena arena{{.map = map, .seed = seed}};
        std::vector<std::string> kinds;
        for (int i = 0; i < 5; ++i) {
            arena.order(place_command(arena.world.deposits[i].hex));
            kinds.push_back(arena.world.towers.back().kind->id());
        }
        return kinds;
    };
    const auto rolled = test::has_pattern("^[tp][aeo][12]$");
    EXPECT_THAT(first_build("crafting"), ElementsAre("miner1", "ta1", "pa1", "ni1", "te1"));
    EXPECT_THAT(first_build("energy"), ElementsAre("miner1", rolled, "miner1", rolled, rolled));
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        EXPECT_THAT(first_build("basics", seed), testing::Each(test::has_pattern("^[tp][aeo]1$")));
    }
    const Arena energy{{.map = "energy"}};
    EXPECT_DOUBLE_EQ(tower_figures(energy.world, {.kind = energy.world.catalog->tower("ta1")}).price, 0.24);
}

// T71
TEST(Lessons, InBasicsEnemiesAreFrailAndALeakCostsFive) {
    Arena arena{{.map = "basics", .difficulty = "hard"}};
    arena.begin_wave();
    arena.run(60);
    EXPECT_EQ(arena.world.enemies.at(0).health, 10);
    arena.run(1000);
    EXPECT_EQ(arena.world.score.health, 75);
    EXPECT_TRUE(arena.world.standing.miner_next);
    arena.begin_wave();
    arena.run(1000);
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_WON);
}

}  // namespace
}  // namespace leyline::tanabata
