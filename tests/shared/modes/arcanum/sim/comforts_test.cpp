#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/modes/arcanum/model/review.hpp"

namespace leyline::arcanum {
namespace {

// A107
TEST(Undo, ReturnsEachPriceInTurnUntilTheTowerIsGone) {
    Arena arena;
    arena.begin();
    arena.order(build_command({5, 7}, "archer"));
    arena.order(upgrade_command({5, 7}));
    arena.order(inscribe_command({5, 7}, 1, "burn"));
    arena.run(300);
    arena.order(undo_command({5, 7}));
    EXPECT_EQ(arena.world.towers.at(0).runes, RuneSlots{});
    EXPECT_EQ(arena.world.towers.at(0).undo_gold, 75);
    arena.order(undo_command({5, 7}));
    EXPECT_EQ(arena.world.towers.at(0).invested, 50);
    arena.order(undo_command({5, 7}));
    EXPECT_EQ(arena.player().gold, 250);
    EXPECT_EQ(arena.ask(undo_command({5, 7})), pb::REFUSAL_NOTHING_THERE);
}

// A107
TEST(Undo, EndsOnceTheBuildingHasHadAnEffect) {
    Arena arena{{.players = 2}};
    arena.begin();
    arena.build("archer", {5, 7});
    arena.wall(5);
    arena.wall(15);
    arena.walk("dummy", 4);
    arena.run(60);
    EXPECT_EQ(arena.ask(undo_command({5, 7})), pb::REFUSAL_NOTHING_TO_UNDO);
    EXPECT_EQ(arena.ask(undo_command({5, 8})), pb::REFUSAL_NOTHING_TO_UNDO);
    EXPECT_EQ(arena.ask(undo_command({15, 8}), 1), pb::REFUSAL_NOT_YOURS);
    const double gold = arena.player().gold;
    arena.order(undo_command({15, 8}));
    EXPECT_EQ(arena.player().gold, gold + arena.world.content().building().wall_cost());
    EXPECT_THAT(arena.world.rubble, IsEmpty());
}

// A108
TEST(Rally, SkeletonsGatherThereAndFightOnlyNearIt) {
    Arena arena{{.mod = R"({"building": {"rally_reach": 1}})"}};
    arena.build("totem", {5, 7});
    arena.build("chapel", {15, 7});
    arena.run_until(pb::EVENT_KIND_RAISE);
    EXPECT_EQ(arena.ask(rally_command({15, 7}, Point{15, 8})), pb::REFUSAL_NO_SKELETONS);
    EXPECT_EQ(arena.ask(rally_command({5, 7}, Point{12, 8})), pb::REFUSAL_OUT_OF_RANGE);
    arena.order(rally_command({5, 7}, Point{7, 8}));
    const EntityId dummy = arena.stand("dummy", 4);
    arena.run(120);
    EXPECT_NEAR(arena.world.skeletons.at(0).at.x, 7, 0.31);
    EXPECT_THAT(arena.hits(dummy), IsEmpty());
    arena.order(rally_command({5, 7}, std::nullopt));
    arena.run(120);
    EXPECT_THAT(arena.hits(dummy), testing::Not(IsEmpty()));
}

// A109
TEST(Tallies, CountDamageWithoutOverkillAndOutliveASale) {
    Arena arena;
    const EntityId archer = arena.build("archer", {5, 7});
    arena.stand("dummy", 5, 12);
    arena.run(100);
    arena.order(pause_command(true));
    EXPECT_EQ(arena.tower(archer).damage, 12);
    EXPECT_EQ(arena.tower(archer).kills, 1);
    arena.order(sell_command({5, 7}));
    EXPECT_EQ(damage_by(visible_part(arena.world), {}), 12);
}

// A109, A110
TEST(Advice, NamesTheKindThatDidMostHarmItsWorstWaveAndItsTrait) {
    Arena arena;
    arena.hero().at = {1, 1};
    EXPECT_FALSE(advise(visible_part(arena.world), {}));
    for (const int wave : {2, 3, 3}) arena.walk("wraith", 22.9, {.wave = wave});
    arena.walk("goblin", 22.9);
    arena.run(30);
    EXPECT_THAT(arena.world.leaks, SizeIs(3));
    const Advice advice = advise(visible_part(arena.world), {}).value_or(Advice{});
    ASSERT_NE(advice.enemy, nullptr);
    EXPECT_EQ(std::tuple(advice.enemy->id(), advice.harm, advice.wave, advice.trait),
              std::tuple("wraith", 3, 3, Threatening::Phased));
    EXPECT_TRUE(advice.unspent_gold);
    EXPECT_FALSE(advice.unspent_skills);
}

}  // namespace
}  // namespace leyline::arcanum
