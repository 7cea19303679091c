// The server's machine misbehaves: a locked database, a full disk, a wall clock that jumps.
#include <fmt/format.h>

#include "client/net/bot_player.hpp"
#include "server/store/sql.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "tests/e2e/faults/audit.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

constexpr int kClockRate = 10;

class Machine : public testing::Test {
protected:
    Machine() {
        EXPECT_EQ(angler.ask(&Session::sign_in_as_guest), "ok");
        go_fishing();
    }

    void go_fishing() {
        bot.emplace(angler.session, client::BotPlayer::Plan{.options = match_options("fishing"), .timed = true});
        fish_until([this] { return bot->playing(); });
    }

    void fish_until(const std::function<bool()>& holds) {
        angler.until([&] { return bot->play(), holds(); }, 4 * kPatience);
    }

    void fish_for(Ticks length) {
        fish_until([this, end = bot->last_tick() + length] { return bot->last_tick() >= end; });
    }

    [[nodiscard]] int catches() const {
        Figures totals;
        bot->tally(totals);
        return static_cast<int>(totals["catches"]);
    }

    void catch_one() {
        fish_until([this, before = catches()] { return catches() > before; });
    }

    void expect_every_catch_paid_once() {
        bot->leave();
        fish_until([this] { return bot->done(); });
        EXPECT_EQ(realm.query("SELECT count(*) FROM v_catches"), std::to_string(catches()));
        EXPECT_EQ(realm.query("SELECT coins FROM v_players ORDER BY coins DESC LIMIT 1"),
                  std::to_string(angler.session.profile().coins()));
        audit_ledger(realm);
    }

    [[nodiscard]] int times_logged(const std::string& text) const {
        const std::string log = realm.server->err();
        int times = 0;
        for (auto at = log.find(text); at != std::string::npos; at = log.find(text, at + 1)) ++times;
        return times;
    }

    void step_clock(std::chrono::seconds step) const {
        std::filesystem::create_symlink(std::to_string(step.count()), faults / "next");
        std::filesystem::rename(faults / "next", faults / "step");
    }

    TempFolder faults;
    Realm realm{{"--testing", "--clock-rate", std::to_string(kClockRate)},
                {{"LD_PRELOAD", std::filesystem::path{program("")} / "../tests/bin/libleyline_fault_shim.so"},
                 {"FAULT_DISK_FULL", faults / "full"},
                 {"FAULT_CLOCK_STEP", faults / "step"}}};
    TestClient angler{*realm.server};
    std::optional<client::BotPlayer> bot;
};

TEST_F(Machine, UnderATenSecondWriteLockAsAMatchEndsTicksGoOnAndTheRewardLandsOnceAfterwards) {
    TestClient other{*realm.server};
    ASSERT_EQ(other.ask(&Session::sign_in_as_guest), "ok");
    ASSERT_EQ(other.ask(&Session::start_match, match_options("arcanum", "siege")), "ok");
    SQLite::Database admin{(realm.data / "leyline.db").string(), SQLite::OPEN_READWRITE, 10'000};
    admin.exec("BEGIN IMMEDIATE");

    fish_until([&] { return other.network.poll(), catches() > 0; });
    bot->leave();
    // Ten seconds' worth of the other match's snapshots must come while the lock is still held.
    std::size_t snapshots = 0;
    std::ignore = other.session.match()->take_snapshots({});
    fish_until([&] {
        other.network.poll();
        snapshots += other.session.match()->take_snapshots({}).size();
        return snapshots >= 10 * 20 * kClockRate;
    });
    EXPECT_FALSE(bot->done());
    EXPECT_EQ(angler.session.profile().coins(), 0);
    admin.exec("COMMIT");

    expect_every_catch_paid_once();
    EXPECT_GT(angler.session.profile().coins(), 0);
}

TEST_F(Machine, OnAFullDiskPlayGoesOnWithOneAlarmAndNothingIsConfirmedUntilThereIsRoom) {
    const auto shopper = realm.sign_in("Shopper");
    realm.admin({"grant", "Shopper", "essence", "500"});
    const auto buy = [&] {
        return shopper->ask(&Session::ask_profile_change, "arcanum", arcanum::buy_rune_request("echo"));
    };
    write_file(faults / "full", "");
    EXPECT_EQ(buy(), "storage_failed");
    shopper->ask(&Session::fetch_history);
    EXPECT_EQ(shopper->ask(&Session::start_match, match_options("arcanum")), "storage_failed");
    const std::string stored = realm.query("SELECT coins FROM v_players ORDER BY coins DESC LIMIT 1");
    catch_one();
    fish_for(20s);
    EXPECT_EQ(std::to_string(angler.session.profile().coins()), stored);
    EXPECT_EQ(times_logged("cannot write the database"), 1);
    EXPECT_EQ(times_logged("disk is full"), 1);

    std::filesystem::remove(faults / "full");
    expect_every_catch_paid_once();
    EXPECT_EQ(buy(), "ok");
    EXPECT_EQ(times_logged("can be written again"), 1);
}

TEST_F(Machine, WhenTheWallClockStepsEitherWayNothingStallsAndNoDayIsPaidTwice) {
    constexpr std::chrono::seconds kTwoDays = 48h;
    catch_one();
    for (const std::chrono::seconds step : {kTwoDays, -kTwoDays, kTwoDays, 0s}) {
        step_clock(step);
        const Ticks before = bot->last_tick();
        fish_for(2s);
        EXPECT_LT(bot->last_tick() - before, 1h) << "the step was caught up";
        catch_one();
    }
    expect_every_catch_paid_once();
    EXPECT_EQ(realm.query("SELECT max(unixepoch(at)) - min(unixepoch(at)) > 3 * 86400 FROM v_catches"), "1")
        << "the clock was not stepped";
    // Only two days ever began for the angler: the true one, and the one ahead.
    EXPECT_EQ(realm.query("SELECT count(DISTINCT period) <= 2 FROM fishing_quests WHERE period NOT LIKE '%W%'"), "1");
    EXPECT_EQ(realm.query("SELECT streak_days <= 2 FROM fishing_anglers"), "1");
    EXPECT_EQ(realm.query("SELECT count(*) FROM ledger WHERE reason LIKE 'quest%'"),
              realm.query("SELECT count(*) FROM fishing_quests WHERE finished"));
}

}  // namespace
}  // namespace leyline::test
