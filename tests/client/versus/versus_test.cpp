#include <gmock/gmock.h>

#include <csignal>

#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

TEST(VersusScreens, ADuelAgainstABotIsSentInLookedAtGivenUpAndListed) {
    const Desktop desktop{"1280x720"};
    GameClient player{desktop, {"--size", "1280x720"}};
    player.click("versus.title");
    player.click("versus.game.1");
    player.click("versus.quick");
    player.click("call");
    player.wait_until("the first wave", [](const Probe& now) { return now.number("round") == 1; });
    player.click("send.pack");
    player.wait_until("an income", [](const Probe& now) { return now.number("income") > 0; });

    player.click("standings.1");
    const Probe rivals =
        player.wait_until("the send on its way", [](const Probe& now) { return now.number("incoming") > 0; });
    EXPECT_TRUE(rivals.shows("Fair bot 1"));
    EXPECT_FALSE(rivals.has_widget("send.pack"));
    player.click("versus.own_field");

    player.click("versus.menu");
    player.wait_until("a pause", [](const Probe& now) { return now.number("stands_still") == 1; });
    player.click("versus_menu.give_up");
    player.click("give_up.yes");
    player.click("versus.back");
    player.click("profile.title");
    player.wait_for_text("2nd place");
}

// A57
TEST(VersusScreens, TheStandingsGiveWayToADialogAndToAPanelOnTheirSide) {
    const Desktop desktop;
    write_file(desktop.settings_file(), "ui_scale = 2");
    ArcanumPlayer player{desktop, {"--size", "960x720"}};
    for (const char* widget : {"versus.title", "versus.map.next", "versus.play_bots", "skills"}) player.click(widget);
    EXPECT_FALSE(player.probe().shows("Fair bot"));
    player.click("skills.close");
    player.wait_for_text("Fair bot");

    player.click(player.tile(20, 10));
    player.click("ring.archer");
    player.wait_for("towers", 1);
    player.click(player.tile(20, 10));

    EXPECT_TRUE(player.probe().has_widget("sell"));
    EXPECT_FALSE(player.probe().has_widget("standings.0"));
    player.click("deselect");
    player.wait_for_text("Fair bot");
}

TEST(VersusScreens, TwoPlayersMeetInAQuickDuelThatOutlivesItsServer) {
    const TempFolder data;
    std::optional<ServerProcess> server{data.path()};
    const std::string address = server->address();
    const std::vector<std::string> flags{"--size", "800x480", "--connect", address};
    const Desktop left{"800x480"};
    const Desktop right{"800x480"};
    ArcanumPlayer ann{left, flags};
    ArcanumPlayer bob{right, flags};
    for (const char* widget : {"versus.title", "versus.game.1", "versus.quick", "call"}) {
        ann.click(widget);
        bob.click(widget);
    }
    ann.wait_for("round", 1);
    ann.click("send.pack");
    bob.wait_for("incoming", 1);
    const double sent_by = bob.probe().number("tick");
    ASSERT_TRUE(eventually([&] { return std::stod(sql(data / "leyline.db", "SELECT tick FROM v_runs")) > sent_by; }));

    server->signal(SIGKILL);
    bob.wait_for_text("The server cannot be reached.");
    server.emplace(data.path(), std::vector<std::string>{"--testing"}, address);
    ann.wait_for("income", testing::Gt(0));
    bob.click("versus.menu");
    bob.click("versus_menu.give_up");
    bob.click("give_up.yes");
    ann.wait_for("place", 1);
    EXPECT_EQ(sql(data / "leyline.db", "SELECT count(*) FROM runs"), "1");
}

}  // namespace
}  // namespace leyline::test
