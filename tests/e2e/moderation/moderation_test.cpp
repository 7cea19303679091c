#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

std::string id_of(const TestClient& player) { return player.session.profile().player_id(); }

v1::Moderate order_for(v1::Moderate::Action action, const TestClient& player) {
    v1::Moderate order;
    order.set_action(action);
    order.set_player_id(id_of(player));
    return order;
}

// Alice and Bob are in a lobby.
class Strangers : public testing::Test {
protected:
    void gather(const Words& flags = {"--testing"}) {
        realm.emplace(flags);
        alice = realm->sign_in("Alice");
        bob = realm->sign_in("Bob");
        v1::CreateLobby lobby;
        *lobby.mutable_options() = match_options("arcanum");
        ASSERT_EQ(alice->ask(&Session::create_lobby, lobby), "ok");
        ASSERT_EQ(bob->ask(&Session::join_lobby, alice->session.party_channel().party().code()), "ok");
    }

    std::string bob_says_and_alice_reports(const std::string& text) {
        EXPECT_EQ(bob->ask(&Session::say, text), "ok");
        const auto& chat = alice->session.party_channel().chat();
        alice->until([&] { return !chat.empty() && chat.back().line.text() == text; });
        v1::ReportPlayer report;
        report.set_player_id(id_of(*bob));
        report.set_line_id(chat.back().line.id());
        report.set_reason("abuse");
        return alice->ask(&Session::report_player, report);
    }

    std::optional<Realm> realm;
    std::unique_ptr<TestClient> alice;
    std::unique_ptr<TestClient> bob;
};

TEST_F(Strangers, AReportIsFollowedFromTheShellToAMuteAndABan) {
    gather();
    EXPECT_EQ(alice->session.moderation().kept().chat, std::chrono::days{30});
    ASSERT_EQ(alice->ask(&Session::say, "hello"), "ok");
    const std::string rude = "=cmd|'; DROP TABLE chat; --\",{0}";
    ASSERT_EQ(bob_says_and_alice_reports(rude), "ok");

    EXPECT_EQ(realm->admin({"chat", "bob"})["chat"].at(0)["text"], rude);
    EXPECT_THAT(run(realm->admin_command({"--csv", "chat"})).out,
                HasSubstr(",Bob,\"'=cmd|'; DROP TABLE chat; --\"\",{0}\"\n"));
    EXPECT_EQ(realm->admin({"reports"})["reports"].at(0)["reporter"], "Alice");
    EXPECT_EQ(realm->admin({"reports", "1"})["context"].size(), 2U);

    EXPECT_EQ(realm->admin({"mute", "bob", "--for", "1h", "--reason", "rude"})["reports_closed"], 1);
    bob->until([&] { return bob->session.moderation().muted(); });
    EXPECT_EQ(bob->ask(&Session::say, "more"), "muted");
    EXPECT_TRUE(realm->admin({"reports"})["reports"].empty());
    realm->admin({"unmute", "bob"});
    EXPECT_EQ(bob->ask(&Session::say, "sorry"), "ok");

    realm->admin({"allow", "alice"});
    EXPECT_THAT(realm->refusal({"ban", "alice", "--report", "1"}), HasSubstr("there is no report 1 about Alice"));
    EXPECT_EQ(realm->admin({"ban", "bob", "--addresses", "--report", "1"})["sent_away"], 1);
    EXPECT_EQ(bob->parting(), "banned");
    EXPECT_EQ(TestClient{*realm->server}.ask(&Session::sign_in_as_guest), "banned");
    EXPECT_EQ(realm->query("SELECT count(*) FROM players; SELECT outcome FROM v_reports; SELECT addresses FROM v_bans"),
              "2\nbanned\n127.0.0.1");
    EXPECT_EQ(realm->query("SELECT group_concat(verb) FROM v_audit"), "mute,unmute,allow,ban");

    realm->admin({"delete", "bob", "--yes"});
    EXPECT_THAT(realm->query(".dump"), Not(HasSubstr("DROP TABLE chat")));
}

TEST_F(Strangers, ChatThatHasExpiredLeavesTheFileAndWithZeroNoneIsKept) {
    gather({"--testing", "--chat-kept", "2s"});
    ASSERT_EQ(bob->ask(&Session::say, "a passing word"), "ok");
    ASSERT_TRUE(eventually([&] { return realm->query("SELECT count(*) FROM chat") == "1"; }));
    ASSERT_TRUE(eventually([&] { return realm->query("SELECT count(*) FROM chat") == "0"; }));
    realm->stop();
    EXPECT_THAT(read_file(realm->data / "leyline.db"), Not(HasSubstr("a passing word")));

    gather({"--testing", "--chat-kept", "0"});
    EXPECT_EQ(bob_says_and_alice_reports("unrecorded"), "ok");
    EXPECT_EQ(realm->query("SELECT count(*) FROM v_reports"), "1");
    EXPECT_THAT(realm->query(".dump") + realm->server->err(), Not(HasSubstr("unrecorded")));
}

TEST_F(Strangers, AnOrdinaryPlayersClientCanDoNothingThatAModeratorCan) {
    gather();
    ASSERT_EQ(bob_says_and_alice_reports("rude"), "ok");
    const auto expect_no_powers = [&] {
        const std::string before = realm->query(".dump");
        EXPECT_EQ(alice->ask(&Session::fetch_reports), "not_a_moderator");
        EXPECT_TRUE(alice->session.moderation().reports().reports().empty());
        for (int action = v1::Moderate::Action_MIN; action <= v1::Moderate::Action_MAX; ++action) {
            v1::Moderate order = order_for(static_cast<v1::Moderate::Action>(action), *bob);
            order.set_report_id(1);
            EXPECT_EQ(alice->ask(&Session::moderate, order), "not_a_moderator") << action;
        }
        EXPECT_EQ(realm->query(".dump"), before);
        EXPECT_EQ(bob->ask(&Session::fetch_listing), "ok");
    };
    expect_no_powers();
    realm->admin({"role", "alice", "moderator"});
    ASSERT_EQ(alice->ask(&Session::fetch_reports), "ok");
    EXPECT_EQ(alice->session.moderation().reports().reports(0).context(0).text(), "rude");
    realm->admin({"role", "alice", "player"});
    expect_no_powers();
}

TEST_F(Strangers, AModeratorMutesKicksAndBansButNotAnotherModerator) {
    gather();
    const auto carol = realm->sign_in("Carol");
    for (const char* name : {"Alice", "Carol"}) realm->admin({"role", name, "moderator"});
    for (const auto action : {v1::Moderate::ACTION_MUTE, v1::Moderate::ACTION_KICK, v1::Moderate::ACTION_BAN}) {
        EXPECT_EQ(alice->ask(&Session::moderate, order_for(action, *carol)), "protected_player");
    }
    ASSERT_EQ(alice->ask(&Session::moderate, order_for(v1::Moderate::ACTION_MUTE, *bob)), "ok");
    EXPECT_EQ(bob->ask(&Session::say, "hello"), "muted");
    ASSERT_EQ(alice->ask(&Session::moderate, order_for(v1::Moderate::ACTION_KICK, *bob)), "ok");
    EXPECT_EQ(bob->parting(), "kicked");

    bob = realm->sign_in("Bob");
    EXPECT_TRUE(bob->session.moderation().muted());
    const auto second_account = realm->sign_in("Bobby");
    v1::Moderate ban = order_for(v1::Moderate::ACTION_BAN, *bob);
    ban.set_addresses(true);
    ASSERT_EQ(alice->ask(&Session::moderate, ban), "ok");
    EXPECT_EQ(bob->parting(), "banned");
    EXPECT_EQ(second_account->parting(), "banned");
    EXPECT_EQ(carol->ask(&Session::fetch_reports), "ok");
    EXPECT_EQ(realm->query("SELECT group_concat(verb) FROM v_audit WHERE actor = 'moderator:Alice'"), "mute,kick,ban");
}

TEST_F(Strangers, AStopRefusesNewMatchesReachesLateArrivalsAndCanBeCalledOff) {
    gather();
    realm->admin({"stop", "--in", "10m", "--reason", "upgrade"});
    const auto late = realm->sign_in("Late");
    EXPECT_GT(late->session.moderation().stops_in(), std::chrono::minutes{8});
    EXPECT_EQ(late->session.moderation().stop_reason(), "upgrade");
    EXPECT_TRUE(late->session.take_notices().empty());
    EXPECT_EQ(late->ask(&Session::start_match, match_options("arcanum")), "server_stopping");
    EXPECT_EQ(alice->ask(&Session::set_ready, true), "server_stopping");
    EXPECT_TRUE(alice->session.moderation().stops_in());

    realm->admin({"stop", "--cancel"});
    EXPECT_EQ(late->ask(&Session::start_match, match_options("arcanum")), "ok");
    EXPECT_FALSE(late->session.moderation().stops_in());
    EXPECT_THAT(realm->refusal({"stop", "--cancel"}), HasSubstr("no stop is set"));

    realm->admin({"stop", "--in", "1s"});
    EXPECT_EQ(late->parting(), "server_stopping");
    EXPECT_EQ(realm->server->wait(), 0);
    EXPECT_EQ(realm->query("SELECT name FROM v_runs WHERE resumable; SELECT count(*) FROM v_audit"), "Late\n3");
}

TEST_F(Strangers, ARenamedPlayerSpeaksAndSignsInUnderTheNewName) {
    gather();
    EXPECT_THAT(realm->refusal({"rename", "bob", "A1ice"}), HasSubstr("already a player called Alice"));
    realm->admin({"rename", "bob", "Robert"});
    ASSERT_EQ(bob->ask(&Session::say, "hello"), "ok");
    EXPECT_EQ(bob->session.profile().name(), "Robert");
    EXPECT_EQ(bob->session.party_channel().chat().back().line.name(), "Robert");
    EXPECT_EQ(realm->try_password("Bob", "secret"), "unknown_account");
    EXPECT_EQ(realm->try_password("Robert", "secret"), "ok");
}

TEST(AllowList, LetsInOnlyThoseWhoWereAddedOrAllowed) {
    Realm realm;
    std::ignore = realm.sign_in("Old");
    realm.stop();
    const std::string password = realm.admin({"add-player", "Friend"})["password"];
    realm.start({"--testing", "--allow-list"});
    EXPECT_EQ(realm.try_password("Friend", password), "ok");
    EXPECT_EQ(realm.try_password("Old", "secret"), "not_on_allow_list");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_as_guest), "not_on_allow_list");
    EXPECT_EQ(realm.query("SELECT count(*) FROM players"), "2");

    realm.admin({"allow", "old"});
    const auto old = realm.sign_in("Old");
    realm.admin({"disallow", "old"});
    EXPECT_EQ(old->parting(), "not_on_allow_list");
}

TEST(Restore, RevivesNoRoleNameOrPasswordAndLiftsNoMute) {
    Realm realm;
    const auto alice = realm.sign_in("Alice");
    realm.admin({"role", "alice", "moderator"});
    realm.admin({"backup", realm.folder / "backup.db"});
    realm.admin({"role", "alice", "player"});
    realm.admin({"mute", "alice"});
    realm.admin({"rename", "alice", "Alicia"});
    ASSERT_EQ(alice->ask(&Session::change_password, "secret", "newer"), "ok");
    realm.stop();
    realm.admin({"restore", realm.folder / "backup.db", "--yes"});
    realm.start();
    EXPECT_EQ(realm.query("SELECT count(*) FROM v_roles; SELECT name FROM v_mutes"), "0\nAlicia");
    EXPECT_EQ(realm.try_password("Alicia", "newer"), "ok");
}

TEST(OwnAccount, AResetPasswordMustBeChangedBeforeAnythingElse) {
    const Realm realm;
    std::ignore = realm.sign_in("Alice");
    realm.admin({"reset-password", "alice", "--password", "secret"});
    const auto alice = realm.sign_in("Alice");
    const std::string old_token = alice->session.token();
    EXPECT_TRUE(alice->session.moderation().standing().must_change_password());
    EXPECT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "must_change_password");
    EXPECT_EQ(alice->ask(&Session::change_password, "secret", "secret"), "invalid_password");
    EXPECT_EQ(alice->ask(&Session::change_password, "wrong", "mine"), "wrong_password");
    ASSERT_EQ(alice->ask(&Session::change_password, "secret", "mine"), "ok");
    EXPECT_FALSE(alice->session.moderation().standing().must_change_password());
    EXPECT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");

    EXPECT_EQ(realm.try_password("Alice", "secret"), "wrong_password");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, old_token), "invalid_token");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, alice->session.token()), "ok");
    EXPECT_EQ(realm.try_password("Alice", "mine"), "ok");
}

TEST_F(Strangers, AnOwnExportHoldsNothingOfOthersAndNoSecretAndImportsWithoutARole) {
    gather();
    ASSERT_EQ(bob_says_and_alice_reports("my own line"), "ok");
    ASSERT_EQ(alice->ask(&Session::say, "her line"), "ok");
    ASSERT_EQ(alice->ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(bob->ask(&Session::set_ready, true), "ok");
    realm->admin({"role", "bob", "moderator"});
    realm->admin({"grant", "bob", "coins", "7"});
    ASSERT_EQ(bob->ask(&Session::export_account), "ok");
    const std::string text = bob->session.take_export();
    EXPECT_THAT(text, HasSubstr("my own line"));
    for (const std::string& withheld : Words{"her line", "abuse", "Alice", "argon2", "moderator", id_of(*alice)}) {
        EXPECT_THAT(text, Not(HasSubstr(withheld)));
    }
    json file = json::parse(text);
    EXPECT_EQ(file["tables"]["runs"].at(0)["setup"]["base64"], "");
    EXPECT_FALSE(file["tables"].contains("checkpoints"));

    const Realm elsewhere;
    const std::string path = elsewhere.folder / "bob.json";
    file["tables"]["roles"] = json::array({{{"player_id", id_of(*bob)}, {"role", "moderator"}}});
    write_file(path, file.dump());
    EXPECT_THAT(elsewhere.refusal({"import", path}), HasSubstr("roles is not among a player's tables"));
    write_file(path, text);
    elsewhere.admin({"import", path});
    EXPECT_EQ(elsewhere.query("SELECT name, coins FROM v_players; SELECT * FROM v_roles; SELECT * FROM v_chat"),
              "Bob|7");
    EXPECT_EQ(elsewhere.admin({"check"})["ok"], true);
}

TEST_F(Strangers, APlayerDeletesTheirOwnAccountWithItsPassword) {
    gather();
    ASSERT_EQ(bob_says_and_alice_reports("parting words"), "ok");
    EXPECT_EQ(bob->ask(&Session::delete_account, "secret"), "already_in_match");
    ASSERT_EQ(bob->ask(&Session::leave_match, false), "ok");
    EXPECT_EQ(bob->ask(&Session::delete_account, "wrong"), "wrong_password");
    ASSERT_EQ(bob->ask(&Session::delete_account, "secret"), "ok");
    EXPECT_EQ(bob->parting(), "account_deleted");
    ASSERT_TRUE(eventually([&] { return realm->query("SELECT name FROM players") == "Alice"; }));
    EXPECT_THAT(realm->query(".dump"), Not(HasSubstr("parting words")));
    EXPECT_EQ(realm->query("SELECT actor, verb FROM v_audit"), "player:Bob|delete");
}

}  // namespace
}  // namespace leyline::test
