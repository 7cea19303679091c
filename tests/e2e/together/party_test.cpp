#include <gmock/gmock.h>

#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

using testing::ElementsAre;

class Parties : public testing::Test {
protected:
    explicit Parties(const std::string& clock_rate = "1")
        : realm({"--testing", "--threads", "2", "--clock-rate", clock_rate}) {}

    [[nodiscard]] std::unique_ptr<TestClient> guest(const std::string& token = {}) const {
        auto player = std::make_unique<TestClient>(*realm.server);
        EXPECT_EQ(
            token.empty() ? player->ask(&Session::sign_in_as_guest) : player->ask(&Session::sign_in_with_token, token),
            "ok");
        return player;
    }

    static const v1::Party& seen_by(const TestClient& player) { return player.session.party_channel().party(); }
    static std::string id_of(const TestClient& player) { return player.session.profile().player_id(); }

    static v1::CreateLobby lobby_for(const std::string& mode) {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = match_options(mode);
        lobby.set_listed(true);
        lobby.set_max_players(2);
        return lobby;
    }

    void SetUp() override {
        ASSERT_EQ(ann->ask(&Session::create_lobby, lobby_for("arcanum")), "ok");
        code = seen_by(*ann).code();
        ASSERT_EQ(bob->ask(&Session::join_lobby, code), "ok");
    }

    // Returns the run's id.
    std::string start() {
        const auto before = bob->session.match();
        EXPECT_EQ(bob->ask(&Session::set_ready, true), "ok");
        EXPECT_EQ(ann->ask(&Session::set_ready, true), "ok");
        bob->until([&] { return bob->session.match() != before && seen_by(*bob).started(); });
        return bob->session.match()->joined().run_id();
    }

    void give_up() {
        ASSERT_EQ(ann->ask(&Session::leave_match, true), "ok");
        ASSERT_EQ(bob->ask(&Session::leave_match, true), "ok");
    }

    // Returns the token with which they can come back.
    static std::string crash(std::unique_ptr<TestClient>& player) {
        return std::exchange(player, nullptr)->session.token();
    }

    Realm realm;
    std::unique_ptr<TestClient> ann = guest();
    std::unique_ptr<TestClient> bob = guest();
    std::string code;
};

class HastyParties : public Parties {
protected:
    HastyParties() : Parties("60") {}
};

TEST_F(HastyParties, AfterADefeatTheSameCodeLeadsToARematchWithTheSameLeaderAndChat) {
    ASSERT_EQ(ann->ask(&Session::say, "good luck"), "ok");
    const std::string first = start();
    for (TestClient* player : {ann.get(), bob.get()})
        player->command(arcanum::call_wave_command(1).SerializeAsString());
    ann->until([&] { return bob->network.poll(), ann->session.match()->ended() && bob->session.match()->ended(); });
    ASSERT_EQ(ann->session.match()->ended()->summary().outcome(), v1::OUTCOME_LOST);

    ASSERT_EQ(bob->ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(ann->ask(&Session::join_lobby, code), "ok");
    EXPECT_EQ(seen_by(*ann).leader(), id_of(*ann));
    EXPECT_NE(start(), first);
    EXPECT_EQ(seen_by(*bob).code(), code);
    EXPECT_EQ(bob->session.match()->joined().seat(), 1U);
    EXPECT_EQ(bob->session.party_channel().chat().size(), 1U);
    EXPECT_EQ(realm.query("SELECT count(DISTINCT id), min(players) FROM v_runs"), "2|2");
}

TEST_F(Parties, ASeatIsHeldForOneWhoIsStillAtTheResultsAndTheyHearWhatWasSaid) {
    start();
    ASSERT_EQ(ann->ask(&Session::leave_match, true), "ok");
    EXPECT_EQ(ann->ask(&Session::join_lobby, code), "lobby_full");
    ASSERT_EQ(bob->ask(&Session::leave_match, true), "ok");
    const auto eve = guest();
    ASSERT_EQ(eve->ask(&Session::fetch_listing), "ok");
    EXPECT_EQ(eve->session.listing().parties_size(), 0);
    EXPECT_EQ(eve->ask(&Session::watch, code), "not_in_match");
    EXPECT_EQ(eve->ask(&Session::join_lobby, code), "lobby_full");

    ASSERT_EQ(ann->ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(ann->ask(&Session::say, "again?"), "ok");
    ASSERT_EQ(ann->ask(&Session::set_ready, true), "ok");
    EXPECT_FALSE(seen_by(*ann).started());
    EXPECT_TRUE(seen_by(*ann).members(1).away());

    ASSERT_EQ(bob->ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(bob->session.party_channel().chat().size(), 1U);
    ASSERT_EQ(bob->ask(&Session::set_ready, true), "ok");
    bob->until([&] { return seen_by(*bob).started(); });  // which is told after the reply
}

TEST_F(Parties, WhoeverLeavesBetweenMatchesFreesTheSeatAndTheLeadAndTheLastEndsIt) {
    start();
    give_up();
    ASSERT_EQ(bob->ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(ann->ask(&Session::leave_party), "ok");
    bob->until([&] { return seen_by(*bob).leader() == id_of(*bob); });
    ASSERT_EQ(bob->ask(&Session::set_ready, true), "ok");
    ASSERT_EQ(bob->ask(&Session::leave_match, true), "ok");
    ASSERT_EQ(bob->ask(&Session::leave_party), "ok");
    EXPECT_EQ(ann->ask(&Session::join_lobby, code), "unknown_code");
}

TEST_F(Parties, OnlyTheLeaderChangesTheModeAndEverybodyIsAskedAgain) {
    ASSERT_EQ(bob->ask(&Session::set_ready, true), "ok");
    EXPECT_EQ(bob->ask(&Session::change_lobby, lobby_for("tanabata")), "not_the_leader");
    EXPECT_EQ(ann->ask(&Session::change_lobby, lobby_for("fishing")), "lobby_full");
    EXPECT_EQ(ann->ask(&Session::change_lobby, lobby_for("chess")), "unknown_mode");
    v1::CreateLobby locked = lobby_for("arcanum");
    locked.mutable_options()->set_map("obsidian_keep");
    EXPECT_EQ(ann->ask(&Session::change_lobby, locked), "arcanum.map_locked");
    EXPECT_TRUE(seen_by(*ann).members(1).ready());

    ASSERT_EQ(ann->ask(&Session::change_lobby, lobby_for("tanabata")), "ok");
    EXPECT_FALSE(seen_by(*ann).members(1).ready());
    start();
    EXPECT_EQ(bob->session.match()->rules()->mode().id(), "tanabata");
    EXPECT_EQ(ann->ask(&Session::kick_member, id_of(*bob)), "not_in_lobby");
    ASSERT_EQ(ann->ask(&Session::fetch_listing), "ok");
    for (const auto& online : ann->session.listing().online()) EXPECT_EQ(online.mode(), "tanabata");
}

TEST_F(Parties, TheNewLeaderTakesTheFirstSeatAndALeadersRequestsHaveARate) {
    EXPECT_EQ(ann->ask(&Session::pass_lead, id_of(*ann)), "unknown_player");
    ASSERT_EQ(ann->ask(&Session::pass_lead, id_of(*bob)), "ok");
    EXPECT_EQ(ann->ask(&Session::kick_member, id_of(*bob)), "not_the_leader");
    std::string answer;
    for (int i = 0; i < 100 && answer != "too_many_requests"; ++i) answer = ann->ask(&Session::pass_lead, "nobody");
    EXPECT_EQ(answer, "too_many_requests");
    start();
    EXPECT_EQ(bob->session.match()->joined().seat(), 0U);
    EXPECT_EQ(ann->session.match()->joined().seat(), 1U);
}

TEST_F(Parties, TheKickedCannotComeBackByTheSameCodeEvenUnderAnotherName) {
    ASSERT_EQ(ann->ask(&Session::say, "sorry"), "ok");
    ASSERT_EQ(ann->ask(&Session::kick_member, id_of(*bob)), "ok");
    bob->until([&] { return seen_by(*bob).kicked(); });
    const std::string new_code = seen_by(*ann).code();
    EXPECT_EQ(ann->session.party_channel().chat().size(), 1U);
    EXPECT_EQ(bob->ask(&Session::join_lobby, code), "kicked_from_party");
    EXPECT_EQ(bob->ask(&Session::watch, new_code), "kicked_from_party");
    EXPECT_EQ(guest()->ask(&Session::join_lobby, code), "unknown_code");

    ann = guest(crash(ann));
    EXPECT_EQ(ann->ask(&Session::join_lobby, code), "ok");
    EXPECT_EQ(bob->ask(&Session::join_lobby, new_code), "kicked_from_party");
    EXPECT_EQ(guest()->ask(&Session::join_lobby, new_code), "ok");
}

TEST_F(Parties, OneWhoDropsFromTheLobbyComesBackToTheirSeatUnlessTheOthersDoNotWait) {
    const std::string token = crash(ann);
    bob->until([&] { return seen_by(*bob).members(0).away(); });
    ann = guest(token);
    ASSERT_EQ(ann->ask(&Session::join_lobby, code), "ok");
    EXPECT_EQ(seen_by(*ann).leader(), id_of(*ann));
    bob->until([&] { return !seen_by(*bob).members(0).away(); });

    crash(ann);
    bob->until([&] { return seen_by(*bob).members_size() == 2 && seen_by(*bob).members(0).away(); });
    ASSERT_EQ(bob->ask(&Session::start_without_absent), "ok");
    EXPECT_EQ(realm.query("SELECT players FROM v_runs"), "1");
}

TEST_F(HastyParties, AHeldSeatLapsesAndTheLeadPassesOn) {
    crash(ann);
    bob->until([&] { return seen_by(*bob).members_size() == 1; });
    EXPECT_EQ(seen_by(*bob).leader(), id_of(*bob));
}

TEST_F(Parties, ARunThatAllDroppedFromIsResumedUnderItsCodeAndIsLiveOnce) {
    const std::string run = start();
    const Words tokens{crash(ann), crash(bob)};
    ann = guest(tokens[0]);
    bob = guest(tokens[1]);
    ASSERT_EQ(bob->ask(&Session::resume_run, "arcanum", run), "ok");
    EXPECT_EQ(seen_by(*bob).code(), code);
    EXPECT_EQ(ann->ask(&Session::join_lobby, code), "lobby_full");
    ASSERT_EQ(ann->ask(&Session::resume_run, "arcanum", run), "ok");
    EXPECT_EQ(guest()->ask(&Session::watch, code), "ok");
    EXPECT_EQ(seen_by(*ann).members_size(), 2);
}

TEST_F(Parties, OneBetweenMatchesKeepsNoStopWaitingAndItsCodeCanBeAskedForAfterwards) {
    start();
    give_up();
    const std::string token = ann->session.token();
    realm.stop();
    EXPECT_THAT(realm.server->err(), Not(HasSubstr("could not be saved")));
    realm.start();

    ann = guest(token);
    EXPECT_EQ(ann->ask(&Session::join_lobby, code), "unknown_code");
    v1::CreateLobby again = lobby_for("arcanum");
    again.set_code(code);
    ASSERT_EQ(ann->ask(&Session::create_lobby, again), "ok");
    bob = guest();
    ASSERT_EQ(bob->ask(&Session::create_lobby, again), "ok");
    EXPECT_THAT((Words{seen_by(*ann).code(), seen_by(*bob).code()}), ElementsAre(code, Not(code)));
}

}  // namespace
}  // namespace leyline::test
