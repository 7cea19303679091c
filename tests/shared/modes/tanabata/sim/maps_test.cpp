#include "leyline/v1/tanabata/progress.pb.h"
#include "tests/shared/modes/tanabata/drawn_boards.hpp"

namespace leyline::tanabata {
namespace {

// T78
TEST(OwnWaves, AreSpawnedShownAndWonInPlaceOfTheCommonOnes) {
    Arena arena{yard(kTwoWaves)};
    EXPECT_EQ(arena.order(debug_wave_command(4)), pb::REFUSAL_UNKNOWN_WAVE);
    EXPECT_EQ(wave_of(arena.world, debug_wave_of(arena.world)).id(), "2");
    arena.begin_wave();
    arena.run(70);
    const View view = arena.view();
    EXPECT_EQ(view.enemies.at(0).kind->id(), "flyer");
    EXPECT_EQ(view.enemies.at(0).figures.max_health, 7);
    arena.finish_wave();
    arena.begin_wave();
    arena.finish_wave();
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_WON);
}

// T78, T35
TEST(DrawnBoard, ShotsHaveTheirUsualPriceUnlessItSaysOtherwise) {
    const Arena arena{yard()};
    EXPECT_EQ(tower_figures(arena.world, {.kind = arena.world.catalog->tower("ta1")}).price, 0.048);
}

void expect_only_a_record_of(Arena& arena, const std::string& map) {
    const std::vector<v1::ProfileChange> changes = arena.match.take_changes();
    ASSERT_THAT(changes, SizeIs(1));
    EXPECT_THAT(changes[0].payments(), IsEmpty());
    pb::ProgressChange progress;
    ASSERT_TRUE(progress.ParseFromString(changes[0].detail()));
    EXPECT_THAT(progress.records(), IsEmpty());
    EXPECT_EQ(progress.board_records().at(0).map(), map);
}

// T74
TEST(Rewards, AnotherMapIsRankedApartAndHasRecordsOfItsOwn) {
    Arena arena{yard(R"(, "waves": 1)")};
    arena.begin_wave();
    arena.finish_wave();
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(arena.match.summary().board(), "drawn:normal:1");
    expect_only_a_record_of(arena, "drawn");
}

// T74
TEST(Rewards, AMapThatTakesTheStandardOnesPlaceLeavesItsRecordsAlone) {
    Arena arena{{.mod = R"({"maps": [{"id": "standard", "remove": true}, {"id": "small", "radius": 8}]})"}};
    arena.begin_wave();
    arena.finish_wave();
    EXPECT_EQ(arena.match.summary().board(), "small:normal:1");
    expect_only_a_record_of(arena, "small");
}

void place_anywhere(Arena& arena) {
    const std::vector<Hex> hexes = hex_disc({}, kBoardReach);
    ASSERT_TRUE(
        std::ranges::any_of(hexes, [&](Hex hex) { return arena.order(place_command(hex)) == pb::REFUSAL_NONE; }));
}

// T80
TEST(Scenario, GivesTheLevelAndTheRoundsOfTheWavesBeforeItsOwn) {
    Arena arena{{.scenario = "wave:13"}};
    const Standing& standing = arena.world.standing;
    int kills = 0;
    for (int wave = 1; wave < 13; ++wave) kills += enemy_count(wave_of(arena.world, wave));
    EXPECT_EQ(arena.world.score.kills, kills);
    EXPECT_GT(level_of(arena.world).level, 1);
    std::vector<int> miners;
    int rounds = 0;
    while (standing.phase == pb::PHASE_BUILD) {
        ++rounds;
        if (standing.miner_next) miners.push_back(rounds);
        EXPECT_EQ(next_wave(arena.world), 13);
        EXPECT_EQ(arena.view().standing, standing);
        EXPECT_EQ(arena.rules->restore(*arena.match.save())->state_hash(), arena.match.state_hash());
        place_anywhere(arena);
        arena.advance();
        arena.advance();
    }
    EXPECT_EQ(rounds, 13);
    EXPECT_THAT(miners, ElementsAre(1, 2, 3, 4, 5, 12, 13));
    EXPECT_EQ(standing.wave, 13);
    arena.finish_wave();
    EXPECT_TRUE(arena.match.summary().practice());
    EXPECT_THAT(arena.match.take_changes(), IsEmpty());
}

// T80
TEST(Scenario, ARoundWithoutAPlacementStartsTheWave) {
    Arena arena{{.scenario = "wave:30"}};
    arena.advance();
    arena.advance();
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_WAVE);
    EXPECT_EQ(arena.world.standing.wave, 30);
    arena.finish_wave();
    EXPECT_EQ(round_of(arena.world), 31);
}

// T80
TEST(Scenario, NeedsATestingServerAndAWaveOfTheMap) {
    const auto rules = fixed_rules();
    v1::MatchSetup setup = setup_of({.scenario = "wave:3"});
    const auto refusal = [&] { return std::get<v1::Rejection>(rules->start(setup)).detail(); };
    setup.mutable_options()->set_map("basics");
    EXPECT_THAT(refusal(), HasSubstr("wave:1 to wave:2"));
    setup.set_testing(false);
    EXPECT_THAT(refusal(), HasSubstr("--testing"));
}

}  // namespace
}  // namespace leyline::tanabata
