#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "tests/client/visits/friend.hpp"

namespace leyline::test {
namespace {

void grant(Friend& player, const std::string& currency, int amount) {
    std::ignore = player.query("INSERT INTO ledger (player_id, currency, amount, reason) SELECT id, '" + currency +
                               "', " + std::to_string(amount) + ", 'gift' FROM players");
    player.launch();
}

TEST(Visiting, BothWinTogetherAndEachFindsTheEssenceAtHome) {
    Friend host;
    Friend guest;
    grant(guest, "essence", 40);
    const wire::Invite invite = host.invite();
    ASSERT_EQ(guest.visit(invite), "ok");
    EXPECT_EQ(guest.session().profile().name(), "Warden (2)");
    EXPECT_EQ(guest.session().profile().essence(), 40);

    ASSERT_EQ(guest.ask(&Session::ask_profile_change, "arcanum", arcanum::buy_rune_request("pierce")), "ok");
    EXPECT_EQ(guest.session().profile().essence(), 20);
    guest.settle();
    EXPECT_EQ(host.query("SELECT instr(profile, CAST('pierce' AS BLOB)) > 0 FROM visitors"), "1");

    ASSERT_EQ(guest.ask(&Session::join_lobby, invite.code), "ok");
    ASSERT_EQ(host.ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(guest.ask(&Session::set_ready, true), "ok");
    host.until([&] { return host.session().match() != nullptr; });
    host.call_wave();
    guest.call_wave();
    guest.until([&] { return guest.session().profile().essence() >= 35; });
    ASSERT_EQ(guest.ask(&Session::leave_match, true), "ok");
    guest.settle();

    EXPECT_EQ(guest.query(kStarsPaid), "15");
    const std::string earned = std::to_string(guest.session().profile().essence() - 20);
    EXPECT_EQ(guest.query("SELECT host_name, address, mode, essence, trimmed FROM v_visits"),
              "Warden|" + to_string(invite.address) + "|arcanum|" + earned + "|0");
    EXPECT_FALSE(guest.game->visiting()->take_trimmed());
    EXPECT_GE(guest.session().match()->payments().size(), 3);

    EXPECT_EQ(host.query(kStarsPaid), "15");
    EXPECT_EQ(host.query("SELECT name FROM v_ledger UNION SELECT name FROM v_unlocks"), "Warden");
    EXPECT_EQ(host.query("SELECT DISTINCT practice FROM v_runs"), "1");
    EXPECT_EQ(host.query("SELECT name, own_name, waiting FROM v_visitors"), "Warden (2)|Warden|0");

    // The host's copy has the win for the next match, but opens no map for a party by it.
    const std::string next_map = guest.query("SELECT item FROM v_unlocks WHERE kind = 'map'");
    ASSERT_EQ(guest.ask(&Session::start_match, match_options("arcanum", next_map)), "ok");
    ASSERT_EQ(guest.ask(&Session::leave_match, true), "ok");
    std::ignore = host.query("DELETE FROM unlocks; DELETE FROM arcanum_records");
    v1::CreateLobby lobby;
    *lobby.mutable_options() = match_options("arcanum", next_map);
    EXPECT_EQ(guest.ask(&Session::create_lobby, lobby), "arcanum.map_locked");

    ASSERT_EQ(guest.await([&](Session::OnReply done) { guest.game->go_solo(std::move(done)); }), "ok");
    EXPECT_EQ(std::to_string(guest.session().profile().essence() - 20), earned);
    EXPECT_EQ(guest.game->visiting(), nullptr);
}

TEST(Visiting, WhatAHostsPackPaysBeyondTheRulesOfHomeIsLeftOutAndTold) {
    Friend host{500};
    Friend guest;
    ASSERT_EQ(guest.visit(host.invite()), "ok");
    ASSERT_EQ(guest.ask(&Session::start_match, match_options("arcanum")), "ok");
    guest.call_wave();
    guest.until([&] { return guest.game->visiting()->take_trimmed(); });
    EXPECT_EQ(guest.query(kStarsPaid), "15");
}

TEST(Visiting, TackleBoughtOnTheHostsLakeIsPaidForAndKeptAtHome) {
    Friend host;
    Friend guest;
    grant(guest, "coins", 600);
    ASSERT_EQ(guest.visit(host.invite()), "ok");
    ASSERT_EQ(guest.ask(&Session::start_match, match_options("fishing")), "ok");
    guest.session().match()->send(fishing::shop_command(fishing::ShopAction::Buy, "glass"), nullptr);
    guest.until([&] { return guest.session().profile().coins() == 100; });
    EXPECT_EQ(guest.query("SELECT rod FROM fishing_anglers"), "glass");
    EXPECT_EQ(host.query("SELECT count(*) FROM v_ledger"), "0");
}

TEST(Visiting, ADedicatedServerKeepsItsOwnProfiles) {
    const TempFolder folder;
    const ServerProcess server{folder / "data"};
    Friend guest;
    grant(guest, "essence", 40);
    wire::Invite invite{wire::parse_address(server.address()), "", std::string(64, '0')};
    EXPECT_EQ(guest.visit(invite), "invite_certificate");
    invite.fingerprint = guest.game->last_certificate().fingerprint;

    ASSERT_EQ(guest.visit(invite), "ok");
    EXPECT_EQ(guest.game->visited(), invite);
    EXPECT_EQ(guest.game->visiting(), nullptr);
    EXPECT_EQ(guest.session().profile().essence(), 0);
    EXPECT_EQ(guest.ask(&Session::bring_home, v1::BringHome{}), "no_visitors");
    EXPECT_EQ(TestClient{server}.ask(&Session::sign_in_as_visitor, v1::Profile{}, ""), "no_visitors");
}

enum class Step { BeforeItIsHome, BeforeItIsConfirmed, AfterItIsConfirmed };

// The second is whether the host crashes, or else the visitor.
class CrashOnAVisit : public testing::TestWithParam<std::tuple<Step, bool>> {
protected:
    // A stopped server holds the exchange at the step before its own.
    void win_as_far_as(Step step) {
        ASSERT_EQ(guest.ask(&Session::start_match, match_options("arcanum")), "ok");
        guest.settle();
        guest.server->signal(SIGSTOP);
        guest.call_wave();
        guest.until([&] { return host.query("SELECT waiting > 0 FROM v_visitors") == "1"; });
        // With no seat left, only the earnings let the visitor back in.
        if (step != Step::AfterItIsConfirmed) {
            ASSERT_EQ(guest.ask(&Session::leave_match, true), "ok");
            ASSERT_EQ(guest.ask(&Session::fetch_listing), "ok");
        }
        if (step == Step::BeforeItIsHome) return;
        if (step == Step::BeforeItIsConfirmed) host.server->signal(SIGSTOP);
        guest.server->signal(SIGCONT);
        guest.until([&] { return guest.session().profile().essence() >= 15; });
        // The visit itself is not settled while the match lasts, since the host has yet to be told the new profile.
        if (step == Step::AfterItIsConfirmed)
            guest.until([&] { return host.query("SELECT waiting FROM v_visitors") == "0"; });
    }

    Friend host;
    Friend guest;
};

TEST_P(CrashOnAVisit, LosesNothingAndPaysNothingTwice) {
    const auto [step, host_crashes] = GetParam();
    const wire::Invite invite = host.invite();
    ASSERT_EQ(guest.visit(invite), "ok");
    win_as_far_as(step);

    (host_crashes ? host : guest).crash();
    (host_crashes ? guest : host).server->signal(SIGCONT);
    (host_crashes ? host : guest).launch();
    const auto come_back = [&, reconnects = host_crashes](Session::OnReply done) {
        reconnects ? guest.game->reconnect(std::move(done)) : guest.game->visit(invite, std::move(done));
    };
    ASSERT_EQ(guest.await(come_back), "ok");
    guest.settle();

    EXPECT_EQ(guest.query(kStarsPaid), "15");
    EXPECT_EQ(guest.query("SELECT essence = (SELECT sum(amount) FROM ledger), trimmed FROM v_visits"), "1|0");
    EXPECT_EQ(host.query("SELECT name, waiting FROM v_visitors"), "Warden (2)|0");
    EXPECT_EQ(host.query("SELECT count(*) FROM v_ledger"), "0");
}

INSTANTIATE_TEST_SUITE_P(AtEachStep, CrashOnAVisit,
                         testing::Combine(testing::Values(Step::BeforeItIsHome, Step::BeforeItIsConfirmed,
                                                          Step::AfterItIsConfirmed),
                                          testing::Bool()));

}  // namespace
}  // namespace leyline::test
