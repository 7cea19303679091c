#include "tests/client/visits/friend.hpp"

namespace leyline::test {
namespace {

class InvitedOnly : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<TestClient> knock(const std::string& code) const {
        auto client = std::make_unique<TestClient>(host.endpoint());
        client->session.set_invite(code);
        return client;
    }

    Friend host;
    wire::Invite invite = host.invite();
};

TEST_F(InvitedOnly, NobodyGetsInWithoutTheCodeOfAParty) {
    for (const char* code : {"", "AAAAAA"}) {
        EXPECT_EQ(knock(code)->ask(&Session::sign_in_as_guest), "not_invited");
        EXPECT_EQ(knock(code)->ask(&Session::sign_in_with_password, "Eve", "a long password", true), "not_invited");
        EXPECT_EQ(knock(code)->ask(&Session::sign_in_as_visitor, v1::Profile{}, ""), "not_invited");
    }
    EXPECT_EQ(host.query("SELECT count(*) FROM v_players"), "1");
    EXPECT_EQ(host.visit(invite), "own_invite");
}

TEST_F(InvitedOnly, AnAccountMadeHereOpensWithAnInviteAndOnlyWithOne) {
    const auto mira = knock(invite.code);
    ASSERT_EQ(mira->ask(&Session::sign_in_with_password, "Mira", "a long password", true), "ok");
    const std::string token = mira->session.token();

    EXPECT_EQ(knock("")->ask(&Session::sign_in_with_token, token), "not_invited");
    EXPECT_EQ(knock(invite.code)->ask(&Session::sign_in_with_token, token), "ok");
    EXPECT_EQ(knock(invite.code)->ask(&Session::sign_in_as_visitor, v1::Profile{}, token), "invalid_token");
    EXPECT_EQ(host.query("SELECT count(*) FROM v_visitors"), "0");
}

TEST_F(InvitedOnly, WrongCodesAreCountedByAddressAcrossConnectionsAndAfterSigningIn) {
    const auto inside = knock(invite.code);
    ASSERT_EQ(inside->ask(&Session::sign_in_as_guest), "ok");
    for (int tries = 0; tries < 3; ++tries) EXPECT_EQ(inside->ask(&Session::join_lobby, "AAAAAA"), "unknown_code");
    int refused = 3;
    while (refused < 20 && knock("AAAAAA")->ask(&Session::sign_in_as_guest) == "not_invited") ++refused;

    EXPECT_GE(refused, 10);
    EXPECT_LT(refused, 20);
    EXPECT_EQ(knock(invite.code)->ask(&Session::sign_in_as_guest), "too_many_requests");
    EXPECT_EQ(inside->ask(&Session::watch, invite.code), "too_many_requests");
    EXPECT_EQ(host.await([&](Session::OnReply done) { host.game->go_solo(std::move(done)); }), "ok");
}

TEST_F(InvitedOnly, AnInviteGivesNothingOfTheOwners) {
    ASSERT_EQ(host.ask(&Session::claim_account, "Olga", "a long password"), "ok");
    EXPECT_EQ(knock(invite.code)->ask(&Session::sign_in_with_password, "Olga", "a long password", false),
              "wrong_password");

    const auto visitor = knock(invite.code);
    ASSERT_EQ(visitor->ask(&Session::sign_in_as_visitor, host.session().profile(), ""), "ok");
    EXPECT_EQ(visitor->session.profile().name(), "Olga (2)");
    EXPECT_NE(visitor->session.profile().player_id(), host.session().profile().player_id());
    ASSERT_EQ(visitor->ask(&Session::fetch_listing), "ok");
    EXPECT_EQ(visitor->session.listing().parties_size(), 0);
    EXPECT_EQ(visitor->ask(&Session::note_seat, v1::NoteSeat{}), "no_visitors");
    EXPECT_EQ(visitor->ask(&Session::bring_home, v1::BringHome{}), "no_visitors");
    EXPECT_EQ(visitor->ask(&Session::ask_profile_change, "arcanum", ""), "visiting");
    EXPECT_EQ(visitor->ask(&Session::claim_account, "Eve", "a long password"), "visiting");
    EXPECT_EQ(knock(invite.code)->ask(&Session::sign_in_with_token, visitor->session.token()), "invalid_token");
}

TEST_F(InvitedOnly, ASavedSeatLetsAVisitorBackToFinishItAndNoMore) {
    Friend guest;
    ASSERT_EQ(guest.visit(invite), "ok");
    ASSERT_EQ(guest.ask(&Session::start_match, match_options("arcanum")), "ok");
    ASSERT_EQ(guest.ask(&Session::leave_match, false), "ok");
    host.crash();
    host.launch();

    ASSERT_EQ(guest.visit(invite), "ok");
    EXPECT_EQ(guest.ask(&Session::start_match, match_options("tanabata")), "not_invited");
    EXPECT_EQ(guest.ask(&Session::resume_match, "arcanum"), "ok");
    ASSERT_EQ(guest.ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(guest.visit(invite), "not_invited");
}

}  // namespace
}  // namespace leyline::test
