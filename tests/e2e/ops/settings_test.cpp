// Settings and limits, as the running server keeps them.
#include <fmt/format.h>
#include <sstream>

#include "leyline/v1/arcanum/content.pb.h"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

std::string guest_answer(const Realm& realm) { return TestClient{*realm.server}.ask(&Session::sign_in_as_guest); }

std::string newcomer_answer(const Realm& realm, const std::string& name) {
    return TestClient{*realm.server}.ask(&Session::sign_in_with_password, name, "secret", true);
}

class Settings : public testing::Test {
protected:
    Words configure(const std::string& text) {
        write_file(file, text);
        return {"--config", file};
    }

    TempFolder folder;
    std::filesystem::path file = folder / "server.toml";
};

TEST_F(Settings, FlagsOverrideVariablesWhichOverrideTheFile) {
    configure("name = 'file'\ngreeting = 'file'\nthreads = 2\nserver-password = 'hunter2'\ndata = 'realm'");
    const Finished checked =
        run({program("leyline-server"), "--check-config", "--name", "flag", "--no-guests"},
            {{"LEYLINE_CONFIG", file}, {"LEYLINE_NAME", "variable"}, {"LEYLINE_GREETING", "variable"}});
    EXPECT_EQ(checked.exit_code, 0);
    for (const char* line :
         {"--name = flag", "LEYLINE_GREETING = variable", "toml:3: threads = 2", "--guests = false"}) {
        EXPECT_THAT(checked.out, HasSubstr(line));
    }
    EXPECT_THAT(checked.out, Not(HasSubstr("hunter2")));
    EXPECT_FALSE(exists(folder / "realm"));

    const Finished refused = run({program("leyline-server"), "--check-config"}, {{"LEYLINE_THREADS", "many"}});
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.err, HasSubstr("LEYLINE_THREADS: must be a whole number"));
}

TEST_F(Settings, AReloadTakesWhatItCanOrNothing) {
    Realm realm{configure("name = 'Old'")};
    const auto alice = realm.sign_in("Alice");
    const auto welcome = [&realm] { return realm.sign_in("Bob")->session.welcome(); };
    EXPECT_EQ(welcome().name(), "Old");

    configure("name = 'New'\ngreeting = 'Hello'\nthreads = 2");
    realm.reload();
    EXPECT_EQ(welcome().greeting(), "Hello");
    EXPECT_THAT(realm.server->err(), HasSubstr("only a restart changes threads"));

    for (const char* mistake : {"guets = false", "certificate = 'none.crt'\nprivate-key = 'none.key'"}) {
        configure(std::string{"name = 'Newer'\n"} + mistake);
        realm.reload("not reloaded");
        EXPECT_EQ(welcome().name(), "New");
    }
    EXPECT_EQ(alice->ask(&Session::fetch_listing), "ok");
}

TEST_F(Settings, AReloadRenewsTheCertificateAndKeepsConnections) {
    Realm realm{configure("")};
    const auto alice = realm.sign_in("Alice");
    const Realm other;
    configure(fmt::format("certificate = '{0}/server.crt'\nprivate-key = '{0}/server.key'", other.data.string()));
    realm.reload();

    std::string shown;
    client::Endpoint endpoint = trusting_endpoint(*realm.server);
    endpoint.object_to = [&shown](const client::ServerCertificate& it) { return shown = it.fingerprint, ""; };
    EXPECT_EQ(TestClient{endpoint}.ask(&Session::sign_in_as_guest), "ok");
    EXPECT_EQ(other.admin({"status"})["fingerprint"], shown);
    EXPECT_EQ(alice->ask(&Session::fetch_listing), "ok");
}

TEST_F(Settings, AClosedRealmKeepsThoseItHas) {
    Realm realm{configure("")};
    std::ignore = realm.sign_in("Alexandra");
    TestClient guest{*realm.server};
    ASSERT_EQ(guest.ask(&Session::sign_in_as_guest), "ok");

    configure("guests = false\nmax-name-length = 5");
    realm.reload();
    EXPECT_EQ(guest_answer(realm), "guests_not_allowed");
    EXPECT_EQ(newcomer_answer(realm, "Roberta"), "invalid_name");
    EXPECT_EQ(newcomer_answer(realm, "Bob"), "ok");

    configure("registration = false\nmax-name-length = 5");
    realm.reload();
    EXPECT_EQ(newcomer_answer(realm, "Carol"), "registration_closed");
    EXPECT_EQ(guest.ask(&Session::claim_account, "Carol", "secret"), "registration_closed");
    EXPECT_TRUE(realm.sign_in("Alexandra")->session.welcome().no_registration());
}

TEST_F(Settings, TheServersPasswordIsAskedOfEverybodyAndNeverLogged) {
    const Realm realm{configure("server-password = 'open sesame'\nlog-level = 'debug'")};
    TestClient guest{*realm.server};
    EXPECT_EQ(guest.ask(&Session::sign_in_as_guest), "wrong_server_password");
    EXPECT_TRUE(guest.session.welcome().needs_password());
    guest.session.set_server_password("open sesamE");
    EXPECT_EQ(guest.ask(&Session::sign_in_as_guest), "wrong_server_password");
    guest.session.set_server_password("open sesame");
    EXPECT_EQ(guest.ask(&Session::sign_in_as_guest), "ok");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, guest.session.token()),
              "wrong_server_password");
    realm.play("Alice", {"--mode", "arcanum", "--seconds", "0.1", "--server-password", "open sesame"});
    EXPECT_THAT(realm.server->err(), testing::AllOf(Not(HasSubstr("sesam")), Not(HasSubstr(guest.session.token()))));
}

TEST_F(Settings, TheLogCanBeJsonInAFileThatIsRotated) {
    const std::filesystem::path log = folder / "server.log";
    write_file(log, std::string((1 << 20) - 10, 'x'));
    Realm realm{configure("log-format = 'json'\nlog-file = 'server.log'\nlog-file-megabytes = 1")};
    std::ignore = realm.sign_in("\"Al\\ice\" %v {}");
    realm.stop();

    EXPECT_EQ(file_size(folder / "server.1.log"), (1U << 20) - 10);
    std::istringstream lines{read_file(log)};
    Words messages;
    for (std::string line; std::getline(lines, line);) messages.push_back(json::parse(line).at("message"));
    EXPECT_THAT(messages, testing::Contains(HasSubstr("\"Al\\ice\" %v {} signed in")));
    EXPECT_EQ(realm.server->err(), "");
}

TEST_F(Settings, AStockClientPlaysAModdedServer) {
    write_file(
        folder / "mods/arcanum/dear.json",
        "\xEF\xBB\xBF// Dear archers\r\n"
        R"({"towers": [{"id": "archer", "tiers": [{"cost": 123, "damage": 1, "range": 3, "cooldown_seconds": 1},)"
        R"({"cost": 1, "damage": 1, "range": 3, "cooldown_seconds": 1},)"
        R"({"cost": 1, "damage": 1, "range": 3, "cooldown_seconds": 1}]}]})"
        "\r\n\r\n");
    const Realm realm{configure("content = 'mods'")};
    const auto alice = realm.sign_in("Alice");
    ASSERT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");
    v1::arcanum::Content content;
    ASSERT_TRUE(content.ParseFromString(alice->session.match()->rules()->pack().content()));
    EXPECT_EQ(content.towers(0).tiers(0).cost(), 123);
}

TEST(Limits, ConnectionsAreCountedByAddressAndInAll) {
    for (const auto& [flag, reason] :
         {std::pair{"--connections-per-address", "too_many_requests"}, std::pair{"--max-connections", "server_busy"}}) {
        const Realm realm{{flag, "1"}};
        auto first = realm.sign_in("Alice");
        EXPECT_EQ(TestClient{*realm.server}.parting(), reason);
        first.reset();
        EXPECT_TRUE(eventually([&] { return guest_answer(realm) == "ok"; }));
    }
}

TEST(Limits, AnAddressMakesOnlySoManyAccounts) {
    const Realm realm{{"--accounts-per-address", "2"}};
    EXPECT_EQ(newcomer_answer(realm, "Alice"), "ok");
    EXPECT_EQ(guest_answer(realm), "ok");
    EXPECT_EQ(guest_answer(realm), "too_many_requests");
    EXPECT_EQ(newcomer_answer(realm, "Bob"), "too_many_requests");
    EXPECT_EQ(realm.try_password("Alice", "secret"), "ok");
    EXPECT_EQ(realm.query("SELECT count(*) FROM players"), "2");
}

TEST(Limits, WrongPasswordsAreCountedAcrossConnectionsButTokensStillWork) {
    const Realm realm{{"--sign-in-attempts", "1"}};
    const std::string token = realm.sign_in("Alice")->session.token();
    EXPECT_EQ(realm.try_password("Alice", "guess"), "wrong_password");
    EXPECT_EQ(realm.try_password("Alice", "secret"), "too_many_requests");
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, token), "ok");
}

TEST(Limits, ATestingServerLiftsThoseOnAddresses) {
    const Realm realm{
        {"--testing", "--connections-per-address", "1", "--accounts-per-address", "1", "--sign-in-attempts", "1"}};
    const auto alice = realm.sign_in("Alice");
    EXPECT_EQ(realm.try_password("Alice", "guess"), "wrong_password");
    EXPECT_EQ(newcomer_answer(realm, "Bob"), "ok");
}

TEST(Limits, MatchesChatCommandsAndFramesFollowTheirSettings) {
    const Realm realm{
        {"--max-matches", "1", "--max-chat-length", "3", "--commands-per-second", "10", "--max-frame-bytes", "2048"}};
    const auto alice = realm.sign_in("Alice");
    ASSERT_EQ(alice->ask(&Session::start_match, match_options("arcanum")), "ok");
    EXPECT_EQ(realm.sign_in("Bob")->ask(&Session::start_match, match_options("arcanum")), "server_busy");
    EXPECT_EQ(alice->ask(&Session::say, "\u0434\u0430!"), "ok");
    EXPECT_EQ(alice->ask(&Session::say, "four"), "invalid_chat");

    Words answers;
    for (int i = 0; i < 100; ++i) {
        alice->session.match()->send("",
                                     [&](const v1::CommandResult& it) { answers.push_back(it.rejection().name()); });
    }
    alice->until([&] { return answers.size() == 100; });
    EXPECT_THAT(answers, testing::Contains("too_many_requests"));
    alice->session.match()->send(std::string(2048, 'x'), [](const v1::CommandResult&) {});
    EXPECT_EQ(alice->parting(), "frame_too_large");
}

TEST(Tokens, CanBeRevoked) {
    const Realm realm;
    const std::string stolen = realm.sign_in("Alice")->session.token();
    const auto alice = realm.sign_in("Alice");
    const std::string before = alice->session.token();
    ASSERT_EQ(alice->ask(&Session::revoke_tokens), "ok");
    for (const std::string& token : {stolen, before}) {
        EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, token), "invalid_token");
    }
    EXPECT_EQ(TestClient{*realm.server}.ask(&Session::sign_in_with_token, alice->session.token()), "ok");
}

}  // namespace
}  // namespace leyline::test
