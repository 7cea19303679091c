#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A hero who fights hand to hand at (10, 8), with one spell of these figures.
class Champion : public Arena {
public:
    explicit Champion(const std::string& spell, std::uint32_t players = 1)
        : Arena(
              {.mod =
                   R"({"heroes": [{"id": "mage"}, {"id": "guard", "melee": true, "spells": ["feat"], "skills": [{"holds": 3}],
                                "figures": {"holds": 2, "protection": 0.5, "bolt_range": 1, "bolt_damage": 7}}],
                            "spells": [{"id": "feat", "figures": {"range": 8, )" +
                   spell + "}}]}",
               .players = players,
               .hero = "guard"}) {
        hero().at = {10, 8};
    }
};

// A100
TEST(Heroes, EachSeatHasItsOwnWithItsOwnSpellsAndBranch) {
    Champion arena{R"("mana": 0)", 2};
    EXPECT_THAT(arena.match.summary().heroes(), ElementsAre("guard", "mage"));
    EXPECT_EQ(arena.ask(cast_command("fireball", {9, 8})), pb::REFUSAL_UNKNOWN_SPELL);
    EXPECT_EQ(arena.ask(cast_command("feat", {20, 8}), 1), pb::REFUSAL_UNKNOWN_SPELL);
    EXPECT_THAT(arena.player(1).mastery.spells, SizeIs(4));
    arena.player().mastery.xp = 1000;
    arena.order(learn_command("warden"));
    EXPECT_EQ(arena.ask(learn_command("warden")), pb::REFUSAL_BRANCH_COMPLETE);
}

// A100
TEST(Heroes, OneWhoHoldsHaltsSoManyStrikesAtOnceAndIsSparedAShare) {
    Champion arena{R"("mana": 0)"};
    const std::array all{arena.walk("dummy", 8), arena.walk("dummy", 8), arena.walk("dummy", 8)};
    arena.run(180);
    EXPECT_LT(arena.x(all[1]), 9.2);
    EXPECT_NEAR(arena.x(all[2]), 11, kClose);
    EXPECT_EQ(arena.hits(all[0]).at(0), 7);
    EXPECT_EQ(arena.ticks_of(pb::EVENT_KIND_HIT), arena.ticks_of(pb::EVENT_KIND_ATTACK));
    EXPECT_EQ(arena.blows(arena.hero().id).at(0), 5);
}

// A101
TEST(Heroes, ASweepStrikesAlongTheWayAndKnocksBackAtItsEnd) {
    Champion arena{R"("pulses": 1, "damage": 20, "radius": 0.6, "teleports": true, "sweeps": true, "knockback": 1)"};
    const std::array all{arena.stand("dummy", 7), arena.stand("dummy", 4), arena.stand("dummy", 12)};
    arena.order(cast_command("feat", {4, 8}));
    EXPECT_THAT(arena.hits(all[0]), ElementsAre(20));
    EXPECT_EQ(arena.x(all[1]), 3);
    EXPECT_THAT(arena.hits(all[2]), IsEmpty());
    EXPECT_EQ(arena.hero().at, (Point{4, 8}));
}

// A101
TEST(Heroes, PulsesMayRootAndHeal) {
    Champion arena{R"("pulses": 2, "pulse_seconds": 1, "radius": 2, "slow": 1, "slow_seconds": 1, "healing": 30)"};
    arena.wall(6);
    arena.world.walls[0].health = 100;
    const EntityId dummy = arena.walk("dummy", 4);
    arena.order(cast_command("feat", {5, 8}));
    arena.run(119);
    EXPECT_EQ(arena.x(dummy), 4);
    EXPECT_TRUE(visible_part(arena.enemy(dummy)).is(Status::Rooted));
    EXPECT_EQ(arena.world.walls[0].health, 160);
}

// A101
TEST(Heroes, ABloomAttunesForAWhile) {
    Champion arena{R"("attunes": true, "tower_radius": 2, "lasts_seconds": 1)"};
    const EntityId archer = arena.build("archer", {5, 7});
    arena.order(cast_command("feat", {5, 8}));
    EXPECT_EQ(arena.figures(archer).attunement, Attunement::Well);
    arena.run(60);
    EXPECT_EQ(arena.figures(archer).attunement, Attunement::None);
}

// A102
TEST(Heroes, AStandingSummonHoldsAndPricksACrowdUntilItsTimeIsUp) {
    Champion arena{R"("summons": 1, "summon_health": 900, "summon_damage": 2, "summon_holds": 2, "lasts_seconds": 4)"};
    const std::array all{arena.walk("dummy", 3), arena.walk("dummy", 3), arena.walk("dummy", 3)};
    arena.order(cast_command("feat", {5, 8}));
    arena.run(230);
    EXPECT_LT(arena.x(all[1]), 4.2);
    EXPECT_GT(arena.x(all[2]), 6);
    EXPECT_THAT(arena.hits(all[1]), ElementsAre(2, 2, 2));
    arena.run(10);
    EXPECT_THAT(arena.world.skeletons, IsEmpty());
}

// A102, A109
TEST(Heroes, HuntersChaseWithinTheirRangeAndTheirDamageIsTheHeros) {
    Champion arena{R"("summons": 2, "summon_health": 900, "summon_damage": 5, "summon_range": 3, "lasts_seconds": 9)"};
    const EntityId near = arena.stand("dummy", 3, 20);
    const EntityId far = arena.stand("dummy", 1);
    arena.order(cast_command("feat", {5, 8}));
    arena.run(360);
    EXPECT_FALSE(arena.has(near));
    EXPECT_THAT(arena.hits(far), IsEmpty());
    EXPECT_EQ(arena.player().deeds, (Deeds{.hero_damage = 20, .hero_kills = 1}));
}

}  // namespace
}  // namespace leyline::arcanum
