#include <gmock/gmock.h>

#include "client/net/bot_player.hpp"
#include "server/ops/server.hpp"
#include "shared/core/files.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

// Of a server that ranks as the game's own does.
server::ServerOptions own_options(const TempFolder& folder) {
    return {.data = folder / "data",
            .listen = {"127.0.0.1", 0},
            .content = {folder / "pack"},
            .ranks_any_content = false,
            .testing = true,
            .clock_rate = 30};
}

client::Endpoint endpoint_of(const server::Server& own) {
    return {.address = own.address(), .object_to = [](const auto& /*shown*/) { return std::string{}; }};
}

// The boards that a player is on after a bot has played for them.
std::string boards_after_playing(const std::string& mode, const std::string& file, const std::string& rules) {
    const TempFolder folder;
    write_file(folder / "pack" / file, rules);
    const server::Server own{own_options(folder)};
    TestClient ann{endpoint_of(own)};
    EXPECT_EQ(ann.ask(&client::Session::sign_in_as_guest), "ok");
    v1::MatchOptions options = match_options(mode);
    options.set_daily(mode == "arcanum");  // its campaign runs are ranked only once they are endless
    client::BotPlayer bot{ann.session, {options}};
    ann.until([&] { return bot.play(), bot.done() || bot.last_wave() >= 3 || ann.session.profile().coins() > 0; });
    ann.ask(&client::Session::leave_match, true);
    const std::string boards = sql(folder / "data/leyline.db", "SELECT DISTINCT mode FROM v_leaderboard");
    EXPECT_EQ(ann.session.match()->ended().value().summary().practice(), boards.empty());
    return boards;
}

TEST(OwnServer, VerifiesARunThatItDidNotRank) {
    const TempFolder folder;
    write_file(folder / "pack/tanabata/a.json", R"({"rounds": {"health": 1}})");
    const server::Server own{own_options(folder)};
    TestClient ann{endpoint_of(own)};
    ASSERT_EQ(ann.ask(&client::Session::sign_in_as_guest), "ok");
    client::BotPlayer bot{ann.session, {match_options("tanabata"), "naive"}};
    ann.until([&] { return bot.play(), bot.done(); });
    const std::string run_id = sql(folder / "data/leyline.db", "SELECT id FROM runs WHERE practice");
    EXPECT_EQ(run({program("leyline-admin"), "--data", folder / "data", "verify-run", run_id}).err, "");
}

TEST(OwnServer, RanksNoRunUnderAPackThatChangesItsMode) {
    const std::string healthy = R"({"rounds": {"wave_damage": 1}})";
    EXPECT_EQ(boards_after_playing("tanabata", "tanabata/a.json", healthy), "");
    EXPECT_EQ(boards_after_playing("fishing", "fishing/a.json", R"({"biting": {"least_window": 5}})"), "");
}

TEST(OwnServer, RanksARunThatThePackLeavesAsItWas) {
    EXPECT_EQ(boards_after_playing("arcanum", "tanabata/a.json", R"({"rounds": {"health": 5000}})"), "arcanum");
}

}  // namespace
}  // namespace leyline::test
