#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/consequences.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/odds.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

struct PlanningTable : Arena {
    explicit PlanningTable(std::uint32_t players = 1)
        : Arena(
              {.mod = R"({"rounds": {"rerolls": 1, "reroll_interval": 2, "downgrades": true, "build_over_walls": true},
                            "economy": {"reroll_ore": 2}, "maps": [{"id": "standard", "checkpoints": false, "deals": []}]})",
               .players = players}) {
        clear_map();
        mine({0, 0}, 50, 50);
    }

    [[nodiscard]] const Recipe& recipe(const std::string& result) const {
        return *std::ranges::find(world.catalog->recipes(), world.catalog->tower(result), &Recipe::result);
    }
};

// T112
TEST(SecondChances, ARerollIsLimitedCostsOreAndComesBackWithWaves) {
    PlanningTable shop;
    shop.build("de6", {1, 0}, true);
    shop.build("miner1", {2, 0}, true);
    EXPECT_EQ(shop.order(reroll_command({1, 0})), pb::REFUSAL_ONLY_IN_SELECTION);
    shop.advance();
    EXPECT_EQ(shop.order(reroll_command({0, 0})), pb::REFUSAL_NOT_TEMPORARY);
    EXPECT_EQ(shop.order(reroll_command({2, 0})), pb::REFUSAL_NOT_A_ROLLED_TOWER);
    shop.order(mark_command({1, 0}, true));
    EXPECT_EQ(shop.order(reroll_command({1, 0})), pb::REFUSAL_NONE);
    EXPECT_GT(chance_of(roll_odds(shop.world), *shop.tower({1, 0}).kind), 0);
    EXPECT_EQ(shop.all_ore(), 48);
    EXPECT_EQ(shop.order(reroll_command({1, 0})), pb::REFUSAL_NO_REROLLS_LEFT);
    EXPECT_EQ(shop.order(undo_command()), pb::REFUSAL_NOTHING_TO_UNDO);
    for (const int rerolls : {0, 1}) {
        shop.begin_wave();
        shop.finish_wave();
        EXPECT_EQ(shop.world.standing.rerolls, rerolls);
    }
}

// T112
TEST(SecondChances, ADowngradeLowersALevelDownToTheFirst) {
    PlanningTable shop;
    shop.build("ni2", {1, 0}, true);
    shop.advance();
    shop.order(downgrade_command({1, 0}));
    EXPECT_EQ(shop.kind_at({1, 0}), "ni1");
    EXPECT_EQ(shop.order(downgrade_command({1, 0})), pb::REFUSAL_CANNOT_DOWNGRADE);
    shop.order(undo_command());
    EXPECT_EQ(shop.kind_at({1, 0}), "ni2");
}

// T18
TEST(Odds, AreThoseOfTheRoundTheLevelAndTheMap) {
    Arena arena{{.mod = R"({"rounds": {"odds": [{"by_tower_level": [60, 30, 10]}, {"by_tower_level": [0, 100]}]},
                            "maps": [{"id": "standard", "top_tower_level": 2}]})"}};
    const Catalog& catalog = *arena.world.catalog;
    EXPECT_THAT(roll_odds(arena.world).level_percents, ElementsAre(60, 40));
    EXPECT_DOUBLE_EQ(chance_of(roll_odds(arena.world), *catalog.tower("ta1")), 0.1);
    EXPECT_EQ(chance_of(roll_odds(arena.world), *catalog.tower("ni1")), 0);
    arena.world.standing.wave = 1;
    EXPECT_DOUBLE_EQ(chance_of(roll_odds(arena.world, 9), *catalog.tower("ni2")), 1.0 / 12);
}

// T108
TEST(Undo, TakesBackMarksMergesAndCraftsInTurnWithTheirOreAndKeeps) {
    PlanningTable shop;
    for (int q = 1; const char* kind : {"ta1", "pa1", "ni1", "te1", "te1"}) shop.build(kind, {q++, 0}, true);
    shop.advance();
    std::vector<Board> stages;
    for (const pb::Command& command :
         {mark_command({1, 0}, true),
          craft_command(shop.recipe("silver"), std::array<Hex, 3>{{{1, 0}, {2, 0}, {3, 0}}}),
          craft_command(shop.recipe("te2"), std::array<Hex, 2>{{{4, 0}, {5, 0}}})}) {
        stages.push_back(static_cast<const Board&>(shop.world));
        ASSERT_EQ(shop.order(command), pb::REFUSAL_NONE);
    }
    for (; !stages.empty(); stages.pop_back()) {
        ASSERT_EQ(shop.order(undo_command()), pb::REFUSAL_NONE);
        stages.back().players = shop.world.players;
        EXPECT_TRUE(stages.back() == shop.world) << stages.size();
    }
    EXPECT_EQ(shop.order(undo_command()), pb::REFUSAL_NOTHING_TO_UNDO);
}

// T108
TEST(Undo, BringsBackWhatWasRemovedButNotPastAPlacementOrAPhase) {
    PlanningTable shop;
    shop.build("ta3", {1, 0});
    shop.tower({1, 0}).mvp = 2;
    const Route route = shop.world.ground_route;
    for (const Hex hex : {Hex{1, 0}, Hex{0, 0}}) shop.order(remove_command(hex));
    for (int step = 0; step < 2; ++step) shop.order(undo_command());
    EXPECT_EQ(shop.tower({1, 0}).mvp, 2);
    EXPECT_TRUE(powered(shop.world, shop.tower({1, 0})));
    EXPECT_EQ(shop.world.ground_route, route);

    shop.order(remove_command({1, 0}));
    shop.order(place_command({3, 3}));
    EXPECT_EQ(shop.order(undo_command()), pb::REFUSAL_NOTHING_TO_UNDO);
    shop.order(remove_command({3, 3}));
    shop.advance();
    EXPECT_EQ(shop.order(undo_command()), pb::REFUSAL_NOTHING_TO_UNDO);
}

// T16
TEST(Placing, TakesAWallsHexButNoTowers) {
    PlanningTable shop;
    shop.build("wall", {1, 0});
    EXPECT_EQ(shop.order(place_command({1, 0})), pb::REFUSAL_NONE);
    EXPECT_TRUE(shop.tower({1, 0}).temporary);
    EXPECT_THAT(shop.world.towers, SizeIs(2));
    EXPECT_EQ(shop.order(place_command({1, 0})), pb::REFUSAL_HEX_TAKEN);
}

// T109
TEST(Consequences, OnlyWhatLosesPowerATowerOrAPlacementIsCostly) {
    PlanningTable shop;
    for (int q = 1; const char* kind : {"ta1", "pa1", "ni1", "te4", "wall"}) shop.build(kind, {q++, 0});
    shop.build("to1", {0, 1}, true);
    const World& world = shop.world;
    EXPECT_FALSE(consequences_of_removal(world, {5, 0}).costly());
    EXPECT_EQ(consequences_of_removal(world, {5, 0}).route, route_without_tower(world, {5, 0}));
    EXPECT_TRUE(consequences_of_removal(world, {0, 1}).wastes_placement);
    EXPECT_THAT(consequences_of_removal(world, {2, 0}).lose_power, ElementsAre(Hex{3, 0}, Hex{4, 0}));
    const Recipe& recipe = shop.recipe("silver");
    const std::array<Hex, 3> near_first{{{1, 0}, {2, 0}, {3, 0}}};
    EXPECT_THAT(consequences_of_craft(world, recipe, near_first).lose_power, ElementsAre(Hex{4, 0}));
    shop.order(remove_command({4, 0}));
    EXPECT_FALSE(consequences_of_craft(world, recipe, near_first).costly());
    EXPECT_TRUE(consequences_of_craft(world, recipe, std::array<Hex, 3>{{{3, 0}, {2, 0}, {1, 0}}}).result_unpowered);
}

// T109
TEST(Power, AnIngredientThatStandsApartIsSpareOnceOthersFight) {
    PlanningTable shop;
    shop.build("ni1", {5, 0});
    shop.build("ta6", {7, 0});
    EXPECT_FALSE(is_spare_ingredient(shop.world, shop.tower({5, 0})));
    shop.build("ta1", {1, 0});
    EXPECT_TRUE(is_spare_ingredient(shop.world, shop.tower({5, 0})));
    EXPECT_FALSE(is_spare_ingredient(shop.world, shop.tower({7, 0})) ||
                 is_spare_ingredient(shop.world, shop.tower({1, 0})));
}

// T44
TEST(Damage, TheBookAndTheTowerGiveTheSameFigures) {
    PlanningTable shop;
    shop.mine({0, 1}, 10, 70);
    shop.build("ta2", {1, 0});
    const ShotDamage book = shot_damage(shop.world, *shop.world.catalog->tower("ta2"));
    EXPECT_EQ(book, shot_damage(shop.world, shop.tower({1, 0})));
    EXPECT_EQ(book.network, 1.25);
    EXPECT_EQ(book.least, 58);
    EXPECT_EQ(book.most, 80);
}

// T107
TEST(Blueprints, SkipWhatDoesNotFitAndGiveTheRouteOfTheRest) {
    PlanningTable shop;
    const Hex exit = shop.world.setting.exit();
    std::vector<Hex> hexes{{0, 0}, exit};
    for (const Hex side : kHexSides) {
        if (shop.world.setting.terrain[exit + side] == Terrain::Open) hexes.push_back(exit + side);
    }
    const BlueprintFit fit = fit_blueprint(shop.world, hexes);
    EXPECT_THAT(fit.built, ElementsAre(Hex{}));
    EXPECT_THAT(fit.skipped, ElementsAre(exit, hexes.back()));
    for (const Hex hex : fit.to_build) shop.build("wall", hex);
    EXPECT_EQ(shop.world.ground_route, fit.route);
}

// T107
TEST(Blueprints, OfABoardHoldOnlyWhatThePlayerBuilt) {
    for (const char* map : {"standard", "walls"}) {
        Arena arena{{.map = map, .stock = true}};
        arena.build("wall", {1, 1});
        EXPECT_THAT(blueprint_of(arena.world), ElementsAre(Hex{1, 1}));
    }
}

// T107
TEST(Blueprints, AnyoneSharesOneAtAnyTimeIfItIsWellFormed) {
    PlanningTable shop{2};
    shop.order(pause_command(true));
    const std::vector<Hex> hexes{{1, 2}, {-3, 4}};
    EXPECT_EQ(shop.order(share_blueprint_command(hexes), 1), pb::REFUSAL_NONE);
    EXPECT_EQ(shop.view().shared_blueprint, (SharedBlueprint{{1}, hexes}));
    for (const std::vector<Hex>& bad :
         {hex_disc({}, 10), {{1, 1}, {1, 1}}, {{17, 1}}, {{2'000'000'000, 2'000'000'000}}}) {
        EXPECT_EQ(shop.order(share_blueprint_command(bad)), pb::REFUSAL_BAD_BLUEPRINT);
    }
}

// T107, T113
TEST(Blueprints, TheStockOnesMakeLongMazesOnEverySeed) {
    const Arena stock{{.stock = true}};
    for (const pb::Map* map : offered_maps(stock.world.content())) {
        ASSERT_THAT(map->blueprints(), SizeIs(2));
        for (std::uint64_t seed = 0; seed < (map->has_board() ? 1 : 30); ++seed) {
            const World world = std::get<World>(
                create_world(stock.world.catalog, setup_of({.map = map->id(), .seed = seed, .stock = true})));
            for (int least = 2 * world.ground_route.steps(); const pb::MapBlueprint& blueprint : map->blueprints()) {
                const BlueprintFit fit = fit_blueprint(world, unpack_hexes(blueprint.hexes()).value());
                EXPECT_GE(fit.route.steps(), least) << map->id() << ' ' << seed;
                EXPECT_TRUE(!map->has_board() || fit.skipped.empty()) << map->id();
                least = fit.route.steps() * 6 / 5;
            }
        }
    }
}

// T113
TEST(Blueprints, OnADrawnBoardTheLongOneBeginsWithTheShortOne) {
    const Arena stock{{.stock = true}};
    for (const pb::Map* map : offered_maps(stock.world.content())) {
        if (!map->has_board()) continue;
        const PackedHexes& first = map->blueprints(0).hexes();
        EXPECT_EQ(std::ranges::mismatch(first, map->blueprints(1).hexes()).in1, first.end()) << map->id();
    }
}

// T71
TEST(Blueprints, TheLessonsThreeRoundsBuildAllOfItsMaze) {
    Arena arena{{.map = "walls", .stock = true}};
    const int bare = arena.world.ground_route.steps();
    for (const Hex hex : unpack_hexes(arena.world.setting.map->blueprints(0).hexes()).value_or(std::vector<Hex>{})) {
        if (arena.world.standing.phase != pb::PHASE_BUILD) {
            arena.begin_wave();
            arena.finish_wave();
        }
        ASSERT_EQ(arena.order(place_command(hex)), pb::REFUSAL_NONE);
    }
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_SELECTION);
    EXPECT_GE(arena.world.ground_route.steps(), bare * 3 / 2);
}

}  // namespace
}  // namespace leyline::tanabata
