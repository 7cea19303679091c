#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/match/inputs.hpp"
#include "tests/shared/modes/tanabata/arena.hpp"

namespace leyline::tanabata {
namespace {

using namespace std::chrono_literals;

// Places a whole BUILD's towers, and returns who had to.
std::vector<std::uint32_t> turns_of_a_round(Arena& arena) {
    std::vector<std::uint32_t> turns;
    for (const Deposit& deposit : arena.world.deposits) {
        for (std::uint32_t seat = 0; seat < arena.world.players.size(); ++seat) {
            if (arena.order(place_command(deposit.hex), seat) == pb::REFUSAL_NONE) turns.push_back(seat);
        }
    }
    arena.begin_wave();
    arena.finish_wave();
    return turns;
}

void slay_boss(Arena& arena) {
    arena.build("to1", {5, 5});
    arena.begin_wave(10);
    arena.run(60);
    hit(arena.world, 0, arena.world.enemies.at(0), 1e6);
}

// The essence that each seat has been given since the last call.
std::vector<std::int64_t> essence_paid(Arena& arena) {
    std::vector<std::int64_t> paid(arena.world.players.size());
    for (const v1::ProfileChange& change : arena.match.take_changes()) {
        for (const v1::Payment& payment : change.payments()) paid.at(change.seat()) += payment.amount();
    }
    return paid;
}

pb::ProgressChange last_progress(Arena& arena) {
    pb::ProgressChange progress;
    EXPECT_TRUE(progress.ParseFromString(arena.match.take_changes().back().detail()));
    return progress;
}

// T73
TEST(Party, PlacementsGoRoundTheTableAndPassOverLeavers) {
    Arena arena{{.players = 3}};
    EXPECT_EQ(arena.order(place_command(arena.world.deposits[0].hex), 1), pb::REFUSAL_NOT_YOUR_TURN);
    EXPECT_THAT(turns_of_a_round(arena), ElementsAre(0, 1, 2, 0, 1));
    EXPECT_THAT(turns_of_a_round(arena), ElementsAre(1, 2, 0, 1, 2));
    arena.match.apply(seat_left_input({1}));
    EXPECT_THAT(turns_of_a_round(arena), ElementsAre(0, 2, 0, 2, 0));
}

// T73
TEST(Party, AnyoneMayRemoveAndMark) {
    Arena arena{{.players = 2}};
    const Hex ore = arena.world.deposits[0].hex;
    arena.order(place_command(ore));
    EXPECT_EQ(arena.order(remove_command({10, 0}), 0), pb::REFUSAL_NONE);
    arena.advance();
    EXPECT_EQ(arena.order(mark_command(ore, false), 1), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.order(mark_command(ore, true), 2), pb::REFUSAL_NOT_SEATED);
}

// T73
TEST(Party, APhaseEndsWhenMoreThanHalfOfThoseConnectedAsk) {
    Arena arena{{.players = 4}};
    arena.order(advance_command(arena.world), 0);
    arena.order(advance_command(arena.world), 1);
    arena.order(advance_command(arena.world), 1);
    arena.order(advance_command(arena.world, true), 0);
    arena.order(advance_command(arena.world), 2);
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_BUILD);
    arena.match.apply(seat_dropped_input({3}));
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_BUILD);
    arena.order(advance_command(arena.world), 1);
    arena.order(advance_command(arena.world), 2);
    EXPECT_EQ(arena.world.standing.phase, pb::PHASE_SELECTION);
    EXPECT_FALSE(std::ranges::any_of(arena.world.players, &Player::votes));
}

// T73
TEST(Party, TheSlowestSpeedApplies) {
    Arena arena{{.players = 2}};
    arena.order(speed_command(4), 0);
    EXPECT_EQ(arena.match.pace().speed, 1);
    arena.order(speed_command(2), 1);
    EXPECT_EQ(arena.match.pace().speed, 2);
    arena.match.apply(seat_dropped_input({1}));
    EXPECT_EQ(arena.match.pace().speed, 2);
    arena.order(speed_command(4), 0);
    EXPECT_EQ(arena.match.pace().speed, 4);
}

// T73
TEST(Party, EachHasThreePausesWhichOthersMayEndAfterTenSeconds) {
    Arena arena{{.players = 2}};
    arena.order(pause_command(true), 0);
    arena.match.apply(clock_input(50'000ms));
    arena.match.apply(clock_input(59'999ms));
    EXPECT_EQ(arena.order(pause_command(false), 1), pb::REFUSAL_PAUSE_HELD);
    arena.match.apply(clock_input(60'000ms));
    EXPECT_EQ(arena.order(pause_command(false), 1), pb::REFUSAL_NONE);

    for (int pause = 0; pause < 2; ++pause) {
        EXPECT_EQ(arena.order(pause_command(true), 0), pb::REFUSAL_NONE);
        EXPECT_EQ(arena.order(pause_command(false), 0), pb::REFUSAL_NONE);
    }
    EXPECT_EQ(arena.order(pause_command(true), 0), pb::REFUSAL_NO_PAUSES_LEFT);
    arena.order(pause_command(true), 1);
    arena.match.apply(seat_dropped_input({1}));
    EXPECT_EQ(arena.order(pause_command(false), 0), pb::REFUSAL_NONE);
}

// T73
TEST(Party, ADroppedSeatIsHeldForTwoMinutesAtAnySpeed) {
    Arena arena{{.players = 2}};
    for (const std::uint32_t seat : {0U, 1U}) arena.order(speed_command(2), seat);
    arena.match.apply(seat_dropped_input({1}));
    arena.run(2 * 60 * 120 - 1);
    EXPECT_FALSE(arena.match.apply(seat_taken_input({1}, {})));

    arena.match.apply(seat_dropped_input({1}));
    arena.run(2 * 60 * 120);
    EXPECT_EQ(arena.match.apply(seat_taken_input({1}, {}))->name(), "tanabata.seat_gone");
    EXPECT_THAT(arena.match.summary().left_seats(), ElementsAre(1));
}

// T73
TEST(Party, DroppingEverybodyInAnyOrderDoesNotSkipAWaveForOneVoter) {
    Arena arena{{.players = 4}};
    arena.begin_wave();
    arena.order(advance_command(arena.world), 3);
    std::array order{0U, 1U, 2U, 3U};
    do {
        const auto match = arena.rules->restore(arena.match.save().value());
        for (const std::uint32_t seat : order) {
            match->apply(seat_dropped_input({seat}));
            for (int tick = 0; tick < match->pace().speed; ++tick) match->step();
        }
        EXPECT_FALSE(match->pace().waiting) << testing::PrintToString(order);
        EXPECT_FALSE(match->summary().practice());
    } while (std::ranges::next_permutation(order).found);
}

// T73
TEST(Party, AnAbsenceGoesOnAcrossASave) {
    Arena arena{{.players = 2}};
    arena.match.apply(seat_dropped_input({1}));
    arena.run(3600);
    arena.order(speed_command(4), 0);
    const auto match = arena.rules->restore(arena.match.save().value());
    for (int tick = 1; tick < 4 * 3600; ++tick) match->step();
    EXPECT_THAT(match->summary().left_seats(), IsEmpty());
    match->step();
    EXPECT_THAT(match->summary().left_seats(), ElementsAre(1));
}

TEST(Seats, TheLastToDropPausesTheRunAndTheLastToLeaveEndsIt) {
    Arena arena{{.players = 2}};
    arena.match.apply(seat_left_input({0}));
    EXPECT_EQ(arena.match.pace().speed, 1);
    arena.match.apply(seat_dropped_input({1}));
    arena.match.apply(seat_taken_input({1}, {}));
    EXPECT_EQ(arena.match.pace().speed, 0);
    arena.match.apply(seat_left_input({1}));
    EXPECT_TRUE(arena.match.pace().over);
    EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_ABANDONED);
    EXPECT_THAT(arena.match.summary().left_seats(), ElementsAre(0));
}

// T74
TEST(Rewards, BossesAndWinsPayEachPlayerByDifficulty) {
    for (const auto& [difficulty, boss] : {std::pair{"easy", 5}, {"normal", 10}, {"hard", 20}}) {
        Arena arena{{.difficulty = difficulty, .players = 3}};
        arena.match.apply(seat_left_input({1}));
        slay_boss(arena);
        EXPECT_THAT(essence_paid(arena), ElementsAre(boss, 0, boss));
        arena.finish_wave();
        arena.begin_wave(39);
        arena.finish_wave();
        EXPECT_THAT(essence_paid(arena), ElementsAre(3 * boss, 0, 3 * boss));
        EXPECT_EQ(arena.world.standing.essence, 4 * boss);
    }
}

// T74
TEST(Rewards, TheScoreIsWavesClearedThenHealth) {
    Arena arena{{.difficulty = "hard", .players = 2}};
    arena.begin_wave();
    arena.finish_wave();
    arena.begin_wave();
    arena.world.score.health = 60;
    arena.finish_wave();
    arena.begin_wave();
    const v1::RunSummary summary = arena.match.summary();
    EXPECT_EQ(summary.wave(), 3);
    EXPECT_EQ(summary.score(), 2);
    EXPECT_EQ(summary.tiebreak(), 60);
    EXPECT_EQ(summary.board(), "hard:2");
    EXPECT_EQ(last_progress(arena).ShortDebugString(),
              R"(records { difficulty: "hard" waves: 2 health: 60 } )"
              R"(board_records { map: "standard" difficulty: "hard" waves: 2 health: 60 points: 200 })");
}

// T74, T10
TEST(Rewards, PracticeAndLessonsGiveNothingAndAreNotRanked) {
    Arena practice;
    practice.begin_wave();
    practice.advance();
    slay_boss(practice);
    practice.finish_wave();
    EXPECT_THAT(practice.match.take_changes(), IsEmpty());
    EXPECT_EQ(practice.match.summary().board(), "");

    Arena lesson{{.map = "practice"}};
    slay_boss(lesson);
    lesson.finish_wave();
    EXPECT_EQ(lesson.world.standing.essence, 0);
    EXPECT_EQ(last_progress(lesson).ShortDebugString(), R"(lessons: "practice")");
    EXPECT_EQ(lesson.match.summary().board(), "");
}

TEST(Setup, TheDailyChallengeDependsOnlyOnItsSeed) {
    const auto rules = fixed_rules();
    const auto daily = [&rules](const Terms& terms) {
        v1::MatchSetup setup = setup_of(terms);
        setup.mutable_options()->set_daily(true);
        return std::get<0>(rules->start(setup))->state_hash();
    };
    EXPECT_EQ(daily({.seed = 7}), daily({.map = "basics", .difficulty = "easy", .seed = 7}));
    EXPECT_NE(daily({.seed = 7}), daily({.seed = 8}));
}

TEST(Setup, WhatCannotBePlayedIsRefusedWithItsCause) {
    const auto refusal = [](const Terms& terms) {
        return std::get<v1::Rejection>(fixed_rules(terms.mod)->start(setup_of(terms)));
    };
    EXPECT_THAT(refusal({.map = "moon"}).detail(), HasSubstr("standard, basics"));
    EXPECT_EQ(refusal({.difficulty = "cruel"}).name(), "tanabata.unknown_difficulty");
    EXPECT_EQ(refusal({.players = 5}).name(), "tanabata.too_many_players");
    EXPECT_EQ(refusal({.mod = R"({"geology": {"far_distance": 50}})"}).name(), "tanabata.map_impossible");
}

}  // namespace
}  // namespace leyline::tanabata
