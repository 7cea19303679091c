#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "client/net/bot_player.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using client::Session;
using nlohmann::json;
using testing::HasSubstr;

constexpr std::chrono::seconds kTimeForAMatch{400};

std::vector<std::string> bot_command(const ServerProcess& server, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {program("leyline-bot"), "--connect", server.address(), "--mode", "arcanum", "--json"});
    return flags;
}

json bot_report(const ServerProcess& server, const std::vector<std::string>& flags) {
    const Finished bot = run(bot_command(server, flags), {{"LEYLINE_PASSWORD", "secret"}}, kTimeForAMatch);
    EXPECT_EQ(bot.exit_code, 0) << bot.err;
    return json::parse(bot.out);
}

// A40
TEST(Bots, OneKillsTheDragonOverTlsAndItsEssenceOutlivesTheServer) {
    const TempFolder data;
    const TempFolder pack;
    write_file(pack / "boss/arcanum/boss.json", R"({"maps": [{"id": "kings_road", "changes": [
        {"waves": [10], "group": {"count": 1, "enemy": "dragon", "pattern": "stream"}}]}]})");
    ServerProcess server{data.path(), {"--testing", "--clock-rate", "40", "--content", pack / "boss"}};
    const json told = bot_report(server, {"--map", "kings_road", "--bot", "competent", "--name", "Merlin"});
    ASSERT_EQ(server.stop(), 0);
    const ServerProcess restarted{data.path()};

    const auto database = data / "leyline.db";
    EXPECT_GT(told["wave"], 10);
    EXPECT_GT(told["essence"], 0);
    EXPECT_THAT(sql(database, "SELECT reason FROM v_ledger"), HasSubstr("boss:dragon"));
    EXPECT_EQ(sql(database, "select essence from v_players"), told["essence"].dump());
    EXPECT_EQ(sql(database, "SELECT name, mode, outcome, wave FROM v_runs"),
              fmt::format("Merlin|arcanum|{}|{}", told["outcome"].get<std::string>(), told["wave"].dump()));
    EXPECT_EQ(bot_report(restarted, {"--name", "Merlin", "--seconds", "0.1"})["essence"], told["essence"]);
}

// A48 A49
TEST(Bots, OneOnANewProfileWinsTwoMapsAndEarnsItsRunes) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--clock-rate", "60"}};
    TestClient player{server};
    ASSERT_EQ(player.ask(&Session::sign_in_as_guest), "ok");
    const auto catalog = arcanum::catalog_of(*player.session.rules("arcanum"));

    // A lost match is played again, as a person would.
    constexpr std::uint64_t kMostMatches = 8;
    std::uint64_t matches = 0;
    const auto maps = arcanum::campaign_maps(catalog->content());
    for (const auto* map : std::span{maps}.first(2)) {
        for (bool won = false; !won;) {
            ASSERT_LT(matches++, kMostMatches) << "stuck on " << map->id();
            client::BotPlayer bot{player.session, {match_options("arcanum", map->id()), "competent", Seed{matches}}};
            player.until([&] { return bot.play(), bot.done(); }, kTimeForAMatch);
            ASSERT_FALSE(bot.failure()) << bot.failure()->detail();
            won = bot.summary()->outcome() == v1::OUTCOME_WON;
            for (const auto& rune : catalog->content().runes()) {
                player.ask(&Session::ask_profile_change, "arcanum", arcanum::buy_rune_request(rune.id()));
            }
        }
    }

    const auto query = [&data](const std::string& text) { return sql(data / "leyline.db", text); };
    EXPECT_NE(query("SELECT count(*) FROM v_ledger WHERE amount < 0"), "0");
    // The first map gives two.
    EXPECT_EQ(query("SELECT count(*) - 2 FROM v_unlocks WHERE kind = 'rune'"),
              query("SELECT count(*) FROM v_ledger WHERE amount < 0"));
    EXPECT_EQ(query("SELECT count(*) FROM v_unlocks WHERE kind = 'stars'"), "2");
    EXPECT_EQ(query("SELECT count(*) FROM v_unlocks WHERE kind = 'map'"), "2");
    EXPECT_EQ(query("SELECT count(*) FROM v_runs WHERE outcome = 'won'"), "2");
    EXPECT_EQ(query("SELECT sum(amount) FROM v_ledger"), std::to_string(player.session.profile().essence()));
}

TEST(Bots, ManyMatchesRunAtOnceAndAreAllSaved) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--threads", "2"}};
    const json report = bot_report(server, {"--matches", "50", "--seconds", "2", "--bot", "naive"});

    EXPECT_EQ(report["outcome"], "unfinished");
    EXPECT_GT(report["bytes_per_client_second"], 0);
    EXPECT_EQ(sql(data / "leyline.db", "SELECT count(DISTINCT player_id) FROM v_runs WHERE resumable AND tick > 0"),
              "50");
}

TEST(Bots, OneResumesWhereItLeftOff) {
    const TempFolder data;
    const ServerProcess server{data.path()};
    const json first = bot_report(server, {"--name", "Merlin", "--seconds", "0.5"});
    const json second = bot_report(server, {"--name", "Merlin", "--seconds", "2", "--resume"});

    EXPECT_EQ(second["first_tick"], first["last_tick"]);
    EXPECT_GT(second["last_tick"], second["first_tick"]);
}

TEST(Bots, SayWhyTheyCannotPlay) {
    const TempFolder data;
    ServerProcess server{data.path()};
    std::ignore = bot_report(server, {"--name", "Merlin", "--seconds", "0.1"});
    const auto complaint = [&server](const std::vector<std::string>& flags) {
        const Finished bot = run(bot_command(server, flags), {{"LEYLINE_PASSWORD", ""}});
        return fmt::format("{} {}{}", bot.exit_code, bot.out, bot.err);
    };
    EXPECT_EQ(complaint({"--name", "Merlin", "--password", "guess"}), "1 leyline-bot: wrong password\n");
    EXPECT_THAT(complaint({"--name", "Merlin"}), testing::MatchesRegex("2 .*--password.*"));
    EXPECT_THAT(complaint({"--bot", "genius"}), testing::MatchesRegex("2 .*genius.*competent.*"));
    EXPECT_THAT(complaint({"--map", "atlantis"}), testing::MatchesRegex("1 .*map.*"));
    server.stop();
    EXPECT_THAT(complaint({}), testing::MatchesRegex("1 .*cannot connect to .*refused.*"));
}

TEST(Bots, OneThatLosesItsServerReportsTheResultSoFar) {
    const TempFolder data;
    ServerProcess server{data.path()};
    Process bot{bot_command(server, {})};
    ASSERT_TRUE(eventually([&] { return bot.err() == "playing\n"; }));
    server.signal(SIGKILL);

    EXPECT_EQ(bot.wait(), 1);
    EXPECT_THAT(bot.err(), HasSubstr("lost the connection"));
    EXPECT_EQ(json::parse(bot.out())["outcome"], "unfinished");
}

}  // namespace
}  // namespace leyline::test
