#include <csignal>

#include "client/net/back_off.hpp"
#include "client/net/connection.hpp"
#include "client/net/known_servers.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/e2e/clients/test_client.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

TEST(BackOff, DoublesUpToACeilingAndDiffersBetweenClients) {
    client::BackOff one{Seed{1}};
    for (const auto longest : {500ms, 1000ms, 2000ms, 4000ms, 8000ms, 15'000ms, 15'000ms}) {
        EXPECT_THAT(one.next_wait(), testing::AllOf(testing::Ge(longest / 2), testing::Le(longest)));
    }
    EXPECT_NE(client::BackOff{Seed{1}}.next_wait(), client::BackOff{Seed{2}}.next_wait());
}

TEST(BackOff, IsOnlyForTroubleThatMayPass) {
    EXPECT_TRUE(client::may_pass(client::local_failure("connection_lost", "")));
    EXPECT_TRUE(client::may_pass(reject(v1::Rejection::SERVER_STOPPING)));
    EXPECT_FALSE(client::may_pass(client::local_failure("certificate_changed", "")));
    for (const auto reason : {v1::Rejection::SIGNED_IN_ELSEWHERE, v1::Rejection::KICKED, v1::Rejection::BANNED})
        EXPECT_FALSE(client::may_pass(reject(reason)));
}

class Reconnecting : public testing::Test {
public:
    static void sit_down(ArcanumPlayer& player) {
        player.open_campaign_as_newcomer();
        player.enter_battle();
        player.build_archer();
    }

    static void expect_seat_back(ArcanumPlayer& player) {
        const Probe back = player.wait_until("the battle again", [](const Probe& now) {
            return now.screen() != "connection_lost" && now.number("towers") == 1;
        });
        EXPECT_EQ(back.number("paused"), 1);
    }

    [[nodiscard]] std::string query(const std::string& text) const { return sql(realm / "leyline.db", text); }

    Desktop desktop{"960x720"};
    TempFolder realm;
    std::optional<ServerProcess> server{realm.path()};
};

TEST_F(Reconnecting, AfterACrashTheClientSaysSoAndGetsItsSeatBackByItself) {
    const std::string address = server->address();
    ArcanumPlayer player{desktop, {"--size", "960x720", "--connect", address}};
    sit_down(player);
    const double built_by = player.probe().number("tick");
    ASSERT_TRUE(eventually([&] { return std::stod(query("SELECT tick FROM v_runs")) > built_by + 30; }));

    server->signal(SIGKILL);
    player.wait_for_text("The server cannot be reached.");
    player.wait_for_text("Reconnecting in");
    server.emplace(realm.path(), std::vector<std::string>{"--testing"}, address);

    expect_seat_back(player);
    EXPECT_EQ(query("SELECT count(*) FROM v_runs"), "1");
}

TEST_F(Reconnecting, TheRunThatWasInterruptedComesBackThoughAnotherWasPlayedSince) {
    const std::string address = server->address();
    ArcanumPlayer player{desktop, {"--size", "960x720", "--connect", address}};
    sit_down(player);
    ASSERT_EQ(server->stop(), 0);
    {
        ServerProcess unseen{realm.path(), {"--testing"}, "127.0.0.2:0"};
        TestClient same_player{unseen};
        const client::KnownServers known{desktop.data_folder() / "servers.json"};
        ASSERT_EQ(same_player.ask(&client::Session::sign_in_with_token, known.accounts().at(0).tokens.at(0)), "ok");
        v1::MatchOptions daily = match_options("arcanum");
        daily.set_daily(true);
        ASSERT_EQ(same_player.ask(&client::Session::start_match, daily), "ok");
        ASSERT_EQ(same_player.ask(&client::Session::leave_match, false), "ok");
        ASSERT_EQ(same_player.session.profile().saved_runs_size(), 2);
        ASSERT_EQ(unseen.stop(), 0);
    }

    server.emplace(realm.path(), std::vector<std::string>{"--testing"}, address);

    expect_seat_back(player);
}

TEST_F(Reconnecting, TheSeatComesBackWhileTheOldSocketLooksAliveAndStaysWhenItCloses) {
    Relay network{server->address()};
    ArcanumPlayer player{desktop, {"--size", "960x720", "--connect", network.address()}};
    sit_down(player);

    network.go_dead();
    ASSERT_TRUE(eventually([&] { return server->err().find("signed in somewhere else") != std::string::npos; }));
    player.wait_for("paused", 1);
    expect_seat_back(player);
    network.close_dead();

    const double stood_at = player.probe().number("tick");
    player.key("space");
    player.wait_for("tick", testing::Gt(stood_at + 90));
    EXPECT_NE(player.probe().screen(), "connection_lost");
}

}  // namespace
}  // namespace leyline::test
