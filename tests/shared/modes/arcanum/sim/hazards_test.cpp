#include "tests/shared/modes/arcanum/arena.hpp"

#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum {
namespace {

ArenaSetup with_event(const std::string& effect, const std::string& map = "arena") {
    return {.mod = R"({"maps": [{"id": ")" + map +
                   R"(", "events": [{"id": "tide", "waves": [1], "delay_seconds": 1, "effect": {)" + effect + "}}]}]}",
            .map = map};
}

ArenaSetup with_device(const std::string& effect) {
    return {
        .mod =
            R"({"maps": [{"id": "arena", "devices": [{"id": "lever", "x": 1, "y": 1, "gold": 30, "cooldown_seconds": 2, "effect": {)" +
            effect + "}}]}]}"};
}

// A103
TEST(Hazards, AnEventIsKnownAheadWarnsAndThenStrikesItsAreaEverySecond) {
    Arena arena{with_event(R"("areas": [{"x": 10, "y": 7, "width": 3, "height": 2}], "lasts_seconds": 2, "damage": 6,
                              "slow": 0.5, "ally_damage": 4, "seals": true)")};
    EXPECT_THAT(events_of_wave(arena.world, 1), SizeIs(1));
    EXPECT_THAT(events_of_wave(arena.world, 2), IsEmpty());
    const EntityId wall = arena.wall(12);
    const EntityId chapel = arena.build("chapel", {11, 7});
    const EntityId inside = arena.stand("dummy", 10);
    const EntityId outside = arena.stand("dummy", 9);
    arena.order(call_wave_command(1));
    arena.run(59);
    EXPECT_FALSE(arena.world.hazards.at(0).begun);
    arena.run(1);
    EXPECT_TRUE(arena.tower(chapel).sealed());
    EXPECT_EQ(arena.on(inside).slow.strength, 0.5);
    arena.run(120);
    EXPECT_THAT(arena.hits(inside), ElementsAre(6, 6));
    EXPECT_THAT(arena.hits(outside), IsEmpty());
    EXPECT_THAT(arena.blows(wall), ElementsAre(4, 4));
    EXPECT_THAT(arena.world.hazards, IsEmpty());
    EXPECT_FALSE(arena.tower(chapel).sealed());
}

// A103
TEST(Hazards, OneWithoutAnAreaChangesEveryTowerWhileItLasts) {
    Arena arena{with_event(R"("lasts_seconds": 1, "range_loss": 0.5, "tower_power": 0.25)")};
    arena.build("archer", {15, 7});
    const TowerFigures before = arena.world.tower_work[0].figures;
    arena.order(call_wave_command(1));
    arena.run(60);
    EXPECT_EQ(arena.world.tower_work[0].figures.range, before.range / 2);
    EXPECT_EQ(arena.world.tower_work[0].figures.damage, 10);
    arena.run(60);
    EXPECT_EQ(arena.world.tower_work[0].figures.range, before.range);
}

// A104
TEST(Hazards, AShiftMovesLeyButNeverBreaksTheRoad) {
    Arena arena{with_event(R"("shifts": [{"area": {"y": 6, "width": 24}, "from": ".", "to": "~"}])")};
    arena.build("archer", {15, 7});
    arena.order(call_wave_command(1));
    arena.run(60);
    EXPECT_EQ(arena.world.tower_work[0].figures.attunement, Attunement::Line);

    Arena cut{with_event(R"("shifts": [{"area": {"x": 9, "y": 8}, "from": "=", "to": "#"}])")};
    cut.order(call_wave_command(1));
    cut.run(60);
    EXPECT_EQ((cut.world.setting.field[{9, 8}]), Ground::Road);
}

// A104
TEST(Hazards, AShiftThatOpensAGateShortensTheWay) {
    Arena arena{with_event(R"("shifts": [{"area": {"width": 24, "height": 16}, "from": "+", "to": "="}])", "gates")};
    arena.order(call_wave_command(1));
    arena.run(59);
    const defence::Progress before = arena.world.enemies.at(0).goal;
    arena.run(1);
    EXPECT_LT(arena.world.enemies.at(0).goal, before);
}

// A105
TEST(Hazards, ADeviceCostsGoldIsAimedAndRests) {
    Arena arena{with_device(R"("radius": 1, "damage": 50)")};
    EXPECT_EQ(arena.ask(device_command("lever", {5, 8})), pb::REFUSAL_DEVICE_NOT_READY);
    arena.begin();
    EXPECT_EQ(arena.ask(device_command("crank")), pb::REFUSAL_UNKNOWN_DEVICE);
    EXPECT_EQ(arena.ask(device_command("lever", {50, 8})), pb::REFUSAL_OFF_MAP);
    const EntityId struck = arena.stand("dummy", 5.5);
    const EntityId flyer = arena.stand("dragon", 5);
    arena.order(device_command("lever", {5, 8}));
    arena.run(119);
    EXPECT_THAT(arena.hits(struck), ElementsAre(50));
    EXPECT_THAT(arena.hits(flyer), IsEmpty());
    EXPECT_EQ(arena.player().gold, 220);
    EXPECT_EQ(arena.ask(device_command("lever", {5, 8})), pb::REFUSAL_DEVICE_NOT_READY);
    arena.run(1);
    EXPECT_EQ(arena.ask(device_command("lever", {5, 8})), pb::REFUSAL_NONE);
}

// A105
TEST(Hazards, TemperingNeedsATowerAndHasALimit) {
    Arena arena{with_device(R"("radius": 0.4, "temper": 0.3, "temper_limit": 0.5)")};
    arena.begin();
    const EntityId archer = arena.build("archer", {5, 7});
    EXPECT_EQ(arena.ask(device_command("lever", {6, 7})), pb::REFUSAL_NOTHING_THERE);
    for (int use = 0; use < 2; ++use) {
        arena.order(device_command("lever", {5.45, 7}));
        arena.run(120);
    }
    EXPECT_EQ(arena.figures(archer).damage, 12);
    EXPECT_EQ(arena.ask(device_command("lever", {5, 7})), pb::REFUSAL_FULLY_TEMPERED);
}

// A106
TEST(Citadels, TwoShareOneHealthAndEachEnemyGoesToTheNearer) {
    Arena arena{{.mod = R"({"maps": [{"id": "pair", "health": 1, "citadels": 2, "rows": ["S===C.......", "............",
        "o...........", "S======C....", "............", "............", "............", "............"]}]})",
                 .map = "pair"}};
    arena.hero().at = {11, 7};
    arena.walk("dummy", 0);
    arena.walk("dummy", 0);
    arena.run_until(pb::EVENT_KIND_LEAK, 2);
    EXPECT_THAT(arena.ticks_of(pb::EVENT_KIND_LEAK), ElementsAre(240, 420));
    EXPECT_EQ(arena.world.standing.citadel, 18);
    EXPECT_NO_THROW(std::ignore = arena.rules->restore(arena.match.save().value()));
}

}  // namespace
}  // namespace leyline::arcanum
