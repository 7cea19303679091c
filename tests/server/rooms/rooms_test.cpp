#include "server/rooms/rooms.hpp"
#include <fmt/format.h>

#include <gmock/gmock.h>

#include "server/accounts/player_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "tests/support/counting/counting_mode.hpp"
#include "tests/support/process.hpp"

namespace leyline::server {
namespace {

using test::eventually;
using v1::ServerMessage;

// Its own mailbox, so mail is opened on the worker's thread.
class Watcher final : public Viewer, public Mailbox {
public:
    void post(std::function<void()> task) override { task(); }
    [[nodiscard]] Mailbox& home() const override { return const_cast<Watcher&>(*this); }
    [[nodiscard]] bool behind() const override { return lagging; }
    void answer(const Verdict& /*verdict*/) override { admitted = true; }
    void unseat(const Verdict& /*refusal*/) override { unseated = true; }

    void deliver(std::string_view frame) override {
        if (throws.exchange(false)) throw std::logic_error("in the mail");
        const std::lock_guard lock{mutex_};
        mail_.emplace_back().ParseFromString(std::string{frame.substr(4)});
    }

    [[nodiscard]] std::vector<ServerMessage> got(ServerMessage::KindCase kind) const {
        const std::lock_guard lock{mutex_};
        std::vector<ServerMessage> found;
        std::ranges::copy_if(mail_, std::back_inserter(found),
                             [kind](const auto& one) { return one.kind_case() == kind; });
        return found;
    }

    [[nodiscard]] std::uint32_t tick() const {
        const auto snapshots = got(ServerMessage::kSnapshot);
        return snapshots.empty() ? 0 : snapshots.back().snapshot().tick();
    }

    std::atomic<bool> throws = false;  // once
    std::atomic<bool> lagging = false;
    std::atomic<bool> admitted = false;
    std::atomic<bool> unseated = false;

private:
    mutable std::mutex mutex_;
    std::vector<ServerMessage> mail_;
};

struct Seated {
    void send(const std::string& payload) {
        v1::Command command;
        command.set_number(++number);
        command.set_payload(payload);
        const std::size_t answered = watcher->got(ServerMessage::kCommandResult).size();
        room.tell(&Room::command, command);
        ASSERT_TRUE(eventually([&] { return watcher->got(ServerMessage::kCommandResult).size() > answered; }));
    }

    void wait_ticks(std::uint32_t ticks) const {
        const std::uint32_t from = watcher->tick();
        ASSERT_TRUE(eventually([&] { return watcher->tick() >= from + ticks; }));
    }

    [[nodiscard]] v1::MatchEnded ending() const {
        EXPECT_TRUE(eventually([this] { return watcher->unseated.load(); }));
        return watcher->got(ServerMessage::kMatchEnded).at(0).match_ended();
    }

    std::shared_ptr<Watcher> watcher;
    RoomHandle room;
    RunId run;
    std::uint32_t number = 0;
};

class LiveRooms : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_TRUE(rooms.shut_down(test::kPatience));
        store.stop();
    }

    PlayerId new_player() {
        PlayerId player;
        store.request_and_wait([&](SQLite::Database& db) { player = add_guest(db); });
        return player;
    }

    Seated enter(const RunId& run, const PlayerId& player, Purpose purpose, RoomPlan::Opening opening) {
        const auto watcher = std::make_shared<Watcher>();
        Visitor visitor{purpose, nullptr, watcher};
        visitor.profile.set_player_id(player.value);
        RoomPlan plan{opening, {test::counting_rules()}};
        plan.run.options.set_mode("counting");
        Seated seated{watcher, rooms.enter(run, visitor, plan), run};
        EXPECT_TRUE(eventually([&] { return watcher->admitted.load(); }));
        seated.number = watcher->got(ServerMessage::kMatchJoined).at(0).match_joined().last_command();
        return seated;
    }

    Seated start(const PlayerId& player) {
        return enter({new_uuid()}, player, Purpose::Play, RoomPlan::Opening::Alone);
    }
    Seated resume(const RunId& run) { return enter(run, ann, Purpose::Resume, RoomPlan::Opening::Resume); }

    [[nodiscard]] std::string sql(const std::string& text) const { return test::sql(file, text); }

    test::TempFolder folder;
    std::filesystem::path file = folder / "leyline.db";
    Store store{open_database(file)};
    GameClock clock{4};
    Rooms rooms{store, clock, 1};
    PlayerId ann = new_player();
};

TEST_F(LiveRooms, AViewerGetsAKeyframeAndThenADeltaEveryThirdTick) {
    const Seated player = start(ann);
    player.wait_ticks(30);

    const auto messages = player.watcher->got(ServerMessage::kSnapshot);
    EXPECT_TRUE(messages.front().snapshot().keyframe());
    for (std::size_t i = 1; i < messages.size(); ++i) {
        EXPECT_EQ(messages[i].snapshot().payload(), "delta");
        EXPECT_EQ(messages[i].snapshot().tick(), messages[i - 1].snapshot().tick() + 3);
    }
}

TEST_F(LiveRooms, AMatchThatWaitsForItsPlayerSendsOneSnapshotASecondUntilSheActs) {
    Seated player = start(ann);
    player.wait_ticks(6);
    player.send("wait");
    player.wait_ticks(8 * 60);

    const auto resting = player.watcher->got(ServerMessage::kSnapshot);
    EXPECT_TRUE(resting.back().snapshot().idle());
    EXPECT_EQ(resting.back().snapshot().tick(), resting.at(resting.size() - 2).snapshot().tick() + 60);

    player.send("count");
    const std::uint32_t acted_at = player.watcher->got(ServerMessage::kCommandResult).back().command_result().tick();
    ASSERT_TRUE(eventually([&] { return player.watcher->tick() > acted_at; }));
    const auto woken = player.watcher->got(ServerMessage::kSnapshot);
    const auto first = std::ranges::find_if(woken, [&](const auto& one) { return one.snapshot().tick() > acted_at; });
    EXPECT_LE(first->snapshot().tick(), acted_at + 3);
    EXPECT_FALSE(first->snapshot().idle());
}

TEST_F(LiveRooms, MatchesThatBeganTogetherAllGetTheirCheckpoints) {
    std::vector<Seated> players;
    std::generate_n(std::back_inserter(players), 12, [this] { return start(new_player()); });
    ASSERT_TRUE(eventually([this] { return sql("SELECT count(*) FROM checkpoints") == "12"; }));
    store.request_and_wait([](SQLite::Database& db) {
        db.exec("CREATE TABLE first_saves AS SELECT run_id, checkpoint FROM checkpoints");
    });

    EXPECT_TRUE(eventually([this] { return sql("SELECT count(*) FROM checkpoints NATURAL JOIN first_saves") == "0"; }));
    EXPECT_EQ(sql("SELECT count(*) FROM checkpoints"), "12");
}

TEST_F(LiveRooms, AViewerWhoFallsBehindIsSkippedButNotForRewardsAndThenGetsAKeyframe) {
    Seated slow = start(ann);
    const Seated other = start(new_player());
    slow.wait_ticks(3);
    slow.watcher->lagging = true;
    slow.send("earn");
    const std::size_t seen = slow.watcher->got(ServerMessage::kSnapshot).size();
    ASSERT_TRUE(eventually([&] { return slow.watcher->got(ServerMessage::kProfileUpdate).size() == 2; }));
    other.wait_ticks(30);
    EXPECT_EQ(slow.watcher->got(ServerMessage::kSnapshot).size(), seen);

    slow.watcher->lagging = false;
    slow.wait_ticks(3);
    EXPECT_TRUE(slow.watcher->got(ServerMessage::kSnapshot).at(seen).snapshot().keyframe());
}

TEST_F(LiveRooms, AMatchThatThrowsEndsAloneAndKeepsItsSave) {
    Seated unlucky = start(ann);
    const Seated other = start(new_player());
    unlucky.send("earn");
    unlucky.wait_ticks(3);
    unlucky.send("throw");

    EXPECT_EQ(unlucky.ending().failure().name(), "match_failed");
    other.wait_ticks(30);
    EXPECT_EQ(sql("SELECT sum(essence) FROM v_players"), "5");
    resume(unlucky.run).wait_ticks(3);
}

TEST_F(LiveRooms, ATaskThatThrowsEndsOnlyItsOwnRoom) {
    const Seated unlucky = start(ann);
    const Seated other = start(new_player());
    unlucky.wait_ticks(3);
    unlucky.room.tell([](Room& /*room*/, const Viewer& /*from*/) { throw std::logic_error("in a task"); });

    EXPECT_EQ(unlucky.ending().failure().name(), "match_failed");
    other.wait_ticks(30);
    resume(unlucky.run).wait_ticks(3);
}

TEST_F(LiveRooms, AClientThatThrowsAtItsMailDoesNotEndTheWorker) {
    const Seated other = start(new_player());
    Seated unlucky = start(ann);
    unlucky.watcher->throws = true;
    ASSERT_TRUE(eventually([&] { return !unlucky.watcher->throws; }));
    other.wait_ticks(30);
}

TEST_F(LiveRooms, AMatchThatOverrunsItsShareIsSlowedAlone) {
    Seated heavy = start(ann);
    const Seated other = start(new_player());
    heavy.send("slow");
    heavy.wait_ticks(6);
    const std::uint32_t heavy_from = heavy.watcher->tick();
    const std::uint32_t other_from = other.watcher->tick();
    heavy.wait_ticks(30);

    EXPECT_GT(other.watcher->tick() - other_from, 2 * (heavy.watcher->tick() - heavy_from));
    heavy.room.tell(&Room::leave, false);
    EXPECT_FALSE(heavy.ending().has_failure());
}

TEST_F(LiveRooms, AMatchThatSlowingCannotHelpIsEndedAloneAndKeepsItsSave) {
    Seated heavy = start(ann);
    const Seated other = start(new_player());
    heavy.send("hang");

    EXPECT_EQ(heavy.ending().failure().name(), "match_failed");
    EXPECT_TRUE(heavy.ending().saved());
    other.wait_ticks(30);
}

TEST_F(LiveRooms, AJournalThatOutgrowsItsLimitIsCutBackToTheCheckpointAndTheRunGoesOn) {
    Seated player = start(ann);
    v1::Command command;
    command.set_payload(std::string(16'000, 'x'));
    for (int burst = 0; burst < 10; ++burst) {
        for (int time = 0; time < 60; ++time) {
            command.set_number(++player.number);
            player.room.tell(&Room::command, command);
        }
        player.send("count");
        EXPECT_LT(std::stod(sql("SELECT total(length(journal)) FROM journals")), 4.2 * (1 << 20));
    }
    player.room.tell(&Room::leave, false);
    ASSERT_TRUE(player.ending().saved());

    EXPECT_EQ(sql("SELECT journal_cut FROM runs; SELECT count(*) FROM journals"), "1\n0");
    EXPECT_EQ(resume(player.run).number, player.number);
}

TEST_F(LiveRooms, UnderAWriteLockTicksGoOnAndTheRewardIsToldOnlyOnceItLands) {
    Seated player = start(ann);
    SQLite::Database admin{file.string(), SQLite::OPEN_READWRITE, 60'000};
    admin.exec("BEGIN IMMEDIATE");
    player.send("earn");
    player.wait_ticks(600);
    player.send("win");
    EXPECT_EQ(player.watcher->got(ServerMessage::kProfileUpdate).back().profile_update().profile().essence(), 0);
    EXPECT_FALSE(player.watcher->unseated);

    admin.exec("COMMIT");
    EXPECT_EQ(player.ending().summary().outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(player.watcher->got(ServerMessage::kProfileUpdate).back().profile_update().profile().essence(), 5);
    EXPECT_EQ(sql("SELECT count(*), sum(amount) FROM v_ledger; SELECT outcome, resumable FROM v_runs"), "1|5\nwon|0");
}

TEST_F(LiveRooms, AStretchThatIsPlayedAgainPaysNothingAgain) {
    Seated player = start(ann);
    player.room.tell(&Room::leave, false);
    ASSERT_TRUE(player.ending().saved());
    std::ignore = sql("CREATE TABLE first_save AS SELECT * FROM checkpoints");

    for (int time = 0; time < 2; ++time) {
        std::ignore =
            sql("DELETE FROM journals; REPLACE INTO checkpoints SELECT * FROM first_save; UPDATE runs SET tick = 0");
        player = resume(player.run);
        player.send("earn");
        player.room.tell(&Room::leave, false);
        ASSERT_FALSE(player.ending().has_failure());
    }
    EXPECT_EQ(sql("SELECT essence FROM v_players"), "5");
}

TEST_F(LiveRooms, AnUnaffordableChangeDoesNotTakeOtherRewardsWithIt) {
    Seated player = start(ann);
    for (const char* command : {"spend", "earn", "win"}) player.send(command);
    EXPECT_FALSE(player.ending().has_failure());
    EXPECT_EQ(sql("SELECT essence FROM v_players"), "5");
}

TEST_F(LiveRooms, AJournalIsReplayedOnlyUnderTheRulesThatWroteIt) {
    Seated player = start(ann);
    player.send("count");
    const std::uint32_t acted_at = player.watcher->got(ServerMessage::kCommandResult).at(0).command_result().tick();
    ASSERT_TRUE(eventually([&] { return std::stoul(sql("SELECT tick FROM runs")) > acted_at; }));
    // Stands for a crash: what is on disk is a first checkpoint and a journal.
    std::ignore = sql(fmt::format("VACUUM INTO '{}'", (folder / "crashed.db").string()));
    const auto crashed = open_database(folder / "crashed.db");

    const auto same = std::get<LiveRun>(resume_run(*crashed, player.run, test::counting_rules(1)));
    EXPECT_EQ(std::to_string(same.game.match().pace().tick.count()), query_text(*crashed, "SELECT tick FROM runs"));
    EXPECT_EQ(same.game.last_command(Seat{}), 1U);

    const auto changed = std::get<LiveRun>(resume_run(*crashed, player.run, test::counting_rules(2)));
    EXPECT_EQ(changed.game.match().pace().tick, Ticks{0});
}

TEST_F(LiveRooms, AResumeThatComesWhileTheRunIsBeingSavedWaitsForIt) {
    Seated player = start(ann);
    player.send("earn");
    player.room.tell(&Room::leave, false);
    Seated again = resume(player.run);
    again.send("earn");
    again.send("win");

    EXPECT_EQ(again.ending().summary().outcome(), v1::OUTCOME_WON);
    EXPECT_EQ(sql("SELECT essence FROM v_players"), "10");
}

TEST_F(LiveRooms, ANewRunAbandonsTheSavedOneAndLeavesNoRowsBehind) {
    Seated player = start(ann);
    player.room.tell(&Room::leave, false);
    ASSERT_TRUE(player.ending().saved());
    player = start(ann);
    player.room.tell(&Room::leave, true);

    EXPECT_FALSE(player.ending().saved());
    EXPECT_EQ(sql("SELECT outcome, ended_at IS NOT NULL FROM v_runs"), "abandoned|1\nabandoned|1");
    EXPECT_EQ(sql("SELECT count(*) FROM checkpoints; SELECT count(*) FROM journals"), "0\n0");
    EXPECT_TRUE(eventually([this] { return rooms.count() == 0; }));
}

}  // namespace
}  // namespace leyline::server
