#include <gmock/gmock.h>

#include "client/net/bot_player.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using client::Session;

v1::MatchOptions daily_of(const std::string& mode) {
    v1::MatchOptions options = match_options(mode);
    options.set_daily(true);
    return options;
}

class Rankings : public testing::Test {
protected:
    Rankings() {
        EXPECT_EQ(ann.ask(&Session::sign_in_with_password, "Ann", "secret", true), "ok");
        EXPECT_EQ(bob.ask(&Session::sign_in_with_password, "Bob", "secret", true), "ok");
    }

    static v1::RunSummary play_a_while(TestClient& player, const v1::MatchOptions& options) {
        client::BotPlayer bot{player.session, {options}};
        player.until([&] { return bot.play(), bot.done() || bot.last_wave() >= 4; });
        player.ask(&Session::leave_match, true);
        return player.session.match()->ended().value().summary();
    }

    [[nodiscard]] std::string query(const std::string& text) const { return sql(data / "leyline.db", text); }

    [[nodiscard]] std::string blob_of_setup(const std::string& run) const {
        const std::filesystem::path file = pack / "setup";
        std::ignore = query(fmt::format("SELECT writefile('{}', setup) FROM runs WHERE id = '{}'", file.string(), run));
        return read_file(file);
    }

    // The server draws the seed, and on a poor one Tanabata's first wave would end the run with nothing cleared.
    [[nodiscard]] std::string gentle_leaks() const {
        write_file(pack / "tanabata/a.json", R"({"rounds": {"wave_damage": 1}})");
        return pack.path();
    }

    TempFolder data;
    TempFolder pack;
    ServerProcess server{data.path(), {"--testing", "--clock-rate", "30", "--content", gentle_leaks()}};
    TestClient ann{server};
    TestClient bob{server};
};

TEST_F(Rankings, TheBestAttemptAtADailyChallengeIsRankedAndOneThatClearedNothingIsNot) {
    const auto give_up_at_once = [](TestClient& player, const std::string& mode) {
        ASSERT_EQ(player.ask(&Session::start_match, daily_of(mode)), "ok");
        ASSERT_EQ(player.ask(&Session::leave_match, true), "ok");
    };
    for (const std::string mode : {"arcanum", "tanabata"}) {
        give_up_at_once(ann, mode);
        const v1::RunSummary best = play_a_while(ann, daily_of(mode));
        const std::string run = ann.session.match()->joined().run_id();
        give_up_at_once(ann, mode);
        give_up_at_once(bob, mode);

        // Named by its day, in case midnight has passed meanwhile.
        ASSERT_EQ(
            ann.ask(&Session::fetch_leaderboard, mode, query("SELECT board FROM v_runs WHERE id = '" + run + "'")),
            "ok");
        const v1::Leaderboard& ranks = ann.session.leaderboard();
        ASSERT_EQ(ranks.rows_size(), 1);
        EXPECT_EQ(ranks.own().score(), best.score());
        EXPECT_GT(ranks.own().ticks(), 0U);
        EXPECT_FALSE(ranks.attempted());
    }
    EXPECT_EQ(ann.ask(&Session::start_match, daily_of("fishing")), "no_daily_challenge");
}

// T116
TEST_F(Rankings, TheSeedOfOnesOwnEndedRunIsPlayedAgainUnranked) {
    ASSERT_EQ(ann.ask(&Session::start_match, match_options("tanabata")), "ok");
    v1::MatchOptions again = match_options("tanabata");
    again.set_seed_of_run(ann.session.match()->joined().run_id());
    ASSERT_EQ(ann.ask(&Session::leave_match, false), "ok");
    EXPECT_EQ(ann.ask(&Session::start_match, again), "no_ended_run") << "it is only saved";

    play_a_while(ann, match_options("tanabata"));
    const std::string first = ann.session.match()->joined().run_id();
    again.set_seed_of_run(first);
    EXPECT_EQ(bob.ask(&Session::start_match, again), "no_ended_run");
    ASSERT_EQ(ann.ask(&Session::start_match, again), "ok");
    const std::string second = ann.session.match()->joined().run_id();

    const auto seed_of = [this](const std::string& run) {
        v1::MatchSetup setup;
        EXPECT_TRUE(setup.ParseFromString(blob_of_setup(run)));
        return setup.seed();
    };
    EXPECT_EQ(seed_of(second), seed_of(first));
    EXPECT_EQ(query("SELECT practice FROM v_runs WHERE id = '" + second + "'"), "1");
}

TEST_F(Rankings, TheDailyBoardTellsTheTimeLeft) {
    ASSERT_EQ(ann.ask(&Session::fetch_leaderboard, "arcanum", "daily"), "ok");
    EXPECT_THAT(ann.session.leaderboard().seconds_left(), testing::AllOf(testing::Gt(0U), testing::Le(86'400U)));
}

TEST_F(Rankings, ARunIsRankedUnlessItIsPracticeAndBothAreInTheHistory) {
    const v1::RunSummary anns = play_a_while(ann, match_options("tanabata"));
    ASSERT_EQ(bob.ask(&Session::start_match, match_options("tanabata")), "ok");
    ASSERT_FALSE(bob.command(tanabata::debug_wave_command(39).SerializeAsString()).has_rejection());
    ASSERT_EQ(bob.ask(&Session::leave_match, true), "ok");

    EXPECT_EQ(query("SELECT board, name, score FROM v_leaderboard"), fmt::format("normal:1|Ann|{}", anns.score()));
    ASSERT_EQ(bob.ask(&Session::fetch_history), "ok");
    ASSERT_EQ(bob.session.history().runs_size(), 1);
    EXPECT_TRUE(bob.session.history().runs(0).summary().practice());
    EXPECT_EQ(bob.session.history().runs(0).summary().outcome(), v1::OUTCOME_ABANDONED);
}

}  // namespace
}  // namespace leyline::test
