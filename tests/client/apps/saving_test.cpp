#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/apps/close_request.hpp"
#include "tests/client/apps/preload.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"

namespace leyline::test {
namespace {

class SavingAlone : public testing::Test {
public:
    [[nodiscard]] std::unique_ptr<ArcanumPlayer> start() const {
        return with_preloaded("libleyline_fault_shim.so", {{"FAULT_DISK_FULL", folder / "full"}}, [this] {
            return std::make_unique<ArcanumPlayer>(
                *desktop, std::vector<std::string>{"--size", "960x720", "--data", folder / "data"});
        });
    }

    void SetUp() override {
        player = start();
        player->open_campaign_as_newcomer();
        player->enter_battle();
    }

    void build_on_a_full_disk() const {
        write_file(folder / "full", "");
        player->build_archer();
        player->wait_for_text("Your game cannot be saved");
    }

    void close_window() const { ask_to_close(*desktop, player->probe().json["window"]["id"]); }

    [[nodiscard]] double towers_saved() const {
        const auto next = start();
        next->click("hub.arcanum");
        return next->enter_battle("continue").number("towers");
    }

    TempFolder folder;
    std::optional<Desktop> desktop{"960x720"};
    std::unique_ptr<ArcanumPlayer> player;
};

TEST_F(SavingAlone, AFullDiskIsToldAndSaveAndQuitEndsOnceThereIsRoom) {
    build_on_a_full_disk();
    player->click("menu");
    player->click("menu.save");
    EXPECT_TRUE(player->probe().shows("disk is full"));
    EXPECT_NE(player->probe().screen(), "arcanum.campaign");

    std::filesystem::remove(folder / "full");

    player->wait_for_screen("arcanum.campaign");
    player->wait_until("the warning to go", [](const Probe& now) { return !now.shows("cannot be saved"); });
    EXPECT_EQ(player->enter_battle("continue").number("towers"), 1);
}

TEST_F(SavingAlone, ClosingTheWindowOnAFullDiskWaitsInSightAndLosesNothing) {
    build_on_a_full_disk();
    close_window();
    player->wait_for_text("will close as soon as everything is saved");

    std::filesystem::remove(folder / "full");

    EXPECT_EQ(player->wait(), 0);
    EXPECT_EQ(towers_saved(), 1);
}

TEST_F(SavingAlone, ThePlayerMayStayOrQuitUnsavedWhichIsAFailure) {
    build_on_a_full_disk();
    close_window();
    player->click("saving.no");
    EXPECT_TRUE(player->wait_for_screen("hub").shows("cannot be saved"));

    close_window();
    player->click("saving.yes");

    EXPECT_EQ(player->wait(), 1);
    EXPECT_THAT(player->err(), testing::HasSubstr("quit without saving"));
}

TEST_F(SavingAlone, ASignalThatFindsTheDiskFullIsAFailure) {
    build_on_a_full_disk();

    EXPECT_EQ(player->stop(), 1);
    EXPECT_THAT(player->err(), testing::HasSubstr("the last moves could not be saved"));
}

TEST_F(SavingAlone, LosingTheDisplaySaves) {
    // Nothing is written between the move and the loss, so only a save at the end can keep it.
    write_file(folder / "full", "");
    player->build_archer();

    desktop.reset();
    ASSERT_TRUE(
        eventually([this] { return player->err().find("the display") != std::string::npos || !player->running(); }));
    std::filesystem::remove(folder / "full");

    EXPECT_EQ(player->wait(), 1);
    desktop.emplace("960x720");
    EXPECT_EQ(start()->enter_battle("rejoin.go").number("towers"), 1);
}

}  // namespace
}  // namespace leyline::test
