#include "client/net/replay_folder.hpp"

#include <gmock/gmock.h>

#include "client/net/replay_link.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "tests/e2e/clients/realm.hpp"
#include "tests/e2e/together/pictures.hpp"

namespace leyline::test {
namespace {

using client::ReplayFolder;

class ReplayShelf : public testing::Test {
protected:
    void add_those_of_the_first_release() const {
        for (const std::string mode : {"arcanum", "tanabata", "fishing"}) {
            write_file(folder / ("2026-07-07_12-00-00.000." + mode + ".leyreplay"),
                       read_file(source_folder() / "tests/fixtures/release_0.1" / (mode + ".replay")));
        }
    }

    [[nodiscard]] std::unique_ptr<TestClient> recorder(const Realm& realm) const {
        auto player = realm.sign_in("Ann");
        player->session.record_to(std::bind_front(&ReplayFolder::file_for, &shelf));
        return player;
    }

    static std::vector<client::ArrivedSnapshot> play_on(TestClient& player, std::size_t snapshots) {
        std::vector<client::ArrivedSnapshot> seen;
        player.command(arcanum::pause_command(false).SerializeAsString());
        player.command(arcanum::call_wave_command(1).SerializeAsString());
        player.until([&] {
            std::ranges::move(player.session.match()->take_snapshots({}), std::back_inserter(seen));
            return seen.size() >= snapshots;
        });
        return seen;
    }

    TempFolder folder;
    ReplayFolder shelf{folder.path(), 1 << 30};
};

TEST_F(ReplayShelf, TheFirstReleasesAreListedAndNoFileIsReadTwice) {
    add_those_of_the_first_release();
    const std::vector<ReplayFolder::Entry> entries = shelf.list();
    ASSERT_EQ(entries.size(), 3U);
    for (const ReplayFolder::Entry& entry : entries) {
        const client::Replay replay{entry.file};
        EXPECT_EQ(entry.length, replay.last_tick() - replay.first_tick());
        EXPECT_EQ(entry.wave, replay.summary().value_or(v1::RunSummary{}).wave());
        EXPECT_TRUE(entry.summary);
    }

    const std::filesystem::path file = entries[0].file;
    const auto modified = last_write_time(file);
    write_file(file, std::string(entries[0].bytes, 'x'));
    last_write_time(file, modified);
    EXPECT_EQ(shelf.list().size(), 3U);
    write_file(folder / ".index", "damaged");
    EXPECT_EQ(shelf.list().size(), 2U);
}

TEST_F(ReplayShelf, WhatIsKeptIsNeverPrunedAndWhatIsDeletedIsGone) {
    add_those_of_the_first_release();
    const ReplayFolder full{folder.path(), 0};
    full.erase(full.list().at(0).file);
    ASSERT_EQ(full.list().size(), 2U);
    full.set_kept(full.list().at(0).file, true);

    std::ignore = full.make_room_for("arcanum");
    ASSERT_EQ(full.list().size(), 1U);
    EXPECT_EQ(full.list()[0].keeping, ReplayFolder::Keeping::Kept);
    full.set_kept(full.list()[0].file, false);
    std::ignore = full.make_room_for("arcanum");
    EXPECT_TRUE(full.list().empty());
}

TEST_F(ReplayShelf, ARunIsOneReplayThroughASaveACutOffFileAndACrashOfTheServer) {
    const Words flags{"--testing", "--clock-rate", "10"};
    Realm realm{flags};
    auto player = recorder(realm);
    ASSERT_EQ(player->ask(&Session::start_match, match_options("arcanum")), "ok");
    const Ticks began{play_on(*player, 70).front().snapshot.tick()};
    ASSERT_EQ(player->ask(&Session::leave_match, false), "ok");
    shelf.set_kept(shelf.list().at(0).file, true);
    ASSERT_EQ(player->ask(&Session::resume_match, "arcanum"), "ok");
    play_on(*player, 70);
    realm.crash();
    player.reset();
    const std::filesystem::path file = shelf.list().at(0).file;
    resize_file(file, file_size(file) - 5);
    EXPECT_FALSE(shelf.list().at(0).summary);
    EXPECT_EQ(shelf.list().at(0).wave, 1U);

    realm.start(flags);
    player = recorder(realm);
    ASSERT_EQ(player->ask(&Session::resume_match, "arcanum"), "ok");
    std::vector<client::ArrivedSnapshot> last_part = play_on(*player, 20);
    ASSERT_EQ(player->ask(&Session::leave_match, true), "ok");
    std::ranges::move(player->session.match()->take_snapshots({}), std::back_inserter(last_part));

    ASSERT_EQ(shelf.list().size(), 1U);
    EXPECT_EQ(shelf.list()[0].summary.value_or(v1::RunSummary{}).outcome(), v1::OUTCOME_ABANDONED);
    const auto replay = std::make_shared<const client::Replay>(file);
    EXPECT_EQ(replay->first_tick(), began);
    client::ReplayLink at_the_end{replay, replay->last_tick()};
    EXPECT_EQ(picture_after(*replay->rules(), at_the_end.take_snapshots({})),
              picture_after(*replay->rules(), last_part));
}

}  // namespace
}  // namespace leyline::test
