#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

// The parameter says whether the server is running.
class AdminEitherWay : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        token = realm.sign_in("Alice")->session.token();
        std::ignore = realm.sign_in("=Bob, \"B\"");
        if (!GetParam()) realm.stop();
    }

    void ensure_running() {
        if (!realm.server->running()) realm.start();
    }

    Realm realm;
    std::string token;
};

INSTANTIATE_TEST_SUITE_P(, AdminEitherWay, testing::Bool(),
                         [](const auto& which) { return which.param ? "Running" : "Stopped"; });

TEST_P(AdminEitherWay, ListsPlayersAsATableJsonOrCsv) {
    EXPECT_EQ(realm.admin({"status"})["running"], GetParam());
    EXPECT_EQ(realm.admin({"status"})["players"], 2);
    EXPECT_EQ(realm.admin({"players", "--search", "LIC"})["players"].size(), 1U);
    EXPECT_THAT(run(realm.admin_command({"players"})).out, testing::ContainsRegex("\nAlice +0 +0 +no"));
    EXPECT_THAT(run(realm.admin_command({"--csv", "players"})).out,
                testing::AllOf(testing::StartsWith("name,essence,coins,"), HasSubstr("\n\"'=Bob, \"\"B\"\"\",0,0,")));
    EXPECT_THAT(realm.refusal({"show", "'; DROP TABLE players; --\x1b"}), HasSubstr("DROP TABLE players; --\\u001b"));
}

TEST_P(AdminEitherWay, GrantsGoThroughTheLedgerAndTheAuditTable) {
    EXPECT_EQ(realm.admin({"grant", "ALICE", "coins", "50", "--reason", "sorry"})["coins"], 50);
    EXPECT_EQ(realm.admin({"grant", "alice", "coins", "-20"})["coins"], 30);
    EXPECT_THAT(realm.refusal({"grant", "alice", "coins", "-31"}), HasSubstr("Alice has only 30 coins"));
    EXPECT_THAT(realm.refusal({"grant", "alice", "gold", "1"}, 2), HasSubstr("gold"));
    EXPECT_EQ(realm.query("SELECT amount, reason FROM v_ledger"), "50|admin:sorry\n-20|admin");
    EXPECT_EQ(realm.query("SELECT verb, name, detail FROM v_audit"),
              "grant|Alice|+50 coins (admin:sorry)\ngrant|Alice|-20 coins (admin)");
    EXPECT_EQ(realm.admin({"show", "alice"})["ledger"].size(), 2U);
    EXPECT_EQ(realm.admin({"audit", "--limit", "1"})["audit"].at(0)["detail"], "-20 coins (admin)");
}

TEST_P(AdminEitherWay, ABanHoldsUntilItIsLifted) {
    realm.admin({"ban", "alice", "--for", "2h", "--reason", "rude"});
    EXPECT_EQ(realm.admin({"show", "alice"})["banned"], true);
    EXPECT_EQ(realm.admin({"bans"})["bans"].at(0)["reason"], "rude");
    ensure_running();
    EXPECT_EQ(realm.try_password("Alice", "secret"), "banned");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, token), "banned");
    realm.admin({"unban", "alice"});
    EXPECT_EQ(realm.try_password("Alice", "secret"), "ok");
    EXPECT_THAT(realm.refusal({"unban", "alice"}), HasSubstr("Alice has no ban"));
}

TEST_P(AdminEitherWay, AResetPasswordEndsTheOldOneAndItsTokens) {
    const std::string password = realm.admin({"reset-password", "alice"})["password"];
    ensure_running();
    EXPECT_EQ(realm.try_password("Alice", "secret"), "wrong_password");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, token), "invalid_token");
    EXPECT_EQ(realm.try_password("Alice", password), "ok");
    EXPECT_THAT(realm.query(".dump") + realm.server->err(), Not(HasSubstr(password)));
}

TEST_P(AdminEitherWay, DeletingAsksFirst) {
    const auto answering = [this](const std::string& answer) {
        Words command = realm.admin_command({"delete", "alice"});
        command.insert(command.begin(), {"sh", "-c", "echo " + answer + " | \"$@\"", "sh"});
        return run(command);
    };
    EXPECT_THAT(realm.refusal({"delete", "alice"}), HasSubstr("Delete Alice (0 essence, 0 coins)"));
    EXPECT_EQ(answering("n").exit_code, 1);
    EXPECT_EQ(realm.query("SELECT count(*) FROM players"), "2");
    EXPECT_EQ(answering("y").exit_code, 0);
    EXPECT_EQ(realm.query("SELECT count(*) FROM players"), "1");
    EXPECT_EQ(realm.query("SELECT verb, name FROM v_audit"), "delete|Alice");
}

TEST(Admin, ReachesThoseWhoAreOnline) {
    Realm realm;
    EXPECT_EQ(status(realm.data / "admin.sock").permissions(), std::filesystem::perms{0600});
    const auto alice = realm.sign_in("Alice");
    ASSERT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");
    const json online = realm.admin({"players", "--online"})["players"].at(0);
    EXPECT_EQ(online["address"], "127.0.0.1");
    EXPECT_EQ(online["mode"], "arcanum");

    realm.admin({"grant", "alice", "essence", "9"});
    alice->until([&] { return alice->session.profile().essence() == 9; });
    EXPECT_EQ(realm.admin({"say", "Restart at noon"})["told"], 1);
    alice->until([&] { return alice->session.take_notices() == Words{"Restart at noon"}; });

    realm.admin({"kick", "alice", "--reason", "idle"});
    EXPECT_EQ(alice->parting(), "kicked");
    EXPECT_THAT(alice->session.failure().detail(), HasSubstr("idle"));
    EXPECT_THAT(realm.refusal({"kick", "alice"}), HasSubstr("Alice is not online"));
    const auto back = realm.sign_in("Alice");
    EXPECT_EQ(back->ask(&Session::resume_match, "arcanum"), "ok");

    realm.admin({"ban", "--address", "127.0.0.0/8"});
    EXPECT_EQ(back->parting(), "banned");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_as_guest), "banned");
    realm.stop();
    EXPECT_THAT(realm.refusal({"say", "hello"}), HasSubstr("the server is not running"));
}

TEST(Admin, DeletingOneOfAPartyLeavesTheOthersPlaying) {
    const Realm realm;
    const auto alice = realm.sign_in("Alice");
    const auto bob = realm.sign_in("Bob");
    v1::CreateLobby lobby;
    *lobby.mutable_options() = match_options("arcanum");
    ASSERT_EQ(alice->ask(&Session::create_lobby, lobby), "ok");
    ASSERT_EQ(bob->ask(&Session::join_lobby, alice->session.party_channel().party().code()), "ok");
    ASSERT_EQ(alice->ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(bob->ask(&Session::set_ready, true), "ok");

    const Realm elsewhere;
    realm.admin({"export", "alice", realm.folder / "alice.json"});
    elsewhere.admin({"import", realm.folder / "alice.json"});
    EXPECT_EQ(elsewhere.query("SELECT name, outcome, resumable FROM v_runs"), "Alice|abandoned|0");

    realm.admin({"delete", "alice", "--yes"});
    EXPECT_EQ(alice->parting(), "kicked");
    ASSERT_EQ(bob->ask(&Session::leave_match, false), "ok");
    EXPECT_EQ(bob->ask(&Session::resume_match, "arcanum"), "ok");
    EXPECT_EQ(realm.admin({"check"})["ok"], true);
}

TEST(Admin, WorksAfterACrashAndOnALongPathButMakesNoRealm) {
    Realm realm;
    realm.server.reset();
    EXPECT_EQ(realm.admin({"status"})["running"], false);
    realm.data = realm.folder / std::string(200, 'd');
    EXPECT_THAT(realm.refusal({"status"}), HasSubstr("there is no realm in"));
    EXPECT_FALSE(exists(realm.data));
    realm.start();
    EXPECT_EQ(realm.admin({"status"})["running"], true);
}

}  // namespace
}  // namespace leyline::test
