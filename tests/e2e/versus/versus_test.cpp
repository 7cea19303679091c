#include "client/net/replay.hpp"
#include "client/net/rivalry.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

v1::MatchOptions race_in(const std::string& mode, std::uint32_t seats = 2) {
    v1::MatchOptions options = match_options(mode);
    options.mutable_versus()->set_seats(seats);
    return options;
}

// Follows a client's match from its start.
class Rival {
public:
    explicit Rival(std::unique_ptr<TestClient> signed_in) : client(std::move(signed_in)) {}

    const v1::Standings& until(const std::function<bool(const v1::Standings&)>& holds) {
        client->until([&] {
            if (!rivalry && client->session.match()) rivalry.emplace(client->session.match());
            if (rivalry) rivalry->update(client::Clock::now());
            return rivalry && rivalry->ready() && holds(rivalry->standings());
        });
        return rivalry->standings();
    }

    const v1::Standings& begun() {
        return until([](const v1::Standings& /*any*/) { return true; });
    }

    const v1::MatchEnded& ending() {
        until([this](const v1::Standings& /*any*/) { return client->session.match()->ended().has_value(); });
        return client->session.match()->ended().value();
    }

    std::unique_ptr<TestClient> client;
    std::optional<client::Rivalry> rivalry;
};

// Matches of a minute or two.
std::filesystem::path write_brief_pack(const TempFolder& folder) {
    write_file(folder / "brief/arcanum/brief.json",
               R"({"versus": {"preparation_seconds": 5, "race_growth": 3, "duel_seconds": 90}})");
    write_file(folder / "brief/tanabata/brief.json", R"({"race": {"health_growth": 10}, "rounds": {"health": 10}})");
    write_file(folder / "brief/fishing/brief.json", R"({"tournament_seconds": 90})");
    return folder / "brief";
}

class BriefMatches : public testing::TestWithParam<Words> {
protected:
    TempFolder packs;
    Realm realm{{"--testing", "--clock-rate", "12", "--content", write_brief_pack(packs)}};
};

// V1, V10, V29
TEST_P(BriefMatches, ArePlayedByBotsVerifiedAndRecordedWithEveryField) {
    Words flags = GetParam();
    flags.insert(flags.end(),
                 {"--bot", flags[1] == "fishing" ? "smart" : "naive", "--record", packs / "match.leyreplay"});
    const json report = realm.play("ann", flags);
    const auto places = report.at("places").get<std::vector<int>>();
    EXPECT_EQ(std::ranges::min(places), 1);
    EXPECT_EQ(report.at("outcome"), places[0] == 1 ? "won" : "lost");
    EXPECT_EQ(realm.query("SELECT place || versus FROM v_runs WHERE name = 'ann'"),
              std::to_string(places[0]) + flags[3]);
    EXPECT_EQ(realm.query("SELECT count(*) FROM ledger") + realm.query("SELECT count(*) FROM ratings"), "00");
    EXPECT_THAT(realm.admin({"verify-run", realm.query("SELECT id FROM runs")}).dump(), HasSubstr("with the places"));

    const client::Replay replay{packs / "match.leyreplay"};
    for (versus::FieldIndex field; field.value < (flags[3] == "duel" ? 2 : places.size()); ++field.value) {
        const std::shared_ptr<const client::Replay> part = replay.of_field(field);
        ASSERT_NE(part, nullptr);
        const std::unique_ptr<Bot> viewer = replay.rules()->make_bot({});
        for (std::size_t index = 0; index < part->size(); ++index) viewer->see(part->snapshot(index));
        EXPECT_GT(part->last_tick(), 20s);
    }
}

INSTANTIATE_TEST_SUITE_P(Versus, BriefMatches,
                         testing::Values(Words{"--mode", "arcanum", "--versus", "race", "--players", "8"},
                                         Words{"--mode", "tanabata", "--versus", "race", "--players", "8"},
                                         Words{"--mode", "fishing", "--versus", "race", "--players", "8"},
                                         Words{"--mode", "arcanum", "--versus", "duel", "--players", "2", "--seats",
                                               "4", "--fill", "strong"}));

// V3, V24
TEST(QuickMatches, BeginWithBotsWhenNobodyComesAndLetNobodyInByTheirCode) {
    const Realm realm{{"--testing", "--clock-rate", "5"}};
    Rival ann{realm.sign_in("ann")};
    const auto bob = realm.sign_in("bob");
    ASSERT_EQ(ann.client->ask(&Session::find_quick_match, race_in("fishing", 3)), "ok");
    const std::string code = ann.client->session.party_channel().party().code();
    EXPECT_EQ(bob->ask(&Session::join_lobby, code), "lobby_full");

    const v1::Standings& standings = ann.until([](const v1::Standings& now) { return now.fields(1).lead() > 0; });
    EXPECT_EQ(std::ranges::count(standings.seats(), true, &v1::Standings::Seat::bot), 2);
    EXPECT_FALSE(standings.rated());

    Rival watcher{realm.sign_in("cat")};
    ASSERT_EQ(watcher.client->ask(&Session::watch, code), "ok");
    EXPECT_TRUE(watcher.begun().fields(1).ahead());
    EXPECT_EQ(watcher.rivalry->look_at({1}, client::Clock::now()), nullptr);
}

class RatedPair : public testing::Test {
protected:
    void SetUp() override {
        for (Rival* each : {&ann, &bob})
            ASSERT_EQ(each->client->ask(&Session::find_quick_match, race_in("fishing")), "ok");
        ASSERT_TRUE(ann.begun().rated());
        bob.begun();
    }

    [[nodiscard]] std::string ratings() const {
        return realm.query("SELECT name, mode, round(rating), games FROM v_ratings ORDER BY name");
    }

    void crash_and_restart() {
        ann.until([this](const v1::Standings& /*any*/) { return ann.rivalry->tick() > 3s; });
        ASSERT_TRUE(eventually([this] { return realm.query("SELECT tick > 60 FROM runs") == "1"; }));
        realm.crash();
        realm.start({"--testing", "--clock-rate", "30"});
    }

    [[nodiscard]] Rival return_as(const std::string& name) const {
        Rival back{realm.sign_in(name)};
        EXPECT_EQ(back.client->ask(&Session::resume_match, std::string{"fishing"}), "ok");
        return back;
    }

    Realm realm;
    Rival ann{realm.sign_in("ann")};
    Rival bob{realm.sign_in("bob")};
};

// V14, V20, V22, V24
TEST_F(RatedPair, WhoeverLeavesLosesRatingAndTheRematchIsUnrated) {
    const std::string code = ann.client->session.party_channel().party().code();
    ASSERT_EQ(bob.client->ask(&Session::leave_match, true), "ok");
    EXPECT_THAT(ann.ending().summary().places(), testing::ElementsAre(1, 2));
    EXPECT_NEAR(ann.client->session.profile().ratings(0).rating(), 1662, 1);
    EXPECT_EQ(ratings(), "ann|fishing|1662.0|1\nbob|fishing|1338.0|1");
    ASSERT_EQ(bob.client->ask(&Session::fetch_history), "ok");
    EXPECT_EQ(bob.client->session.history().runs(0).place(), 2U);
    EXPECT_LT(bob.client->session.history().runs(0).rating_change(), 0);

    for (Rival* each : {&ann, &bob}) ASSERT_EQ(each->client->ask(&Session::join_lobby, code), "ok");
    for (Rival* each : {&ann, &bob}) ASSERT_EQ(each->client->ask(&Session::set_ready, true), "ok");
    EXPECT_EQ(realm.query("SELECT rated FROM runs ORDER BY id"), "1\n0");
}

// V16, V22
TEST_F(RatedPair, ACrashIsResumedForBothAndRatedOnce) {
    crash_and_restart();
    // The wait for the other would pass in four seconds of this server's clock, so both are signed in beforehand.
    Rival first{realm.sign_in("ann")};
    Rival second{realm.sign_in("bob")};
    for (Rival* each : {&first, &second})
        ASSERT_EQ(each->client->ask(&Session::resume_match, std::string{"fishing"}), "ok");
    EXPECT_TRUE(first.begun().has_resumes_in_seconds());
    EXPECT_GT(first.rivalry->tick(), 1s);
    second.until([](const v1::Standings& now) { return !now.has_resumes_in_seconds(); });
    ASSERT_EQ(first.client->ask(&Session::leave_match, true), "ok");
    EXPECT_THAT(second.ending().summary().places(), testing::ElementsAre(2, 1));
    EXPECT_EQ(ratings(), "ann|fishing|1338.0|1\nbob|fishing|1662.0|1");
    EXPECT_THAT(realm.admin({"verify-run", realm.query("SELECT id FROM runs")}).dump(), HasSubstr("places 2, 1"));
}

// V16
TEST_F(RatedPair, ACrashCostsNothingToWhoeverCannotComeBack) {
    crash_and_restart();
    Rival back = return_as("bob");
    EXPECT_THAT(back.ending().summary().places(), testing::ElementsAre(2, 1));
    EXPECT_EQ(ratings(), "");
}

TEST(VersusRuns, AgainstBotsReplaceNoSavedRunAndAreSavedThemselves) {
    const Realm realm;
    const auto ann = realm.sign_in("ann");
    v1::MatchOptions race = race_in("tanabata");
    race.mutable_versus()->set_bots(v1::Versus::BOTS_WEAK);
    for (const v1::MatchOptions& options : {match_options("tanabata"), race}) {
        ASSERT_EQ(ann->ask(&Session::start_match, options), "ok");
        ASSERT_EQ(ann->ask(&Session::leave_match, false), "ok");
    }
    ASSERT_EQ(ann->session.profile().saved_runs_size(), 2);
    EXPECT_EQ(ann->session.profile().saved_runs(0).versus(), "race");
    EXPECT_EQ(ann->ask(&Session::resume_match, std::string{"tanabata"}), "ok");
    EXPECT_TRUE(ann->session.match()->is_versus());
}

}  // namespace
}  // namespace leyline::test
