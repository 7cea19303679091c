#include <gmock/gmock.h>
#include <google/protobuf/util/message_differencer.h>

#include <csignal>

#include "client/net/session.hpp"
#include "shared/core/files.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "shared/modes/fishing/view/view.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::fishing {
namespace {

using namespace std::chrono_literals;
using test::sql;

// Far ahead, since a profile keeps its later day (F63), and today's quests would be drawn in place of this day's.
constexpr UnixTime kNewYearsMorning = std::chrono::sys_days{std::chrono::year{2253} / 1 / 1} + 40s;

// A realm whose fish wait to be struck and come straight in, so that a slow machine loses none.
struct EasyRealm {
    EasyRealm() {
        write_file(folder / "mod/fishing/easy.json", R"({
            "biting": {"least_window": 600}, "boss": {"window_seconds": {"low": 600, "high": 600}},
            "timing": {"silence_seconds": 600}, "weathers": [{"id": "storm", "price": 1}],
            "pricing": {"shiny_chance": 0, "flawless_bonus": 0, "spread": {"low": 1, "high": 1}},
            "rods": [{"id": "grandpa", "line": 9000, "drag": 9000, "reel": 50}], "waters": [{"id": "pool"}],
            "tunings": [{"id": "standard", "free_run": 0, "boss_free_run": 0}, {"id": "classic", "free_run": 0}],
            "reeling": {"escape_by_aggression": {"base": 0, "slope": 0}}})");
        start();
    }

    void start() {
        server.emplace(folder / "data", std::vector<std::string>{"--testing", "--clock-rate", "8", "--content",
                                                                 (folder / "mod").string()});
    }

    [[nodiscard]] std::string ask(const std::string& query) const { return sql(folder / "data/leyline.db", query); }

    test::TempFolder folder;
    std::optional<test::ServerProcess> server;
};

// Ivan, on the lake through a real connection.
class Visitor {
public:
    explicit Visitor(const EasyRealm& realm)
        : session_(network_, {wire::parse_address(realm.server->address()), "",
                              [](const client::ServerCertificate& /*any*/) { return std::string{}; }}) {
        session_.sign_in_with_password("Ivan", "a long password", true, nullptr);
        v1::MatchOptions options;
        options.set_mode("fishing");
        session_.start_match(options, nullptr);
        wait_until([&] { return !view.status.rod().empty(); });
    }

    void wait_until(const std::function<bool()>& done) {
        const bool came = test::eventually([&] {
            network_.poll();
            if (const auto match = session_.match()) {
                for (const auto& arrived : match->take_snapshots(client::Clock::now())) view.apply(arrived.snapshot);
            }
            return done();
        });
        if (!came) throw std::runtime_error("it never came; the status is " + view.status.DebugString());
    }

    // Returns the name of the rejection, if any, once a snapshot shows the effect.
    std::string send(const std::string& command) {
        std::optional<v1::CommandResult> result;
        session_.match()->send(command, [&](const v1::CommandResult& answer) { result = answer; });
        wait_until([&] { return result && view.tick > Ticks{result->tick()}; });
        return result->rejection().name();
    }

    void hook(pb::Rig rig) {
        rig.set_bite_now(true);
        rig.set_clock_unix_ms(kNewYearsMorning.time_since_epoch().count());
        send(rig_command(rig));
        tap();
        wait_until([&] { return view.status.activity() == pb::ACTIVITY_BITE; });
        tap();
    }

    void land(const pb::Rig& rig) {
        hook(rig);
        reel_in();
    }

    void reel_in() {
        send(hold_command());
        wait_until([&] { return view.status.activity() == pb::ACTIVITY_CARD && view.tick > view.since() + 1s; });
        send(release_command({}));
    }

    void tap() {
        send(press_command(view.tick));
        send(release_command({}));
    }

    void wait_for_coins(std::int64_t coins) {
        wait_until([&] { return profile().coins() == coins; });
    }

    [[nodiscard]] const v1::Profile& profile() const { return session_.profile(); }

    [[nodiscard]] pb::Progress stored() const {
        pb::Progress progress;
        progress.ParseFromString(std::string{progress_of(profile(), kModeId)});
        return progress;
    }

    View view;

private:
    client::Network network_;
    client::Session session_;
};

pb::Rig rig_for(const std::string& species, std::uint32_t grams) {
    pb::Rig rig;
    rig.set_species(species);
    rig.set_grams(grams);
    return rig;
}

// F38
TEST(FishingProgress, EverythingComesBackAfterARestartAndReadsPlainlyInSql) {
    EasyRealm realm;
    pb::Progress played;
    {
        Visitor ivan{realm};
        pb::Rig boss = rig_for("", 10'000);
        boss.set_boss(true);
        boss.set_shiny(true);
        ivan.land(boss);
        ivan.tap();
        ivan.land(rig_for("perch", 1000));
        ivan.tap();
        EXPECT_EQ(ivan.send(drag_command(40)), "");
        EXPECT_EQ(ivan.send(tuning_command("classic")), "");
        EXPECT_EQ(ivan.send(shop_command(ShopAction::Buy, "corn")), "");
        EXPECT_EQ(ivan.send(shop_command(ShopAction::Upgrade, "corn")), "");
        ivan.wait_for_coins(2250 + 100 + 31 - 150 - 60);
        played = *ivan.view.progress;
    }
    EXPECT_EQ(realm.server->stop(), 0);
    realm.start();

    const Visitor ivan{realm};
    EXPECT_EQ(ivan.view.status.lure() + std::to_string(ivan.view.status.lure_level()) + ivan.view.status.tuning(),
              "corn2classic");
    EXPECT_EQ(ivan.profile().essence(), 10);

    // A quest that no catch has counted towards is not stored.
    auto& quests = *played.mutable_quests();
    quests.erase(std::remove_if(quests.begin(), quests.end(), [](const auto& quest) { return quest.amount() == 0; }),
                 quests.end());
    google::protobuf::util::MessageDifferencer differencer;
    differencer.set_repeated_field_comparison(google::protobuf::util::MessageDifferencer::AS_SET);
    pb::Progress stored = ivan.stored();
    EXPECT_TRUE(differencer.Compare(stored, played)) << stored.DebugString() << played.DebugString();

    EXPECT_EQ(realm.ask("SELECT name, species, kg, coins, shiny, boss, ranked, date(at) FROM v_catches ORDER BY id"),
              "Ivan|sturgeon|10.0|2250|1|1|0|2253-01-01\nIvan|perch|1.0|31|0|0|0|2253-01-01");
    EXPECT_EQ(
        realm.ask("SELECT group_concat(reason || '=' || amount, ' ') FROM (SELECT * FROM v_ledger ORDER BY id)"),
        "catch:sturgeon=2250 boss:sturgeon=10 quest:earn=100 catch:perch=31 tackle:corn:1=-150 tackle:corn:2=-60");
    EXPECT_EQ(realm.ask("SELECT item, level FROM v_unlocks WHERE kind = 'tackle'"), "corn|2");
    EXPECT_EQ(realm.ask("SELECT count(*) FROM v_unlocks WHERE kind = 'achievement'"), "4");
    EXPECT_EQ(realm.ask("SELECT water, caught, best_kg FROM v_fishing_trophies"), "lake|1|10.0");
    EXPECT_EQ(realm.ask("SELECT best_kg FROM v_fishing_records WHERE species = 'perch'"), "1.0");
    EXPECT_EQ(realm.ask("SELECT period, amount FROM v_fishing_quests WHERE quest = 'variety'"), "2252-W53|2");
}

// F65, F83, F84, F86
TEST(FishingProgress, TheLastWaterNewTackleRequestsAndFindsComeBackAfterARestart) {
    EasyRealm realm;
    {
        Visitor ivan{realm};
        ivan.tap();
        ivan.wait_until([&] { return ivan.view.status.activity() == pb::ACTIVITY_BITE; });
        ivan.tap();
        ivan.reel_in();
        ivan.tap();
        pb::Rig rig = rig_for("pike", 60'000);
        rig.set_find("bottle");
        ivan.land(rig);
        ivan.tap();
        EXPECT_EQ(ivan.send(shop_command(ShopAction::Buy, "braid")), "");
        EXPECT_EQ(ivan.send(travel_command("pool")), "");
    }
    EXPECT_EQ(realm.server->stop(), 0);
    realm.start();

    const Visitor ivan{realm};
    EXPECT_EQ(ivan.view.status.water() + ' ' + ivan.view.status.line(), "pool braid");
    EXPECT_EQ(ivan.stored().hints_size(), 1);
    EXPECT_EQ(find_id(ivan.view.progress->finds(), "bottle")->found(), 1U);
    EXPECT_EQ(ivan.stored().requests(0).amount(), 1U);
    EXPECT_EQ(realm.ask("SELECT request, amount, finished FROM v_fishing_requests"), "matvei_first|1|0");
    EXPECT_EQ(realm.ask("SELECT water, bait, reel, line, find FROM v_catches WHERE kg = 60"),
              "lake|bread|clicker|nylon|bottle");
}

// F38
TEST(FishingProgress, APlayerOfTheFirstReleaseKeepsAllThatTheyHad) {
    EasyRealm realm;
    EXPECT_EQ(realm.server->stop(), 0);
    const std::filesystem::path file = realm.folder / "data/leyline.db";
    std::filesystem::remove_all(file.parent_path());
    write_file(file, read_file(test::source_folder() / "tests/fixtures/release_0.1/leyline.db"));
    const std::string belongings =
        "SELECT name, 'coins', coins, 0 FROM v_players UNION SELECT name, kind, item, level FROM v_unlocks"
        " UNION SELECT name, species, caught, best_kg FROM v_fishing_records";
    const std::string before = realm.ask(belongings);
    ASSERT_NE(realm.ask("SELECT count(*) FROM v_fishing_records"), "0");

    realm.start();

    EXPECT_EQ(realm.ask(belongings), before);
    EXPECT_EQ(realm.ask("SELECT DISTINCT water FROM v_catches"), "lake");
    EXPECT_EQ(realm.ask("SELECT DISTINCT best_water, length(best_day) FROM fishing_records"), "lake|10");
}

// F67
TEST(FishingProgress, WhatAPackAddedCostsNothingWhileItIsOffAndComesBackWithIt) {
    EasyRealm realm;
    const auto restart_with = [&realm](const std::string& pack) {
        EXPECT_EQ(realm.server->stop(), 0);
        write_file(realm.folder / "mod/fishing/pack.json", pack);
        realm.start();
    };
    const std::string pack = R"({
        "species": [{"id": "trout", "kg": {"low": 1, "high": 2}, "coins_per_kg": 100}],
        "waters": [{"id": "tarn", "species": [{"id": "trout", "day_weight": 1, "night_weight": 1}]}],
        "lures": [{"id": "fly", "cast": 1, "bite": 1, "price": 10, "upgrade_base": 5}],
        "quests_per_day": 99,
        "quests": [{"id": "trouts", "period": "day", "measure": "catches", "goal": 3, "species": "trout"}],
        "achievements": [{"id": "fly_fisher", "measure": "catches", "goal": 1, "bonus": {"line": 1}}]})";
    restart_with(pack);
    {
        Visitor ivan{realm};
        EXPECT_EQ(ivan.send(travel_command("tarn")), "");
        ivan.land(rig_for("trout", 1000));
        ivan.tap();
        EXPECT_EQ(ivan.send(shop_command(ShopAction::Buy, "fly")), "");
        EXPECT_EQ(ivan.send(shop_command(ShopAction::Upgrade, "fly")), "");
        ivan.wait_for_coins(100 - 10 - 5);
    }

    restart_with("{}");
    {
        Visitor ivan{realm};
        EXPECT_EQ(ivan.view.status.water() + ' ' + ivan.view.status.lure(), "lake worm");
        ivan.land(rig_for("perch", 1000));
        ivan.wait_for_coins(85 + 30);
    }

    restart_with(pack);
    const Visitor ivan{realm};
    const pb::Progress& progress = *ivan.view.progress;
    EXPECT_EQ(ivan.view.status.lure() + std::to_string(ivan.view.status.lure_level()), "fly2");
    EXPECT_THAT(progress.achievements(), testing::Contains("fly_fisher"));
    EXPECT_THAT(find_id(progress.records(), "trout"),
                testing::Pointee(testing::Property(&pb::Record::best_grams, 1000U)));
    EXPECT_THAT(find_id(progress.quests(), "trouts"),
                testing::Pointee(testing::Property(&pb::QuestProgress::amount, 1U)));
}

// F54
TEST(FishingProgress, ACrashOnTheCardKeepsTheCatchAndPaysItOnce) {
    EasyRealm realm;
    {
        Visitor ivan{realm};
        ivan.land(rig_for("perch", 1000));
        ivan.wait_for_coins(30);
        realm.server->signal(SIGKILL);
        realm.server->wait();
    }
    realm.start();

    const Visitor ivan{realm};

    EXPECT_EQ(ivan.view.status.activity(), pb::ACTIVITY_IDLE);
    EXPECT_EQ(ivan.profile().coins(), 30);
    EXPECT_EQ(realm.ask("SELECT count(*) FROM v_catches"), "1");
}

// F53, F54
TEST(FishingProgress, ADisconnectKeepsAFishOnTheCardAndLosesOneOnTheLine) {
    const EasyRealm realm;
    Visitor{realm}.land(rig_for("perch", 1000));
    Visitor{realm}.hook(rig_for("pike", 3000));

    const Visitor ivan{realm};

    EXPECT_EQ(ivan.view.status.activity(), pb::ACTIVITY_IDLE);
    EXPECT_EQ(ivan.profile().coins(), 30);
    EXPECT_EQ(ivan.stored().angler().snaps(), 0U);
    EXPECT_EQ(realm.ask("SELECT species FROM v_catches"), "perch");
}

}  // namespace
}  // namespace leyline::fishing
