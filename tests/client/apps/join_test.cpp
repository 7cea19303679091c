#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/apps/preload.hpp"
#include "tests/desktop/game_client.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Joining : public testing::Test {
public:
    [[nodiscard]] std::string names() const {
        return sql(realm / "leyline.db", "select name from v_players order by 1");
    }

    // Waits for the hub, and returns the player's name.
    static std::string arrive(GameClient& client, const std::string& address) {
        const auto there = [&](const Probe& now) { return now.screen() == "hub" && now.text("server") == address; };
        return client.wait_until("the hub of '" + address + "'", there).text("name");
    }

    void open_form(GameClient& client, int way) const {
        client.click("hub.join");
        client.click("nearby.by_address");
        client.fill("join.address", address);
        client.click("join.way." + std::to_string(way));
    }

    void restart_server(const std::filesystem::path& data) {
        server.emplace(data, std::vector<std::string>{"--testing"}, address);
    }

    Desktop desktop;
    TempFolder realm;
    std::optional<ServerProcess> server{realm.path()};
    std::string address = server->address();
};

TEST_F(Joining, AWrongPasswordIsExplainedAndTheRightOneGetsIn) {
    GameClient client{desktop};
    open_form(client, 2);
    client.fill("join.name", "Mira");
    client.fill("join.password", "correct horse");
    client.click("join.go");
    ASSERT_EQ(arrive(client, address), "Mira");
    client.click("hub.join");
    client.click("nearby.by_address");
    client.click("join.solo");
    ASSERT_NE(arrive(client, ""), "Mira");

    open_form(client, 1);
    client.fill("join.name", "Mira");
    client.key("Tab");
    client.type("wrong horse");
    EXPECT_FALSE(client.probe().shows("horse"));
    client.key("Return");
    EXPECT_EQ(client.wait_for_text("Wrong password.").screen(), "join");
    client.fill("join.password", "correct horse");
    client.key("Return");

    EXPECT_EQ(arrive(client, address), "Mira");
    EXPECT_EQ(names(), "Mira");
    EXPECT_EQ(client.stop(), 0);
    EXPECT_THAT(read_file(desktop.settings_file()) + read_file(desktop.data_folder() / "servers.json"),
                Not(HasSubstr("horse")));
}

TEST_F(Joining, AGuestIsRememberedAndCanTakeAName) {
    GameClient first{desktop, {"--connect", address}};
    const std::string guest = arrive(first, address);
    ASSERT_EQ(first.stop(), 0);

    GameClient client{desktop, {"--connect", address}};
    ASSERT_EQ(arrive(client, address), guest);
    client.click("hub.claim");
    ASSERT_EQ(run({"setxkbmap", "ru"}, desktop.environment()).exit_code, 0);
    client.type("Ёжик Щукаа");
    client.key("BackSpace");
    ASSERT_EQ(run({"setxkbmap", "us"}, desktop.environment()).exit_code, 0);
    client.fill("claim.password", "secret");
    client.fill("claim.again", "secert");
    client.click("claim.go");
    client.wait_for_text("The two passwords differ.");
    client.fill("claim.again", "secret");
    client.click("claim.go");

    EXPECT_EQ(arrive(client, address), "Ёжик Щука");
    EXPECT_FALSE(client.probe().has_widget("hub.claim"));
    EXPECT_EQ(names(), "Ёжик Щука");
}

TEST_F(Joining, ALostConnectionIsToldAndRestored) {
    GameClient client{desktop, {"--connect", address}};
    const std::string guest = arrive(client, address);

    ASSERT_EQ(server->stop(), 0);
    client.wait_for_screen("connection_lost");
    client.wait_for_text("The server cannot be reached.");
    restart_server(realm.path());

    EXPECT_EQ(arrive(client, address), guest);
}

TEST_F(Joining, AfterALostConnectionOneCanPlayAlone) {
    GameClient client{desktop, {"--connect", address}};
    const std::string guest = arrive(client, address);

    ASSERT_EQ(server->stop(), 0);
    client.click("lost.elsewhere");
    client.click("join.solo");

    EXPECT_NE(arrive(client, ""), guest);
}

TEST_F(Joining, AChangedCertificateStopsEverythingUntilItIsTrusted) {
    GameClient first{desktop, {"--connect", address}};
    const std::string guest = arrive(first, address);
    ASSERT_EQ(first.stop(), 0);
    ASSERT_EQ(server->stop(), 0);
    const TempFolder other_realm;
    restart_server(other_realm.path());
    const auto players = [&] { return sql(other_realm / "leyline.db", "select count(*) from v_players"); };

    GameClient client{desktop, {"--connect", address}};
    client.click("join.trust.no");
    client.wait_for_text("certificate has changed");
    client.click("join.go");
    client.click("join.trust.yes");
    EXPECT_EQ(players(), "0");
    client.click("join.go");

    arrive(client, address);
    EXPECT_EQ(players(), "1");
    client.click("hub.join");
    client.click("nearby.by_address");
    client.wait_for_text(guest);
}

TEST_F(Joining, SeveralAccountsOfOneServerAreChosenAndForgottenWithTheMouse) {
    GameClient client{desktop, {"--connect", address}};
    const std::string first = arrive(client, address);
    const auto join_as = [&](const std::string& row) {
        client.click("hub.join");
        client.click("nearby.by_address");
        client.click(row);
        client.click("join.go");
        return arrive(client, address);
    };
    const std::string second = join_as("join.guest");
    ASSERT_NE(second, first);
    EXPECT_EQ(join_as("join.account.1"), first);

    client.click("hub.join");
    client.click("nearby.by_address");
    client.click("join.forget.1");
    client.click("join.forget.no");
    EXPECT_THAT(read_file(desktop.data_folder() / "servers.json"), HasSubstr(second));
    client.click("join.forget.1");
    client.click("join.forget.yes");

    EXPECT_THAT(read_file(desktop.data_folder() / "servers.json"),
                testing::AllOf(HasSubstr(first), Not(HasSubstr(second))));
    EXPECT_EQ(status(desktop.data_folder()).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(Joining, AHungNameLookupBlocksNeitherPlayingAloneNorQuitting) {
    auto client = with_preloaded("libleyline_test_names.so", {}, [&] {
        return std::make_unique<GameClient>(desktop, std::vector<std::string>{"--connect", "hung.test"});
    });
    client->wait_for_text("Connecting");

    client->click("join.solo");
    arrive(*client, "");

    EXPECT_EQ(client->stop(), 0);
}

TEST_F(Joining, APrivateServerAsksForItsPasswordThenGreetsAndTellsItsNotices) {
    ASSERT_EQ(server->stop(), 0);
    write_file(realm / "server.toml", "name = 'Fen'\ngreeting = 'Mind the {wisps}'\nserver-password = 'open sesame'\n");
    server.emplace(realm.path(), std::vector<std::string>{"--testing", "--config", realm / "server.toml"}, address);
    GameClient client{desktop, {"--connect", address}};

    client.fill("join.server_password", "open sesame");
    client.key("Return");
    arrive(client, address);

    EXPECT_TRUE(client.wait_for_text("Mind the {wisps}").shows("Fen"));
    ASSERT_EQ(run({program("leyline-admin"), "--data", realm.path(), "say", "Back in five"}).exit_code, 0);
    client.wait_for_text("From the server: Back in five");
}

TEST_F(Joining, AFailedAttemptLeavesThePlayerWhereTheyWere) {
    ASSERT_EQ(server->stop(), 0);
    GameClient client{desktop};
    const std::string owner = arrive(client, "");

    client.click("hub.join");
    client.click("nearby.by_address");
    client.fill("join.address", "127.0.0.1:port");
    client.key("Return");
    client.wait_for_text("Enter an address such as");
    client.fill("join.address", address);
    client.key("Return");
    client.wait_for_text("The server cannot be reached.");
    client.key("Escape");

    EXPECT_EQ(arrive(client, ""), owner);
}

}  // namespace
}  // namespace leyline::test
