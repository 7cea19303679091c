#include <gmock/gmock.h>

#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using client::Session;
using testing::HasSubstr;
using testing::Not;

class Accounts : public testing::Test {
protected:
    std::string sign_in(const std::string& name, const std::string& password, bool create) {
        return TestClient{server}.ask(&Session::sign_in_with_password, name, password, create);
    }

    TempFolder data;
    ServerProcess server{data.path(), {"--log-level", "debug", "--threads", "2"}};
};

TEST_F(Accounts, AGuestComesBackWithItsTokenAndMayTakeAName) {
    TestClient first{server};
    ASSERT_EQ(first.ask(&Session::sign_in_as_guest), "ok");
    const std::string player = first.session.profile().player_id();
    EXPECT_TRUE(first.session.profile().guest());

    TestClient again{server};
    ASSERT_EQ(again.ask(&Session::sign_in_with_token, first.session.token()), "ok");
    ASSERT_EQ(again.ask(&Session::claim_account, "Ёжик Щука", "пароль"), "ok");
    EXPECT_FALSE(again.session.profile().guest());
    EXPECT_EQ(again.ask(&Session::claim_account, "Another", "secret"), "not_a_guest");

    TestClient named{server};
    ASSERT_EQ(named.ask(&Session::sign_in_with_password, "ёжик щука", "пароль", false), "ok");
    EXPECT_EQ(named.session.profile().player_id(), player);
    EXPECT_EQ(sql(data / "leyline.db", "SELECT name, guest FROM v_players"), "Ёжик Щука|0");
}

TEST(ServerPassword, IsTheSameHoweverItsAccentsArrive) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--server-password", "caf\u00e9"}};
    TestClient guest{server};
    guest.session.set_server_password("cafe\u0301");
    EXPECT_EQ(guest.ask(&Session::sign_in_as_guest), "ok");
}

TEST_F(Accounts, EachWayOfFailingToSignInIsNamedAndChangesNothing) {
    ASSERT_EQ(sign_in("Coco", "secret", true), "ok");
    const std::string before = sql(data / "leyline.db", ".dump");

    EXPECT_EQ(sign_in("Coco", "guess", true), "wrong_password");
    EXPECT_EQ(sign_in("Nobody", "secret", false), "unknown_account");
    EXPECT_EQ(sign_in("Сосо", "secret", true), "name_taken");
    EXPECT_EQ(sign_in("Co\x1b[2Jco", "secret", true), "invalid_name");
    EXPECT_EQ(sign_in("Admin", "secret", true), "name_taken");
    EXPECT_EQ(sign_in("Guest 1234", "secret", true), "name_taken");
    EXPECT_EQ(sign_in("\u2800", "secret", true), "invalid_name");
    EXPECT_EQ(sign_in("Bob", "", true), "invalid_password");
    EXPECT_EQ(TestClient{server}.ask(&Session::sign_in_with_token, "made up"), "invalid_token");
    EXPECT_EQ(sql(data / "leyline.db", ".dump"), before);
}

TEST_F(Accounts, GuessingEndsTheConnection) {
    TestClient guesser{server};
    for (int i = 0; i < 5; ++i) EXPECT_EQ(guesser.ask(&Session::sign_in_with_token, "guess"), "invalid_token");
    EXPECT_EQ(guesser.parting(), "too_many_requests");
}

TEST_F(Accounts, NoSecretIsStoredOrLogged) {
    TestClient client{server};
    ASSERT_EQ(client.ask(&Session::sign_in_with_password, "Robert'); DROP--", "hunter2!", true), "ok");
    const std::string everything = sql(data / "leyline.db", ".dump") + server.err();

    EXPECT_THAT(everything, HasSubstr("$argon2id$"));
    EXPECT_THAT(everything, Not(HasSubstr("hunter2!")));
    EXPECT_THAT(everything, Not(HasSubstr(client.session.token())));
    EXPECT_EQ(sql(data / "leyline.db", "SELECT name FROM v_players"), "Robert'); DROP--");
}

TEST_F(Accounts, ASecondSignInTakesOverTheRunAndTellsTheFirstWhy) {
    TestClient first{server};
    ASSERT_EQ(first.ask(&Session::sign_in_as_guest), "ok");
    ASSERT_EQ(first.ask(&Session::start_match, match_options("arcanum")), "ok");

    TestClient second{server};
    ASSERT_EQ(second.ask(&Session::sign_in_with_token, first.session.token()), "ok");
    ASSERT_EQ(second.ask(&Session::resume_match, "arcanum"), "ok");

    EXPECT_EQ(second.session.match()->joined().run_id(), first.session.match()->joined().run_id());
    EXPECT_EQ(first.parting(), "signed_in_elsewhere");
    EXPECT_EQ(second.ask(&Session::leave_match, false), "ok");
    EXPECT_TRUE(second.session.match()->ended()->saved());
}

TEST_F(Accounts, RequestsOutOfTurnAreNamed) {
    TestClient client{server};
    ASSERT_EQ(client.ask(&Session::sign_in_as_guest), "ok");
    EXPECT_EQ(client.ask(&Session::sign_in_as_guest), "already_signed_in");
    EXPECT_EQ(client.ask(&Session::leave_match, false), "not_in_match");
    EXPECT_EQ(client.ask(&Session::resume_match, "arcanum"), "no_saved_run");
    EXPECT_EQ(client.ask(&Session::start_match, match_options("chess")), "unknown_mode");
    ASSERT_EQ(client.ask(&Session::start_match, match_options("arcanum")), "ok");
    EXPECT_EQ(client.ask(&Session::start_match, match_options("arcanum")), "already_in_match");
}

}  // namespace
}  // namespace leyline::test
