#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using testing::HasSubstr;

Finished run_fishing_bot(const ServerProcess& server, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {program("leyline-bot"), "--connect", server.address(), "--mode", "fishing", "--json"});
    return run(flags);
}

// F19
TEST(FishingBot, HooksTheBossNineTimesInTenUnderLag) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--clock-rate", "2"}};

    // Each match has its first bite within 13 s of game time.
    const Finished bot = run_fishing_bot(server, {"--scenario", "boss/titan", "--bot", "expert", "--lag-ms", "150",
                                                  "--matches", "30", "--seconds", "8"});

    ASSERT_EQ(bot.exit_code, 0) << bot.err;
    const auto report = nlohmann::json::parse(bot.out);
    EXPECT_GE(report.at("bites"), 20);
    EXPECT_GE(report.at("strike_rate"), 0.9);
}

TEST(FishingBot, EarnsWhatTheDatabaseShows) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--clock-rate", "20"}};

    const Finished bot = run_fishing_bot(server, {"--scenario", "crucian/titan", "--bot", "hold"});

    ASSERT_EQ(bot.exit_code, 0) << bot.err;
    const auto report = nlohmann::json::parse(bot.out);
    EXPECT_GT(report.at("coins"), 0);
    EXPECT_EQ(sql(data / "leyline.db", "SELECT count(*), sum(ranked) FROM v_catches"),
              report.at("catches").dump() + "|0");
    EXPECT_EQ(sql(data / "leyline.db", "SELECT sum(amount) FROM v_ledger"), report.at("coins").dump());
    EXPECT_EQ(sql(data / "leyline.db", "SELECT mode, outcome, practice, resumable FROM v_runs"),
              "fishing|finished|1|0");
}

// F39
TEST(FishingBot, GetsNoScenarioFromAnOrdinaryServer) {
    const TempFolder data;
    const ServerProcess server{data.path(), {}};

    const Finished bot = run_fishing_bot(server, {"--scenario", "boss/titan"});

    EXPECT_EQ(bot.exit_code, 1);
    EXPECT_THAT(bot.err, HasSubstr("--testing"));
}

// F47
TEST(FishingSim, PrintsItsFiguresAndRepeatsThemForASeed) {
    const auto play = [](const std::string& seed) {
        const Finished sim = run({program("leyline-sim"), "play", "--mode", "fishing", "--scenario", "catfish/carbon",
                                  "--tuning", "classic", "--bot", "hold", "--runs", "200", "--seed", seed, "--json"});
        EXPECT_EQ(sim.exit_code, 0) << sim.err;
        return nlohmann::json::parse(sim.out);
    };

    const auto report = play("5");

    EXPECT_NEAR(report.at("catch_rate").get<double>() + report.at("snap_rate").get<double>(), 1, 1e-6);
    EXPECT_EQ(report.at("lost_rate"), 0);
    EXPECT_GT(report.at("median_catch_seconds"), 0);
    EXPECT_EQ(report.at("state_hash"), play("5").at("state_hash"));
    EXPECT_NE(report.at("state_hash"), play("6").at("state_hash"));
}

// F65
TEST(FishingSim, TakesAWaterUnderEitherName) {
    for (const char* flag : {"--water", "--map"}) {
        EXPECT_EQ(run({program("leyline-sim"), "play", "--mode", "fishing", "--bot", "hold", flag, "lake"}).exit_code,
                  0);
        EXPECT_THAT(run({program("leyline-sim"), "play", "--mode", "fishing", "--bot", "hold", flag, "sea"}).err,
                    HasSubstr("the waters are lake"));
    }
}

}  // namespace
}  // namespace leyline::test
