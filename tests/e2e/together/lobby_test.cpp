#include <gmock/gmock.h>

#include "shared/core/text.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {
namespace {

using client::Session;

constexpr Tile kFirstPlot{5, 2};

class Lobby : public testing::Test {
protected:
    Lobby() {
        EXPECT_EQ(ann.ask(&Session::sign_in_with_password, "Ann", "secret", true), "ok");
        EXPECT_EQ(bob.ask(&Session::sign_in_with_password, "Bob", "secret", true), "ok");
        EXPECT_EQ(eve.ask(&Session::sign_in_as_guest), "ok");
    }

    std::string host(bool listed, const v1::MatchOptions& options = match_options("arcanum")) {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = options;
        lobby.set_listed(listed);
        lobby.set_max_players(2);
        return ann.ask(&Session::create_lobby, lobby);
    }

    [[nodiscard]] const v1::Party& party() const { return ann.session.party_channel().party(); }

    void start_together(bool listed) {
        ASSERT_EQ(host(listed), "ok");
        ASSERT_EQ(bob.ask(&Session::join_lobby, party().code()), "ok");
        ASSERT_EQ(bob.ask(&Session::set_ready, true), "ok");
        ASSERT_EQ(ann.ask(&Session::set_ready, true), "ok");
        bob.until([this] { return bob.session.match() != nullptr; });
    }

    static std::string verdict_on(TestClient& player, const arcanum::pb::Command& command) {
        const v1::CommandResult result = player.command(command.SerializeAsString());
        return result.has_rejection() ? result.rejection().name() : "ok";
    }

    TempFolder data;
    ServerProcess server{data.path(), {"--testing", "--threads", "2"}};
    TestClient ann{server};
    TestClient bob{server};
    TestClient eve{server};
};

TEST_F(Lobby, APublicOneIsListedWithWhoIsOnlineAndStartsWhenAllAreReady) {
    ASSERT_EQ(host(true), "ok");
    ASSERT_EQ(bob.ask(&Session::fetch_listing), "ok");
    const v1::Listing& listing = bob.session.listing();
    ASSERT_EQ(listing.parties_size(), 1);
    EXPECT_EQ(listing.parties(0).members(0).name(), "Ann");
    EXPECT_EQ(listing.online_count(), 3U);

    ASSERT_EQ(bob.ask(&Session::join_lobby, listing.parties(0).code()), "ok");
    EXPECT_EQ(eve.ask(&Session::join_lobby, party().code()), "lobby_full");
    ASSERT_EQ(ann.ask(&Session::set_ready, true), "ok");
    EXPECT_EQ(ann.session.match(), nullptr);
    ASSERT_EQ(bob.ask(&Session::set_ready, true), "ok");
    EXPECT_EQ(bob.session.match()->joined().seat(), 1U);
    ann.until([this] { return party().started(); });
    EXPECT_EQ(ann.session.match()->joined().run_id(), bob.session.match()->joined().run_id());
}

TEST_F(Lobby, NobodyEntersAPrivateMatchWithoutItsCode) {
    start_together(false);
    ASSERT_EQ(eve.ask(&Session::fetch_listing), "ok");
    EXPECT_EQ(eve.session.listing().parties_size(), 0);
    EXPECT_EQ(eve.ask(&Session::join_lobby, ""), "unknown_code");
    EXPECT_EQ(eve.ask(&Session::watch, ann.session.match()->joined().run_id()), "unknown_code");
    EXPECT_EQ(eve.ask(&Session::resume_match, "arcanum"), "no_saved_run");
    EXPECT_EQ(eve.ask(&Session::join_lobby, party().code()), "lobby_full");
    EXPECT_EQ(eve.ask(&Session::watch, " " + ascii_lower(party().code())), "ok");
}

TEST_F(Lobby, CodesCannotBeTriedQuickly) {
    std::string answer;
    for (int i = 0; i < 100 && answer != "too_many_requests"; ++i) answer = eve.ask(&Session::watch, "OOOOOO");
    EXPECT_EQ(answer, "too_many_requests");
}

// A52
TEST_F(Lobby, NobodySellsAnothersTowerAndASpectatorCannotAct) {
    start_together(true);
    ASSERT_EQ(eve.ask(&Session::watch, party().code()), "ok");
    ASSERT_EQ(verdict_on(ann, arcanum::build_command(kFirstPlot, "archer")), "ok");

    EXPECT_EQ(verdict_on(bob, arcanum::sell_command(kFirstPlot)), "arcanum.not_yours");
    EXPECT_EQ(verdict_on(eve, arcanum::sell_command(kFirstPlot)), "spectating");
    EXPECT_EQ(verdict_on(eve, arcanum::pause_command(true)), "spectating");
    EXPECT_EQ(eve.ask(&Session::say, "boo"), "spectating");
    EXPECT_EQ(eve.ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(verdict_on(ann, arcanum::sell_command(kFirstPlot)), "ok");
}

// A52
TEST_F(Lobby, TheHostsUnlocksDecideWhatIsOnOffer) {
    EXPECT_EQ(host(true, match_options("arcanum", "obsidian_keep")), "arcanum.map_locked");
}

TEST_F(Lobby, TheNextHostsWhenTheHostLeavesAndAnEmptyOneIsGone) {
    ASSERT_EQ(host(true), "ok");
    const std::string code = party().code();
    ASSERT_EQ(bob.ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(bob.ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(ann.ask(&Session::leave_match, false), "ok");

    const v1::Party& left = bob.session.party_channel().party();
    bob.until([&] { return left.members_size() == 1; });
    EXPECT_EQ(left.members(0).seat(), 0U);
    EXPECT_FALSE(left.members(0).ready());
    ASSERT_EQ(bob.ask(&Session::leave_match, false), "ok");
    EXPECT_EQ(eve.ask(&Session::join_lobby, code), "unknown_code");
}

TEST_F(Lobby, ChatTakesJoinersButNothingThatTurnsALineRound) {
    start_together(true);
    EXPECT_EQ(ann.ask(&Session::say, "gg 🤦\u200d♂\ufe0f می\u200cخواهم"), "ok");
    EXPECT_EQ(ann.ask(&Session::say, "\u200d \u200c"), "invalid_chat");
    EXPECT_EQ(ann.ask(&Session::say, std::string{'a', '\xe2', '\x81', '\xa9'}), "invalid_chat");
}

TEST_F(Lobby, ChatHasLimitsAndCanBeMuted) {
    start_together(true);
    client::PartyChannel& heard = bob.session.party_channel();
    ASSERT_EQ(ann.ask(&Session::say, "Привет!"), "ok");
    bob.until([&] { return !heard.chat().empty(); });
    EXPECT_EQ(heard.chat().back().line.name() + heard.chat().back().line.text(), "AnnПривет!");

    EXPECT_EQ(ann.ask(&Session::say, std::string(201, 'a')), "invalid_chat");
    EXPECT_EQ(ann.ask(&Session::say, "a\nBob: I resign"), "invalid_chat");
    heard.set_muted(ann.session.profile().player_id(), true);
    std::string answer;
    for (int i = 0; i < 100 && answer != "too_many_requests"; ++i) answer = ann.ask(&Session::say, "spam");
    EXPECT_EQ(answer, "too_many_requests");
    ASSERT_EQ(bob.ask(&Session::say, "peace"), "ok");
    EXPECT_EQ(heard.chat().size(), 1U);
}

TEST_F(Lobby, PartnersSeeEachOthersCursorsAndPings) {
    start_together(true);
    bob.session.party_channel().move_cursor(3, 4, client::Clock::now());
    bob.session.party_channel().ping(5, 6);
    const client::PartyChannel& seen = ann.session.party_channel();
    ann.until([&] { return bob.network.poll(), !seen.pings().empty(); });

    EXPECT_EQ(seen.pings().back().pointer.x(), 5);
    EXPECT_EQ(seen.cursors().at(Seat{1}).pointer.y(), 4);
}

// A54
TEST_F(Lobby, ASavedPartyComesBackTogetherAndGivingItUpTakesOnlyOneSeatOutOfIt) {
    start_together(false);
    const std::string run = ann.session.match()->joined().run_id();
    ASSERT_EQ(bob.ask(&Session::leave_match, false), "ok");
    ASSERT_EQ(ann.ask(&Session::leave_match, false), "ok");
    ASSERT_EQ(bob.ask(&Session::resume_match, "arcanum"), "ok");
    ASSERT_EQ(ann.ask(&Session::resume_match, "arcanum"), "ok");
    EXPECT_EQ(ann.session.match()->joined().run_id(), run);

    ASSERT_EQ(bob.ask(&Session::leave_match, false), "ok");
    ASSERT_EQ(bob.ask(&Session::abandon_run, run), "ok");
    ann.until([this] { return party().members_size() == 1; });
    EXPECT_EQ(verdict_on(ann, arcanum::build_command(kFirstPlot, "archer")), "ok");
    EXPECT_EQ(sql(data / "leyline.db", "SELECT name, outcome FROM v_runs WHERE players = 2 ORDER BY name"),
              "Ann|unfinished\nBob|abandoned");
}

TEST_F(Lobby, AnyModeCanBeWatchedUntilItsPlayerLeaves) {
    ASSERT_EQ(host(true, match_options("fishing")), "ok");
    ASSERT_EQ(ann.ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(eve.ask(&Session::watch, party().code()), "ok");
    ASSERT_EQ(ann.ask(&Session::leave_match, false), "ok");

    eve.until([this] { return eve.session.match()->ended().has_value(); });
    EXPECT_TRUE(eve.session.match()->take_snapshots({}).at(0).snapshot.keyframe());
}

}  // namespace
}  // namespace leyline::test
