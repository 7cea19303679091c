// The rules that know no mode, on one that knows nothing of them. There "win" ends a match, and so fells a field.
#include "tests/shared/versus/arena.hpp"
#include "tests/support/counting/counting_mode.hpp"

namespace leyline::versus {
namespace {

Arena counting_race(std::uint32_t people) { return {test::counting_rules(), race_of(people)}; }

std::string refusal_of(const v1::MatchSetup& setup, const Rules& rules = *stock_rules().at("arcanum")) {
    const auto started = start_any(rules, setup);
    return std::holds_alternative<v1::Rejection>(started) ? std::get<v1::Rejection>(started).name() : "ok";
}

// V1, V9
TEST(Races, AModeThatKnowsNothingOfThemIsRacedForTenMinutesAndEqualScoresShareAPlace) {
    Arena race = counting_race(8);
    race.run(10min - Ticks{1});
    EXPECT_FALSE(race.match->contest().decided());
    race.run(Ticks{1});
    EXPECT_THAT(race.places(), testing::Each(1U));
    EXPECT_FALSE(race.match->pace().over);
    race.run(3s);
    EXPECT_TRUE(race.match->pace().over);
    EXPECT_EQ(race.match->summary().outcome(), v1::OUTCOME_FINISHED);
}

// V1, V2, V3, V4
TEST(Races, AreRefusedWithTheWrongSeatsOrWithMeansOfOnesOwn) {
    EXPECT_EQ(refusal_of(race_of(9)), "invalid_versus");
    EXPECT_EQ(refusal_of(setup_of(v1::Versus::KIND_DUEL, 3)), "invalid_versus");
    EXPECT_EQ(refusal_of(setup_of(v1::Versus::KIND_DUEL, 2), *stock_rules().at("fishing")), "invalid_versus");

    v1::MatchSetup alone = race_of(4);
    alone.set_players(1);
    EXPECT_EQ(refusal_of(alone), "too_few_rivals");
    alone.mutable_options()->mutable_versus()->set_bots(v1::Versus::BOTS_WEAK);
    EXPECT_EQ(refusal_of(alone), "ok");
    alone.mutable_options()->set_seed_of_run("a run whose future is known");
    EXPECT_EQ(refusal_of(alone), "invalid_versus");
}

// V2
TEST(Seating, ADuelOfFourAlternatesUnlessTheFirstTwoAreAllied) {
    v1::Versus terms = setup_of(v1::Versus::KIND_DUEL, 4).options().versus();
    const auto sides = [&terms] {
        std::vector<std::uint32_t> fields;
        for (Seat seat; seat.value < 4; ++seat.value) {
            fields.push_back(placing_of(terms, seat).field.value);
            EXPECT_EQ(seat_of(terms, placing_of(terms, seat)), seat);
        }
        return fields;
    };
    EXPECT_THAT(sides(), ElementsAre(0, 1, 0, 1));
    terms.set_allied(true);
    EXPECT_THAT(sides(), ElementsAre(0, 0, 1, 1));
}

// V3, V9
TEST(Races, BotsAreMarkedHaveNoSayAndDoNotPlayOnAlone) {
    v1::MatchSetup setup = race_of(3);
    setup.set_players(1);
    setup.mutable_options()->mutable_versus()->set_bots(v1::Versus::BOTS_STRONG);
    EXPECT_EQ(bot_setup(*stock_rules().at("fishing"), setup, {2}).name, "expert");
    Arena race{test::counting_rules(), setup};
    const v1::Standings standings = standings_for(race.match->contest(), std::nullopt);
    EXPECT_FALSE(standings.seats(0).bot());
    EXPECT_TRUE(standings.seats(1).bot() && standings.seats(2).bot());
    race.ask_pause(0, true);
    EXPECT_EQ(race.match->pace().speed, 0);
    race.leave(0);
    EXPECT_THAT(race.places(), ElementsAre(3, 1, 1));
    EXPECT_TRUE(race.match->pace().over);
}

// V5
TEST(Races, PayNothing) {
    Arena race = counting_race(2);
    ASSERT_EQ(race.order(0, "earn"), "ok");
    EXPECT_THAT(race.match->take_changes(), testing::IsEmpty());
    EXPECT_EQ(race.match->summary().board(), "");
}

// V8
TEST(Races, TheLastStandingWinsAndThoseWhoFallTogetherShareAPlace) {
    Arena race = counting_race(5);
    for (const std::vector<std::uint32_t>& falling : {std::vector{3U}, {0, 4}}) {
        for (const std::uint32_t seat : falling) race.order(seat, "win");
        race.run(1s);
    }
    EXPECT_THAT(race.places(), ElementsAre(3, 0, 0, 5, 3));
    EXPECT_EQ(race.order(3, "more"), "out_of_match");
    race.order(2, "win");
    race.run(1s);
    EXPECT_THAT(race.places(), ElementsAre(3, 1, 2, 5, 3));
}

// V12
TEST(Agreement, APauseNeedsAllWhoPlayAndAnybodyEndsIt) {
    Arena race = counting_race(3);
    race.order(2, "win");
    race.run(1s);
    race.ask_pause(0, true);
    EXPECT_EQ(race.run(1s), 60);
    race.ask_pause(1, true);
    EXPECT_EQ(race.run(1s), 0);
    EXPECT_EQ(race.order(0, "more"), "match_paused");

    race.ask_pause(0, false);
    race.ask_pause(0, true);
    EXPECT_EQ(race.run(1s), 60);
    race.ask_pause(1, true);
    race.drop(1);
    EXPECT_EQ(race.run(1s), 60);
}

// V13
TEST(Agreement, TheSpeedChangesOnlyWhenAllAskForTheSame) {
    Arena race = counting_race(2);
    race.ask_speed(0, 3);
    race.ask_speed(1, 2);
    EXPECT_EQ(race.run(1s), 60);
    race.ask_speed(1, 3);
    EXPECT_EQ(race.run(1s), 180);
    race.ask_speed(0, 1);
    EXPECT_EQ(race.run(1s), 180);
    EXPECT_EQ(race.ask_speed(0, 4), "malformed_message");
}

// V14
TEST(Absence, LeavingIsALoss) {
    Arena race = counting_race(3);
    race.leave(1);
    EXPECT_THAT(race.places(), ElementsAre(0, 3, 0));
    EXPECT_EQ(race.come(1), "no_saved_run");
    race.leave(0);
    EXPECT_THAT(race.places(), ElementsAre(2, 3, 1));
    EXPECT_THAT(race.match->summary().excused_seats(), testing::IsEmpty());
}

// V15
TEST(Absence, ADropHasSixtySecondsOfRealTimeInAll) {
    Arena race = counting_race(2);
    race.ask_speed(0, 3);
    race.ask_speed(1, 3);
    race.drop(0);
    race.run(40s);
    EXPECT_EQ(standings_for(race.match->contest(), std::nullopt).seats(0).grace_seconds(), 20U);
    race.come(0);
    race.run(5s);
    race.drop(0);
    race.run(19s);
    EXPECT_THAT(race.places(), ElementsAre(0, 0));
    race.run(1s);
    EXPECT_THAT(race.places(), ElementsAre(2, 1));
}

// V16
TEST(Absence, AfterACrashItWaitsForAllAndGoesOnAfterALeadIn) {
    Arena race = counting_race(2);
    race.run(5s);
    race.save_and_restore();
    race.drop(0);
    race.drop(1);
    race.come(1);
    race.tell_time(1000s);
    race.tell_time(1100s);
    EXPECT_EQ(race.run(1s), 0);
    race.come(0);
    race.tell_time(1101s);
    race.tell_time(1103s);
    EXPECT_EQ(race.run(1s), 0);
    race.tell_time(1104s);
    EXPECT_EQ(race.run(1s), 60);
}

// V16
TEST(Absence, WhoeverACrashKeepsAwayIsExcusedButNotWhoeverHadDroppedBefore) {
    Arena race = counting_race(3);
    race.drop(2);
    race.run(1s);
    race.drop(0);
    race.drop(1);
    race.come(0);
    race.tell_time(1000s);
    race.tell_time(1120s);
    race.run(60s);
    EXPECT_THAT(race.places(), ElementsAre(1, 2, 3));
    EXPECT_THAT(race.match->summary().excused_seats(), ElementsAre(1));
}

}  // namespace
}  // namespace leyline::versus
