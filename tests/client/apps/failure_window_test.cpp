#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/apps/close_request.hpp"
#include "tests/desktop/game_client.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

class CannotStart : public testing::Test {
public:
    // Both on stderr and in a window, which stays until it is closed.
    void expect_told(const std::vector<std::string>& command, const std::string& cause) const {
        Process client{command, desktop.environment()};
        Finished found;
        ASSERT_TRUE(eventually([&] {
            found =
                run({"xdotool", "search", "--onlyvisible", "--name", "Leyline cannot go on"}, desktop.environment());
            return found.exit_code == 0 || !client.running();
        }));
        ASSERT_TRUE(client.running()) << client.err();
        const unsigned long window = std::stoul(found.out);
        EXPECT_THAT(run({"xdotool", "getwindowname", std::to_string(window)}, desktop.environment()).out,
                    testing::HasSubstr(cause));
        EXPECT_THAT(client.err(), testing::HasSubstr(cause));

        ask_to_close(desktop, window);
        EXPECT_EQ(client.wait(), 1);
    }

    Desktop desktop;
    TempFolder folder;
};

TEST_F(CannotStart, ASecondClientOnTheSameSaveIsTurnedAway) {
    GameClient first{desktop};

    expect_told({program("leyline")}, desktop.data_folder().string() + " is in use");

    first.click("hub.settings");
    EXPECT_EQ(first.probe().screen(), "settings");
}

TEST_F(CannotStart, AFolderThatCannotBeWrittenIsNamed) {
    write_file(folder / "file", "");
    expect_told({program("leyline"), "--data", folder / "file/below"}, folder / "file/below");
}

TEST_F(CannotStart, ASaveFromANewerReleaseIsNamed) {
    ASSERT_EQ(ServerProcess{folder.path()}.stop(), 0);
    std::ignore = sql(folder / "leyline.db", "PRAGMA user_version = 9999");
    expect_told({program("leyline"), "--data", folder.path()}, "newer");
}

TEST_F(CannotStart, MissingAssetsAreNamed) {
    create_directory(folder / "bin");
    std::filesystem::copy_file(program("leyline"), folder / "bin/leyline");
    expect_told({folder / "bin/leyline"}, "share/leyline");
}

TEST_F(CannotStart, AFileThatIsNotAReplayIsNamed) {
    write_file(folder / "notes.txt", "Build more archers.");
    expect_told({program("leyline"), "--replay", folder / "notes.txt"}, "notes.txt: it is not a Leyline replay");
}

}  // namespace
}  // namespace leyline::test
