#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

// A tower at (5, 7) that has become "special": 10 damage a second within 3 tiles, with these stats.
class Specialist : public Arena {
public:
    Specialist(const std::string& tower, const std::string& role, const StatList& stats,
               const std::vector<std::string>& runes = {})
        : Arena({.mod = mod_of(tower, role, stats)}), id(build(tower, {5, 7}, 3, runes)) {
        order(specialise_command({5, 7}, "special"));
    }

    EntityId id;

private:
    static std::string mod_of(const std::string& tower, const std::string& role, const StatList& stats) {
        std::string modifiers;
        for (const auto& [stat, value] : stats) {
            modifiers += (modifiers.empty() ? "" : ", ") +
                         (R"({"stat": ")" + short_name(stat) + R"(", "flat": )" + std::to_string(value) + "}");
        }
        return R"({"towers": [{"id": ")" + tower + R"(", "specialisations": [{"id": "special", "role": ")" + role +
               R"(", "modifiers": [)" + modifiers +
               R"(], "tier": {"cost": 100, "damage": 10, "range": 3, "cooldown_seconds": 1, "skeletons": 1, "skeleton_health": 5000}}]}]})";
    }
};

// A97
TEST(Specialisations, OneIsBoughtAtTheTopTierForGoodAndKeepsItsRunes) {
    Specialist arena{"archer", "shot", {}, {"weight"}};
    EXPECT_EQ(arena.player().gold, 150);
    EXPECT_EQ(arena.figures(arena.id).damage, 15);
    EXPECT_FALSE(arena.figures(arena.id).stats.has(pb::STAT_HITS_FLYERS));
    EXPECT_EQ(arena.ask(specialise_command({5, 7}, "special")), pb::REFUSAL_TOP_TIER);
    arena.build("archer", {6, 7}, 2);
    arena.build("totem", {7, 7}, 3);
    EXPECT_EQ(arena.ask(specialise_command({6, 7}, "special")), pb::REFUSAL_NOT_TOP_TIER);
    EXPECT_EQ(arena.ask(specialise_command({7, 7}, "special")), pb::REFUSAL_UNKNOWN_SPECIALISATION);
}

// A98
TEST(Specialisations, SeveralTargetsEachGetAnAttackWithItsRunes) {
    Specialist arena{"archer", "chain", {{pb::STAT_TARGETS, 1}}, {"curse"}};
    const std::array all{arena.stand("dummy", 4), arena.stand("dummy", 5), arena.stand("dummy", 6)};
    arena.volley();
    EXPECT_THAT(arena.hits(all[0]), IsEmpty());
    EXPECT_TRUE(arena.on(all[1]).curse.active() && arena.on(all[2]).curse.active());
}

// A98
TEST(Specialisations, ABeamGrowsOnItsTargetKeepsToItAndStartsAgain) {
    Specialist arena{"pyromancer", "chain", {{pb::STAT_RAMP, 0.5}, {pb::STAT_RAMP_LIMIT, 1}}};
    const EntityId first = arena.stand("dummy", 4);
    arena.run(1);
    const EntityId second = arena.stand("dummy", 6);
    arena.run(180);
    EXPECT_THAT(arena.hits(first), ElementsAre(10, 15, 20, 20));
    arena.slay(first);
    arena.run(60);
    EXPECT_THAT(arena.hits(second), ElementsAre(10));
}

// A98, A27
TEST(Specialisations, GroundStrikesEverySecondAndCountsInTheDamagePerSecond) {
    Specialist arena{
        "pyromancer", "shot", {{pb::STAT_SPLASH, 1}, {pb::STAT_GROUND_DAMAGE, 0.3}, {pb::STAT_GROUND_SECONDS, 2}}};
    const EntityId dummy = arena.stand("dummy", 5);
    arena.volley();
    arena.run(300);
    EXPECT_THAT(arena.hits(dummy), ElementsAre(10, 3, 3));
    EXPECT_THAT(arena.world.zones, IsEmpty());
    EXPECT_NEAR(arena.figures(arena.id).full_dps(), 13, kClose);
}

// A98
TEST(Specialisations, ANovaStrikesAllInRangeAndALanceAllInLine) {
    Specialist nova{"cryomancer", "nova", {}};
    const std::array round{nova.stand("dummy", 3), nova.stand("dummy", 7), nova.stand("dummy", 9)};
    nova.volley();
    EXPECT_THAT(nova.hits(round[0]), ElementsAre(10));
    EXPECT_THAT(nova.hits(round[1]), ElementsAre(10));
    EXPECT_THAT(nova.hits(round[2]), IsEmpty());

    Specialist lance{"cryomancer", "chain", {{pb::STAT_LANCE_LENGTH, 5}, {pb::STAT_CHILL, 1}}};
    const std::array line{lance.stand("dummy", 7.7), lance.stand("dummy", 8.5), lance.stand("dummy", 5)};
    lance.volley();
    EXPECT_EQ(lance.on(line[0]).chill + lance.on(line[1]).chill, 2);
    EXPECT_THAT(lance.hits(line[2]), IsEmpty());
}

// A98
TEST(Specialisations, FlyersAreStruckFirstFromAfarAndHarder) {
    Specialist arena{
        "stormcaller", "chain", {{pb::STAT_HITS_FLYERS, 1}, {pb::STAT_FLYER_RANGE, 40}, {pb::STAT_FLYER_BONUS, 1}}};
    const EntityId near = arena.stand("dummy", 5);
    const EntityId far = arena.stand("dragon", 15);
    arena.enemy(far).form.resist = 0;
    arena.volley();
    EXPECT_THAT(arena.hits(near), IsEmpty());
    EXPECT_THAT(arena.hits(far), ElementsAre(20));
}

// A99
TEST(Specialisations, APulseMaySmiteAndTakeATithe) {
    Specialist arena{"chapel", "pulse", {{pb::STAT_SMITE, 0.5}, {pb::STAT_TITHE, 3}}};
    const EntityId dummy = arena.stand("dummy", 5, 5);
    arena.slay(arena.stand("dummy", 15));
    arena.run(1);
    EXPECT_THAT(arena.hits(dummy), ElementsAre(5));
    EXPECT_EQ(arena.player().gold, 150 + 10 + 10 + 3);
}

// A99
TEST(Specialisations, AGiantHaltsSeveral) {
    Specialist arena{"totem", "summon", {{pb::STAT_HOLDS, 2}}};
    arena.run_until(pb::EVENT_KIND_RAISE);
    for (int i = 0; i < 4; ++i) arena.walk("dummy", 3);
    arena.run(150);
    EXPECT_EQ(std::ranges::count(arena.world.enemies, arena.world.skeletons.at(0).id, &Enemy::halted_by), 3);
}

// A99
TEST(Specialisations, ACorpseBurstsIntoPlagueInPlaceOfRising) {
    Specialist arena{
        "totem", "summon", {{pb::STAT_CORPSE_BURST, 1}, {pb::STAT_GROUND_DAMAGE, 0.5}, {pb::STAT_GROUND_SECONDS, 1}}};
    arena.slay(arena.stand("goblin", 5));
    const EntityId dummy = arena.stand("dummy", 5.5);
    arena.run(150);
    EXPECT_THAT(arena.hits(dummy), ElementsAre(10, 5));
    EXPECT_THAT(arena.world.skeletons, IsEmpty());
}

}  // namespace
}  // namespace leyline::arcanum
