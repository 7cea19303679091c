#include <gmock/gmock.h>

#include "client/net/replay_folder.hpp"
#include "client/net/replay_link.hpp"
#include "shared/core/files.hpp"
#include "tests/e2e/together/pictures.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using client::Replay;
using client::ReplayLink;
using testing::HasSubstr;

class Replays : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const ServerProcess server{folder / "data", {"--testing", "--clock-rate", "20"}};
        const Finished bot = run({program("leyline-bot"), "--connect", server.address(), "--mode", GetParam(),
                                  "--seconds", "2", "--record", file});
        ASSERT_EQ(bot.exit_code, 0) << bot.err;
    }

    TempFolder folder;
    std::filesystem::path file = folder / "match.leyreplay";
};

TEST_P(Replays, SeekingToATickShowsWhatPlayingUpToItShows) {
    const auto replay = std::make_shared<const Replay>(file);
    ASSERT_TRUE(replay->summary());
    ReplayLink playing{replay, replay->first_tick()};
    std::vector<client::ArrivedSnapshot> played = playing.take_snapshots({});
    std::set<std::string> pictures;

    const Ticks length = replay->last_tick() - replay->first_tick();
    for (const Ticks into : {Ticks{0}, Ticks{1}, length / 5, length / 2 + Ticks{1}, length - Ticks{1}, length}) {
        std::ranges::move(playing.take_snapshots(client::Clock::time_point{} + ceil<client::Clock::duration>(into)),
                          std::back_inserter(played));
        ReplayLink sought{replay, replay->first_tick() + into};
        const std::string picture = picture_after(*replay->rules(), sought.take_snapshots({}));

        EXPECT_EQ(picture, picture_after(*replay->rules(), played));
        EXPECT_EQ(sought.position(), playing.position());
        pictures.insert(picture);
    }
    EXPECT_TRUE(playing.finished());
    EXPECT_GT(pictures.size(), 2U);
}

TEST_P(Replays, ACutOffFilePlaysAsFarAsItGoes) {
    const Replay whole{file};
    const std::string bytes = read_file(file);
    write_file(file, bytes.substr(0, bytes.size() - 5));

    const Replay cut{file};
    EXPECT_FALSE(cut.summary());
    EXPECT_LT(cut.size(), whole.size());
    EXPECT_GE(cut.size() + 60, whole.size());
    EXPECT_EQ(cut.snapshot(cut.size() - 1).payload(), whole.snapshot(cut.size() - 1).payload());

    write_file(file, bytes.substr(0, 30));
    EXPECT_THAT([this] { return Replay{file}; },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("damaged at its very start")));
}

INSTANTIATE_TEST_SUITE_P(Modes, Replays, testing::Values("arcanum", "tanabata", "fishing"),
                         [](const auto& mode) { return mode.param; });

TEST(ReplayFiles, OneThatIsNotAReplayIsNamed) {
    const TempFolder folder;
    write_file(folder / "photo.png", "\x89PNG and so on");
    EXPECT_THAT([&] { return Replay{folder / "photo.png"}; },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("photo.png: it is not a Leyline replay")));
    EXPECT_THAT([&] { return Replay{folder / "absent"}; },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("No such file")));
    EXPECT_TRUE(client::ReplayFolder(folder.path(), 0).list().empty());
}

TEST(ReplayFiles, TheOldestGoWhenTheBudgetIsSpentUnlessRenamed) {
    const TempFolder folder;
    const client::ReplayFolder shelf{folder.path(), 250};
    write_file(folder / "my best game.leyreplay", std::string(1000, 'x'));
    std::vector<std::filesystem::path> files;
    for (int i = 0; i < 4; ++i) write_file(files.emplace_back(shelf.make_room_for("arcanum")), std::string(100, 'x'));

    EXPECT_FALSE(exists(files[0]));
    EXPECT_TRUE(exists(files[1]) && exists(files[2]) && exists(files[3]));
    EXPECT_TRUE(exists(folder / "my best game.leyreplay"));
}

}  // namespace
}  // namespace leyline::test
