#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

void let_all_leak(Arena& arena, int wave) {
    arena.begin_wave(wave);
    while (arena.world.standing.phase == pb::PHASE_WAVE) arena.run(1);
}

// T81
TEST(Leaks, AWaveTakesItsShareOfTheDamageAndTheLastShareServesLaterWaves) {
    Arena arena{{.mod = R"({"difficulties": [{"id": "normal", "leak_shares": [0.1, 0.25]}]})"}};
    for (const int wave : {1, 2, 3}) let_all_leak(arena, wave);
    EXPECT_EQ(arena.world.score.health, 100 - 10 - 25 - 25);
}

// T81, T82
TEST(Leaks, InStockNoWaveBeforeTheTenthEndsARunOnNormalButAnyDoesOnHard) {
    const Arena normal{{.stock = true}};
    const Arena hard{{.difficulty = "hard", .stock = true}};
    for (int wave = 1; wave < 10; ++wave) {
        EXPECT_LT(wave_damage(normal.world, wave), normal.world.score.health);
        EXPECT_EQ(wave_damage(hard.world, wave), hard.world.score.health);
    }
    EXPECT_EQ(hard.world.setting.difficulty->clean_wave_health() + hard.world.setting.difficulty->boss_health(), 0);
}

// T82
TEST(Healing, ACleanWaveAndASlainBossGiveHealthBackUpToFull) {
    Lane lane{R"(, "boss": true)", "",
              R"(, "difficulties": [{"id": "normal", "clean_wave_health": 7, "boss_health": 20}])"};
    lane.build("ta1", kPost);
    lane.world.score.health = 75;
    lane.strike(kPost, lane.add({.health = 1}));
    EXPECT_EQ(lane.world.score.health, 95);
    lane.finish_wave();
    EXPECT_THAT(lane.amounts(pb::EVENT_KIND_HEALED), ElementsAre(20, 5));

    lane.world.score.health = 50;
    lane.begin_wave();
    lane.world.score.leaked = 1;
    lane.finish_wave();
    EXPECT_EQ(lane.world.score.health, 50);
}

// T99, T110
TEST(Leaks, OneThatMustBeSlainEndsTheRunAndTheCountsStayTrue) {
    Arena arena{{.mod = R"({"enemies": [{"id": "weak_1", "must_be_slain": true}]})"}};
    let_all_leak(arena, 1);
    const View view = arena.view();
    EXPECT_EQ(view.standing.phase, pb::PHASE_LOST);
    EXPECT_EQ(view.score, (Score{.spawned = 5, .leaked = 1}));
    EXPECT_THAT(
        view.history.waves,
        ElementsAre(WaveResult{.wave = 1, .leaked = 1, .health_lost = 100, .route_steps = view.ground_route.steps()}));
}

// T110
TEST(History, AddsUpEachTowersDamageOverTheRunAndOutlivesIt) {
    Lane lane;
    lane.build("to1", kPost);
    lane.build("to2", kPit);
    for (int wave = 0; wave < 2; ++wave) {
        lane.strike(kPost, lane.add({.health = 30}), 50);
        lane.strike(kPit, lane.add(), 40);
        lane.finish_wave();
    }
    lane.order(remove_command(kPit));
    const Catalog& catalog = *lane.world.catalog;
    EXPECT_THAT(lane.world.history.towers,
                ElementsAre(RunDamage{catalog.tower("to2"), kPit, 80}, RunDamage{catalog.tower("to1"), kPost, 60}));
    EXPECT_EQ(lane.world.history.waves.at(1).killed, 1);
}

constexpr const char* kChoices = R"({
    "rounds": {"rerolls": 1, "reroll_interval": 1, "daily_modifiers": 2},
    "maps": [{"id": "standard", "daily": true}, {"id": "small", "radius": 8, "daily": true}, {"id": "big", "radius": 16}],
    "modifiers": [
        {"id": "foes", "bonus_percent": 30, "health_multiplier": 2, "speed_multiplier": 1.5, "armor_bonus": 4,
         "regeneration_share": 0.01, "count_multiplier": 2},
        {"id": "wings", "bonus_percent": 5, "extra_flyer": "flyer", "extra_flyer_share": 0.4, "extra_flyer_health": 0.5},
        {"id": "poor", "bonus_percent": 20, "ore_multiplier": 0.5, "player_health_multiplier": 0.4,
         "fewer_placements": 4, "no_rerolls": true, "range_loss": 2}],
    "openings": [{"id": "rich", "penalty_percent": 10, "ore_multiplier": 2, "walls": 1, "rerolls": 2, "first_tower": "jade"}],
    "waves": [{"id": "1", "health_override": 100}]})";

EnemyFigures figures_of(const Arena& arena, int wave, const char* enemy) {
    const Setting& setting = arena.world.setting;
    return enemy_figures(*setting.map, *setting.difficulty, wave_of(arena.world, wave),
                         *find_id(arena.world.content().enemies(), enemy));
}

// T101
TEST(Modifiers, ChangeTheWavesTogetherButNotABossesNumberOrHealth) {
    const Arena plain{{.mod = kChoices}};
    const Arena arena{{.mod = kChoices, .modifiers = {"wings", "foes", "wings"}}};
    EXPECT_EQ(enemy_count(wave_of(arena.world, 1)), 10 + 4);
    EXPECT_EQ(figures_of(arena, 1, "weak_1"), (EnemyFigures{200, 2.31 * 1.5, 9, 4, 2}));
    EXPECT_EQ(figures_of(arena, 1, "flyer").max_health, 100);
    EXPECT_EQ(enemy_count(wave_of(arena.world, 10)), 1);
    EXPECT_EQ(figures_of(arena, 10, "boss").max_health, figures_of(plain, 10, "boss").max_health);
    EXPECT_THAT(arena.match.summary().modifiers(), ElementsAre("foes", "wings"));
}

// T101
TEST(Modifiers, ChangeThePlayersMeans) {
    const Arena plain{{.mod = kChoices}};
    Arena arena{{.mod = kChoices, .modifiers = {"poor"}}};
    const World& world = arena.world;
    EXPECT_DOUBLE_EQ(arena.all_ore(), plain.all_ore() / 2);
    EXPECT_EQ(refill_of(world, world.deposits[0]), refill_of(plain.world, world.deposits[0]) / 2);
    EXPECT_EQ(world.score.health, 40);
    for (const auto& [id, range] : {std::pair{"238", 3}, {"ta1", 2}, {"de1", 1}}) {
        EXPECT_EQ(tower_figures(world, {.kind = world.catalog->tower(id)}).range, range);
    }
    arena.order(place_command(world.deposits[0].hex));
    EXPECT_EQ(world.standing.phase, pb::PHASE_SELECTION);
    arena.begin_wave();
    arena.finish_wave();
    EXPECT_EQ(world.standing.rerolls, 0);
}

// T102
TEST(Openings, GiveOreWallsRerollsAndAFirstTower) {
    Arena arena{{.mod = kChoices, .opening = "rich"}};
    const World& world = arena.world;
    EXPECT_DOUBLE_EQ(arena.all_ore(), Arena{{.mod = kChoices}}.all_ore() * 2);
    EXPECT_EQ(world.standing.rerolls, 3);
    for (const int i : {0, 1, 2}) arena.order(place_command(world.deposits[i].hex));
    EXPECT_EQ(arena.kind_at(world.deposits[1].hex), "jade");
    EXPECT_NE(arena.kind_at(world.deposits[2].hex), "jade");
    EXPECT_EQ(arena.order(place_wall_command(world.deposits[3].hex)), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.order(place_wall_command(world.deposits[4].hex)), pb::REFUSAL_NO_WALLS_LEFT);
    EXPECT_EQ(world.standing.placed, 3);
    arena.order(undo_command());
    EXPECT_EQ(world.tower_at(world.deposits[3].hex), nullptr);
    EXPECT_EQ(world.standing.spare_walls, 1);
}

// T106
TEST(Ranking, ARunWithChoicesIsRankedApartByPoints) {
    Arena arena{{.mod = kChoices, .modifiers = {"foes", "poor"}, .opening = "rich"}};
    for (int wave = 0; wave < 2; ++wave) {
        arena.begin_wave();
        arena.finish_wave();
    }
    EXPECT_EQ(arena.match.summary().board(), "points:standard:normal:1");
    EXPECT_EQ(arena.match.summary().score(), 2 * 140);
    pb::ProgressChange progress;
    ASSERT_TRUE(progress.ParseFromString(arena.match.take_changes().back().detail()));
    EXPECT_THAT(progress.records(), IsEmpty());
    EXPECT_EQ(progress.board_records().at(0).points(), 280);
}

// T101, T102
TEST(Modifiers, AnUnknownOneIsRefusedAndALessonHasNone) {
    const auto refusal = [](const Terms& terms) {
        return std::get<v1::Rejection>(fixed_rules(kChoices)->start(setup_of(terms)));
    };
    EXPECT_THAT(refusal({.modifiers = {"fog"}}).detail(), HasSubstr("has foes, wings, poor"));
    EXPECT_EQ(refusal({.opening = "fog"}).name(), "tanabata.unknown_opening");
    EXPECT_TRUE(
        is_plain(Arena{{.mod = kChoices, .map = "basics", .modifiers = {"poor"}, .opening = "rich"}}.world.setting));
}

// T111
TEST(Daily, DrawsAMapAndModifiersAndPlaysWhatItAnnounced) {
    std::map<std::string, int> drawn;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Arena arena{{.mod = kChoices, .map = "big", .seed = seed, .opening = "rich", .daily = true}};
        pb::DailyTerms terms;
        ASSERT_TRUE(terms.ParseFromString(arena.rules->daily_terms({seed})));
        EXPECT_EQ(arena.match.summary().map(), terms.map());
        EXPECT_THAT(arena.match.summary().modifiers(),
                    testing::AllOf(SizeIs(2), testing::ElementsAreArray(terms.modifiers())));
        EXPECT_EQ(arena.world.setting.opening, nullptr);
        ++drawn[terms.map()];
        for (const std::string& id : terms.modifiers()) ++drawn[id];
    }
    EXPECT_THAT(drawn, SizeIs(2 + 3));
}

struct Victors : Arena {
    explicit Victors(std::uint32_t players)
        : Arena({.mod = R"({"maps": [{"id": "standard", "waves": 3, "endless": true}],
                            "waves": [{"id": "2", "health_override": 10}, {"id": "3", "health_override": 20}],
                            "endless": {"repeated_waves": 2, "health_growth": 3}})",
                 .players = players}) {
        for (int wave = 0; wave < 3; ++wave) {
            begin_wave();
            finish_wave();
        }
    }
};

// T100, T106
TEST(Endless, AMajorityGoesOnThroughGrowingWavesAndTheWinStands) {
    Victors party{2};
    EXPECT_FALSE(party.match.pace().over);
    EXPECT_EQ(party.match.summary().outcome(), v1::OUTCOME_WON);
    std::ignore = party.match.take_changes();
    party.order(endless_command(), 0);
    EXPECT_TRUE(party.view().players[0].votes_endless && party.view().standing.endless_offered);
    EXPECT_EQ(party.rules->restore(*party.match.save())->state_hash(), party.match.state_hash());
    party.order(endless_command(), 1);
    EXPECT_EQ(party.order(endless_command(), 1), pb::REFUSAL_ENDLESS_NOT_OFFERED);
    pb::ProgressChange progress;
    ASSERT_TRUE(progress.ParseFromString(party.match.take_changes().at(1).detail()));
    EXPECT_EQ(progress.win_score().board(), "normal:2");
    EXPECT_EQ(progress.win_score().score(), 3);

    for (const auto& [wave, health] : {std::pair{4, 30}, {5, 60}, {6, 90}, {7, 180}}) {
        EXPECT_EQ(wave_of(party.world, wave).health_override(), health);
    }
    party.begin_wave();
    party.finish_wave();
    const v1::ProfileChange change = party.match.take_changes().at(0);
    ASSERT_TRUE(progress.ParseFromString(change.detail()));
    EXPECT_THAT(change.payments(), IsEmpty());
    EXPECT_THAT(progress.records(), IsEmpty());
    EXPECT_EQ(progress.board_records().at(0).endless_waves(), 1);
    let_all_leak(party, 50);
    EXPECT_TRUE(party.match.pace().over);
    EXPECT_EQ(party.view().standing.wave, 50);
    EXPECT_EQ(party.match.summary().outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(party.match.summary().board(), "endless:standard:normal:2");
}

// T100
TEST(Endless, AdvancingOrLeavingEndsTheRunAsWon) {
    for (const bool leaves : {false, true}) {
        Victors solo{1};
        leaves ? leave_seat(solo.world, {}) : solo.advance();
        EXPECT_TRUE(solo.match.pace().over);
        EXPECT_EQ(solo.world.standing.phase, pb::PHASE_WON);
        EXPECT_EQ(solo.match.summary().board(), "normal:1");
    }
}

}  // namespace
}  // namespace leyline::tanabata
