#include "tests/shared/modes/arcanum/arena.hpp"

namespace leyline::arcanum {
namespace {

class Party : public testing::Test {
protected:
    void drop(std::uint32_t seat) { arena.match.apply(seat_dropped_input({seat})); }
    Verdict rejoin(std::uint32_t seat) { return arena.match.apply(seat_taken_input({seat}, {})); }
    void tell_clock(int seconds) { arena.match.apply(clock_input(std::chrono::seconds{1'700'000'000 + seconds})); }

    Arena arena{{.players = 3}};
};

// A52
TEST_F(Party, FacesHardierEnemiesAndSplitsALargerIncome) {
    EXPECT_EQ(arena.player(2).gold, 125);
    const EntityId dummy = arena.stand("dummy", 5);
    EXPECT_DOUBLE_EQ(arena.enemy(dummy).health, 1700);
    arena.slay(dummy);
    arena.run(1);
    for (const Player& player : arena.world.players) EXPECT_EQ(player.gold, 130);
}

// A52
TEST_F(Party, OnlyTheBuilderCommandsABuildingAndGetsItsRefund) {
    arena.order(build_command({5, 7}, "archer"), 1);
    arena.order(wall_command({5, 8}), 1);
    for (const pb::Command& command :
         {upgrade_command({5, 7}), inscribe_command({5, 7}, 0, "burn"), targeting_command({5, 7}, pb::TARGETING_LAST),
          sell_command({5, 7}), sell_command({5, 8})}) {
        EXPECT_EQ(arena.ask(command, 0), pb::REFUSAL_NOT_YOURS);
    }
    arena.build("chapel", {6, 7});
    EXPECT_EQ(arena.world.tower_work[0].figures.blessing, 0.15);
    arena.order(sell_command({5, 7}), 1);
    EXPECT_EQ(arena.player(1).gold, 65);
    EXPECT_EQ(arena.player(0).gold, 125);
}

// A52
TEST_F(Party, GiftsGold) {
    arena.order(gift_command({2}, 100));
    EXPECT_EQ(arena.player(0).gold, 25);
    EXPECT_EQ(arena.player(2).gold, 225);
    EXPECT_EQ(arena.ask(gift_command({2}, 26)), pb::REFUSAL_NOT_ENOUGH_GOLD);
    EXPECT_EQ(arena.ask(gift_command({2}, -1)), pb::REFUSAL_NOT_ENOUGH_GOLD);
    EXPECT_EQ(arena.ask(gift_command({0}, 1)), pb::REFUSAL_NO_SUCH_PARTNER);
    EXPECT_EQ(arena.ask(gift_command({3}, 1)), pb::REFUSAL_NO_SUCH_PARTNER);
}

// A52, A54
TEST_F(Party, AllWhoStayGetFullXpEssenceAndStars) {
    arena.match.apply(seat_left_input({2}));
    arena.win();
    std::array<std::int64_t, 3> essence{};
    for (const v1::ProfileChange& change : arena.match.take_changes()) {
        for (const v1::Payment& payment : change.payments()) essence.at(change.seat()) += payment.amount();
    }
    EXPECT_THAT(essence, ElementsAre(35, 35, 0));
    EXPECT_EQ(arena.player(1).mastery.xp, 200);
    EXPECT_THAT(arena.match.summary().left_seats(), ElementsAre(2));
}

// A65
TEST_F(Party, TheFirstOfTwoBuildersOnOnePlotWins) {
    EXPECT_EQ(arena.ask(build_command({5, 7}, "archer"), 2), pb::REFUSAL_NONE);
    EXPECT_EQ(arena.ask(build_command({5, 7}, "totem"), 0), pb::REFUSAL_TILE_TAKEN);
    EXPECT_EQ(arena.world.towers.at(0).owner, Seat{2});
    EXPECT_EQ(arena.player(0).gold, 125);
}

// A53
TEST_F(Party, TheSlowestSpeedOfThosePresentApplies) {
    arena.order(speed_command(3), 0);
    arena.order(speed_command(2), 1);
    EXPECT_EQ(arena.match.pace().speed, 1);
    drop(2);
    EXPECT_EQ(arena.match.pace().speed, 1);
    arena.order(speed_command(3), 0);
    arena.order(speed_command(2), 1);
    EXPECT_EQ(arena.match.pace().speed, 2);
}

// A53
TEST_F(Party, AWaveNeedsMoreThanHalfOfThosePresent) {
    arena.order(call_wave_command(1), 1);
    EXPECT_EQ(arena.ask(call_wave_command(1), 1), pb::REFUSAL_ALREADY_VOTED);
    drop(2);
    EXPECT_EQ(arena.world.standing.wave, 0);
    drop(0);
    EXPECT_EQ(arena.world.standing.wave, 0);
    arena.order(call_wave_command(1), 1);
    EXPECT_EQ(arena.world.standing.wave, 1);
    EXPECT_EQ(arena.player(1).presence.vote, pb::VOTE_NONE);
}

// A53
TEST_F(Party, GoingEndlessNeedsAMajorityToo) {
    arena.win();
    arena.order(finish_command(), 0);
    arena.order(endless_command(), 1);
    EXPECT_EQ(arena.world.standing.stage, pb::STAGE_VICTORY);
    arena.order(endless_command(), 2);
    EXPECT_EQ(arena.match.summary().board(), "endless:arena:normal:3");
}

// A53
TEST_F(Party, EachPausesThreeTimesAndAnybodyResumesAfterTenSeconds) {
    for (int pause = 0; pause < 3; ++pause) {
        arena.order(pause_command(true), 1);
        arena.order(pause_command(false), 1);
    }
    EXPECT_EQ(arena.ask(pause_command(true), 1), pb::REFUSAL_NO_PAUSES_LEFT);

    arena.order(pause_command(true), 0);
    tell_clock(0);
    tell_clock(9);
    EXPECT_EQ(arena.ask(pause_command(false), 1), pb::REFUSAL_PAUSE_HELD);
    tell_clock(10);
    EXPECT_EQ(arena.ask(pause_command(false), 1), pb::REFUSAL_NONE);
}

// A53
TEST(LonePlayer, PausesWithoutLimit) {
    Arena arena;
    for (int pause = 0; pause < 10; ++pause) EXPECT_EQ(arena.ask(pause_command(pause % 2 == 0)), pb::REFUSAL_NONE);
}

// A54
TEST_F(Party, ADroppedPlayersArchmageVanishesWhileTheirTowersAndPurseGoOn) {
    arena.order(build_command({5, 7}, "archer"), 1);
    arena.player(1).hero.at = {5, 9};
    drop(1);
    arena.stand("dummy", 5, 16);
    arena.run_until(pb::EVENT_KIND_DEATH);
    EXPECT_THAT(arena.events(pb::EVENT_KIND_ATTACK), SizeIs(2));
    EXPECT_THAT(arena.events(pb::EVENT_KIND_BLOW), IsEmpty());
    EXPECT_EQ(arena.player(1).gold, 80);
    EXPECT_EQ(arena.match.pace().speed, 1);

    EXPECT_EQ(rejoin(1), std::nullopt);
    arena.run(7300);
    EXPECT_TRUE(arena.player(1).hero.on_field());
}

// A54
TEST_F(Party, AfterTwoMinutesTheSeatExpiresAndTheOthersInherit) {
    arena.order(build_command({5, 7}, "archer"), 0);
    drop(0);
    EXPECT_EQ(arena.run_until([&] { return arena.world.standing.party == 2; }), 7200);
    EXPECT_EQ(arena.player(1).gold, 125 + 37.5);
    EXPECT_EQ(arena.world.towers[0].owner, Seat{1});
    EXPECT_EQ(rejoin(0).value().name(), "arcanum.seat_expired");
    pay(arena.world, 80);
    EXPECT_EQ(arena.player(2).gold, 125 + 37.5 + 50);
}

// A54
TEST_F(Party, ALeaverEasesOnlyWavesNotYetBegunAndNobodyNewJoins) {
    arena.order(call_wave_command(1), 0);
    arena.order(call_wave_command(1), 1);
    arena.match.apply(seat_left_input({2}));
    arena.run(1);
    EXPECT_DOUBLE_EQ(arena.world.enemies.at(0).health, 24 * 1.7);
    EXPECT_DOUBLE_EQ(arena.enemy(arena.walk("dummy", 0, {.wave = 2})).health, 1100 * 1.35);
    EXPECT_EQ(rejoin(3).value().name(), "arcanum.no_seat_free");
}

// A54
TEST_F(Party, WithNobodyConnectedTheRunPausesAndWhoeverReturnsMayResume) {
    arena.order(pause_command(true), 0);
    for (const std::uint32_t seat : {0U, 1U, 2U}) drop(seat);
    EXPECT_EQ(arena.match.pace().speed, 0);
    EXPECT_FALSE(arena.match.pace().over);
    EXPECT_EQ(rejoin(2), std::nullopt);
    EXPECT_EQ(arena.ask(pause_command(false), 2), pb::REFUSAL_NONE);
}

// A53
TEST_F(Party, DroppingEverybodyInAnyOrderDoesNotFinishAnEndlessRunForOneVoter) {
    arena.win();
    for (const std::uint32_t seat : {0U, 1U}) arena.order(endless_command(), seat);
    arena.order(finish_command(), 2);
    std::array order{0U, 1U, 2U};
    do {
        const auto match = arena.rules->restore(arena.match.save().value());
        for (const std::uint32_t seat : order) {
            match->apply(seat_dropped_input({seat}));
            for (int tick = 0; tick < match->pace().speed; ++tick) match->step();
        }
        EXPECT_FALSE(match->pace().over) << testing::PrintToString(order);
    } while (std::ranges::next_permutation(order).found);
}

// A51, A54
TEST(Victory, TheChoiceToGoOnOutlivesEverybodyDropping) {
    for (const std::uint32_t players : {1U, 3U}) {
        Arena arena{{.players = players}};
        arena.win();
        for (std::uint32_t seat = 0; seat < players; ++seat) arena.match.apply(seat_dropped_input({seat}));
        ASSERT_FALSE(arena.match.pace().over);
        EXPECT_EQ(arena.match.summary().outcome(), v1::OUTCOME_WON);

        ArcanumMatch resumed{restore_world(arena.world.catalog, arena.match.save().value())};
        EXPECT_EQ(resumed.apply(seat_taken_input({0}, {})), std::nullopt);
        EXPECT_EQ(resumed.order({0}, endless_command()), pb::REFUSAL_NONE);
        EXPECT_EQ(resumed.world().standing.stage, pb::STAGE_ENDLESS);
    }
}

// A54
TEST_F(Party, ASeatIsHeldForTwoRealMinutesAtAnySpeedAndAcrossASave) {
    drop(2);
    arena.run(3600);
    for (const std::uint32_t seat : {0U, 1U}) arena.order(speed_command(3), seat);
    const auto match = arena.rules->restore(arena.match.save().value());
    for (int tick = 1; tick < 3 * 3600; ++tick) match->step();
    EXPECT_THAT(match->summary().left_seats(), IsEmpty());
    match->step();
    EXPECT_THAT(match->summary().left_seats(), ElementsAre(2));
}

}  // namespace
}  // namespace leyline::arcanum
