#include <fmt/format.h>

#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

class SavedRuns : public testing::Test {
protected:
    std::string save(const v1::MatchOptions& options) const {
        EXPECT_EQ(ann->ask(&Session::start_match, options), "ok");
        return leave();
    }

    std::string leave() const {
        EXPECT_EQ(ann->ask(&Session::leave_match, false), "ok");
        return ann->session.match()->joined().run_id();
    }

    [[nodiscard]] std::string open_lobby() const {
        v1::CreateLobby lobby;
        *lobby.mutable_options() = match_options("tanabata");
        return ann->ask(&Session::create_lobby, lobby);
    }

    // Bob stays in it.
    std::string save_party_run(TestClient& bob) const {
        EXPECT_EQ(open_lobby(), "ok");
        EXPECT_EQ(bob.ask(&Session::join_lobby, ann->session.party_channel().party().code()), "ok");
        EXPECT_EQ(bob.ask(&Session::set_ready, true), "ok");
        EXPECT_EQ(ann->ask(&Session::set_ready, true), "ok");
        return leave();
    }

    [[nodiscard]] Words waiting() const {
        Words ids;
        for (const v1::SavedRun& run : ann->session.profile().saved_runs()) ids.push_back(run.run_id());
        return ids;
    }

    [[nodiscard]] static v1::MatchOptions todays_challenge() {
        v1::MatchOptions options = match_options("tanabata");
        options.set_daily(true);
        return options;
    }

    Realm realm;
    std::unique_ptr<TestClient> ann = realm.sign_in("Ann");
};

TEST_F(SavedRuns, OfEveryKindWaitSideBySideAndEachCanBeContinued) {
    const auto bob = realm.sign_in("Bob");
    Words saved{save(match_options("tanabata")), save(todays_challenge()), save(match_options("tanabata", "basics")),
                save(match_options("tanabata", "energy")), save_party_run(*bob)};
    ASSERT_EQ(bob->ask(&Session::leave_match, false), "ok");
    saved.push_back(save_party_run(*bob));

    EXPECT_EQ(waiting(), Words(saved.rbegin(), saved.rend()));
    EXPECT_THAT(ann->session.profile().saved_runs(0).partners(), testing::ElementsAre("Bob"));
    EXPECT_EQ(
        realm.query(
            "SELECT group_concat(kind) FROM (SELECT * FROM v_runs WHERE name = 'Ann' AND resumable ORDER BY kind)"),
        "daily,lesson,lesson,party,party,solo");
    for (const std::string& run : saved) {
        ASSERT_EQ(ann->ask(&Session::resume_run, "tanabata", run), "ok");
        EXPECT_EQ(leave(), run);
    }
    EXPECT_EQ(ann->ask(&Session::resume_run, "arcanum", saved[0]), "no_saved_run");
}

TEST_F(SavedRuns, ANewOneReplacesOnlyTheOneInItsOwnPlace) {
    save(match_options("tanabata"));
    save(match_options("tanabata", "basics"));
    const std::string other_mode = save(match_options("arcanum"));
    const std::string yesterdays = save(todays_challenge());
    std::ignore = realm.query("UPDATE runs SET day = '2001-01-01' WHERE day IS NOT NULL");

    const Words anew{save(match_options("tanabata", "", "easy")), save(match_options("tanabata", "basics")),
                     save(todays_challenge())};

    EXPECT_EQ(waiting(), (Words{anew[2], anew[1], anew[0], yesterdays, other_mode}));
}

TEST_F(SavedRuns, AModeAloneResumesTheOneThatWasPlayedLast) {
    const std::string solo = save(match_options("tanabata"));
    const std::string lesson = save(match_options("tanabata", "basics"));
    ASSERT_EQ(ann->ask(&Session::resume_match, "tanabata"), "ok");
    EXPECT_EQ(leave(), lesson);
    ASSERT_EQ(ann->ask(&Session::resume_run, "tanabata", solo), "ok");
    leave();
    ASSERT_EQ(ann->ask(&Session::resume_match, "tanabata"), "ok");
    EXPECT_EQ(leave(), solo);
}

TEST_F(SavedRuns, OneCanBeGivenUpFromOutsideAndPartnersPlayOn) {
    const auto bob = realm.sign_in("Bob");
    const std::string solo = save(match_options("tanabata"));
    const std::string party = save_party_run(*bob);
    EXPECT_EQ(realm.sign_in("Eve")->ask(&Session::abandon_run, solo), "no_saved_run");

    ASSERT_EQ(ann->ask(&Session::abandon_run, party), "ok");

    EXPECT_EQ(waiting(), Words{solo});
    bob->until([&] { return bob->session.party_channel().party().members_size() == 1; });
    ASSERT_EQ(ann->ask(&Session::abandon_run, solo), "ok");
    EXPECT_EQ(realm.query("SELECT name FROM v_runs WHERE resumable"), "Bob");
}

TEST_F(SavedRuns, PastTheLimitAFurtherPartyRunIsRefusedAndNoneIsLost) {
    for (int run = 0; run < 32; ++run) {
        ASSERT_EQ(open_lobby(), "ok");
        ASSERT_EQ(ann->ask(&Session::set_ready, true), "ok");
        leave();
    }
    EXPECT_EQ(open_lobby(), "too_many_saved_runs");
    save(match_options("tanabata"));
    EXPECT_EQ(waiting().size(), 33U);
}

TEST_F(SavedRuns, HoldOnlyWhatTheServerUnderstood) {
    v1::MatchOptions padded = match_options("arcanum");
    padded.set_tuning(std::string(16'000, 'x'));
    EXPECT_EQ(ann->ask(&Session::start_match, padded), "malformed_message");

    ASSERT_EQ(ann->ask(&Session::start_match, match_options("arcanum")), "ok");
    arcanum::pb::Command command = arcanum::speed_command(2);
    arcanum::pb::Command::GetReflection()->MutableUnknownFields(&command)->AddLengthDelimited(999,
                                                                                              std::string(16'000, 'x'));
    for (int time = 0; time < 5; ++time) ASSERT_FALSE(ann->command(command.SerializeAsString()).has_rejection());
    leave();
    EXPECT_LT(std::stoi(realm.query("SELECT sum(length(journal)) FROM journals")), 1000);
}

TEST_F(SavedRuns, DamageIsFoundByCheckAndRefusedOnResumingWithNothingChanged) {
    const std::string run = save(match_options("arcanum"));
    std::ignore = realm.query(
        "CREATE TABLE whole_checkpoints AS SELECT * FROM checkpoints; CREATE TABLE whole_journals AS SELECT * FROM "
        "journals;"
        "CREATE TABLE whole_runs AS SELECT * FROM runs");
    const auto expect_found = [&](const std::string& damage, const std::string& cause, bool stops_the_run) {
        SCOPED_TRACE(damage);
        std::ignore = realm.query(damage);
        EXPECT_THAT(realm.refusal({"check"}), HasSubstr(fmt::format("run {} is damaged: {}", run, cause)));
        if (stops_the_run) {
            EXPECT_EQ(ann->ask(&Session::resume_match, "arcanum"), "damaged_run");
        }
        std::ignore = realm.query(
            "REPLACE INTO checkpoints SELECT * FROM whole_checkpoints; REPLACE INTO journals SELECT * FROM "
            "whole_journals;"
            "UPDATE runs SET tick = (SELECT tick FROM whole_runs)");
    };
    expect_found("UPDATE runs SET tick = 2000000000", "it claims to have reached tick 2000000000", true);
    expect_found("UPDATE checkpoints SET checkpoint = substr(checkpoint, 1, 100)", "its checkpoint is cut short", true);
    expect_found("UPDATE checkpoints SET checkpoint = x''", "its checkpoint is cut short", true);
    expect_found("UPDATE journals SET journal = substr(journal, 1, 3)", "its journal is cut short", false);
    expect_found("UPDATE journals SET journal = x''", "its journal has a gap", false);
    expect_found("DELETE FROM journals WHERE inputs = (SELECT max(inputs) FROM journals)", "its journal lacks its end",
                 false);

    EXPECT_EQ(realm.admin({"check"})["ok"], true);
    EXPECT_EQ(ann->ask(&Session::resume_match, "arcanum"), "ok");
}

}  // namespace
}  // namespace leyline::test
