#include <csignal>

#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

TEST(Rejoin, IsOneClickAfterACrashSaysWhenItIsTooLateAndIsNotOfferedAfterAQuit) {
    const Desktop desktop{"960x720"};
    const std::filesystem::path note = desktop.data_folder() / "whereabouts";
    std::optional<ArcanumPlayer> player;
    const auto launch = [&] { player.emplace(desktop, std::vector<std::string>{"--size", "960x720"}); };
    const auto crash = [&] {
        ASSERT_TRUE(eventually([&] { return exists(note); }));
        player->signal(SIGKILL);
        std::ignore = player->wait();
    };
    launch();
    for (const char* widget : {"gathering.title", "gathering.create", "new_lobby.go"}) player->click(widget);
    const std::string code = player->wait_for("members", 1).text("code");
    crash();

    launch();
    player->click("rejoin.go");
    EXPECT_EQ(player->wait_for("members", 1).text("code"), code);
    player->enter_battle("lobby.ready");
    player->build_archer();
    const double built_by = player->probe().number("tick");
    const std::filesystem::path save = desktop.data_folder() / "leyline.db";
    ASSERT_TRUE(eventually([&] { return std::stod(sql(save, "SELECT tick FROM v_runs")) > built_by; }));
    crash();

    launch();
    EXPECT_EQ(player->enter_battle("rejoin.go").number("towers"), 1);
    copy_file(note, desktop.data_folder() / "stale");
    for (const char* widget : {"menu", "menu.abandon", "abandon.yes"}) player->click(widget);
    player->wait_for_screen("hub");
    for (const char* widget : {"gathering.title", "gathering.create", "new_lobby.go"}) player->click(widget);
    ASSERT_TRUE(eventually([&] { return exists(note); }));
    ASSERT_EQ(player->stop(), 0);
    ASSERT_FALSE(exists(note));

    rename(desktop.data_folder() / "stale", note);
    launch();
    player->click("rejoin.go");
    EXPECT_FALSE(player->wait_for_text("Too late").has_widget("rejoin.go"));
}

}  // namespace
}  // namespace leyline::test
