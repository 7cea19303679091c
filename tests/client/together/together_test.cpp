#include <csignal>

#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using testing::Ge;
using testing::HasSubstr;

class Together : public testing::Test {
protected:
    static std::vector<std::string> with(std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--size", "960x720"});
        return flags;
    }

    Desktop desktop{"960x720"};
};

TEST_F(Together, AFriendJoinsByALinkAndEachSeesTheOthersTower) {
    ArcanumPlayer host{desktop, with({})};
    host.click("gathering.title");
    host.click("gathering.create");
    host.click("new_lobby.go");
    host.click("invite.copy");
    const std::string invite = host.probe().text("invite");

    const Desktop other_desktop{"960x720"};
    ArcanumPlayer guest{other_desktop, with({})};
    ASSERT_EQ(run({program("leyline"), "--testing", invite}, other_desktop.environment()).exit_code, 0);
    guest.fill("party.line", "hello there");
    guest.key("Return");
    host.wait_for_text("hello there");
    guest.click("lobby.ready");
    host.click("lobby.ready");

    host.wait_for("towers", 0);
    host.build_archer();
    guest.wait_for("towers", 1);
    guest.click(guest.tile(5, 4));
    guest.click("ring.archer");
    host.wait_for("towers", 2);
    guest.wait_for("towers", 2);

    guest.click("party.chat");
    guest.type("mind the bend");
    guest.key("Return");
    host.wait_for_text("mind the bend");
}

TEST_F(Together, APublicMatchIsWatchedFromTheListAndThenAsAReplay) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--clock-rate", "2"}};
    const Process bots{{program("leyline-bot"), "--connect", server.address(), "--mode", "arcanum", "--players", "2"}};
    ASSERT_TRUE(eventually([&] { return bots.err() == "playing\n"; }));

    ArcanumPlayer viewer{desktop, with({"--connect", server.address()})};
    viewer.click("gathering.title");
    viewer.click("gathering.party.0");
    const double joined_at = viewer.wait_for("towers", Ge(1)).number("tick");
    EXPECT_FALSE(viewer.wait_for("tick", Ge(joined_at + 1200)).has_widget("shop.archer"));
    viewer.click("watching.leave");
    viewer.click("gathering.back");

    viewer.click("replays.title");
    viewer.click("replays.play.0");
    viewer.wait_for("position", Ge(1));
    viewer.click("replay.pause");
    viewer.click("replay.timeline");
    const Probe sought = viewer.probe();
    EXPECT_NEAR(sought.number("position") / sought.number("length"), 0.5, 0.03);
    EXPECT_GE(sought.number("towers"), 1);
    viewer.click("replay.speed");
    EXPECT_EQ(viewer.probe().number("position"), sought.number("position"));
    viewer.click("replay.pause");
    viewer.wait_for("position", sought.number("length"));
}

TEST_F(Together, TheDailyChallengeIsPlayedFromItsBoardAndShowsInTheProfile) {
    ArcanumPlayer player{desktop, with({})};
    player.click("leaderboards.title");
    player.enter_battle("leaderboards.play");
    player.click("menu");
    player.click("menu.abandon");
    player.click("abandon.yes");
    EXPECT_TRUE(player.wait_for_text("Nobody is on this board yet").shows("Take the challenge"));

    player.click("leaderboards.back");
    player.click("profile.title");
    player.wait_for_text("Abandoned");
}

TEST_F(Together, ACampaignRunAPartyRunAndEachDaysChallengeWaitSideBySide) {
    const TempFolder data;
    ServerProcess server{
        data / "realm",
        {"--testing"},
        "127.0.0.1:0",
        {{"LD_PRELOAD", std::filesystem::path{program("")} / "../tests/bin/libleyline_next_day_shim.so"},
         {"LEYLINE_DAYS_AHEAD", data / "days"}}};
    ArcanumPlayer player{desktop, with({"--connect", server.address()})};
    const auto click = [&](std::initializer_list<const char*> widgets) {
        for (const char* widget : widgets) player.click(widget);
    };
    player.open_campaign_as_newcomer();
    player.enter_battle();
    click({"menu", "menu.save"});
    player.wait_for_screen("arcanum.campaign");
    click({"back", "gathering.title", "gathering.create", "new_lobby.go"});
    player.enter_battle("lobby.ready");
    player.build_archer();
    click({"menu", "menu.save"});
    player.wait_for_text("Saved: 1");

    click({"gathering.back", "leaderboards.title"});
    player.enter_battle("leaderboards.play");
    click({"menu", "menu.save", "leaderboards.play", "replace.no"});
    player.enter_battle("leaderboards.continue");
    click({"menu", "menu.save"});
    const std::string yesterday = player.wait_for_text("Start anew").text("day");

    // Midnight comes between the click and the server's answer.
    player.point_at("leaderboards.play");
    server.signal(SIGSTOP);
    player.click("leaderboards.play");
    write_file(data / "days", "+");
    server.signal(SIGCONT);
    const std::string today = player.wait_for_text("A new day has begun").text("day");
    EXPECT_GT(today, yesterday);
    player.enter_battle("leaderboards.play");
    click({"menu", "menu.save", "saved_runs"});
    EXPECT_EQ(player.wait_for_text("Daily challenge, " + yesterday).number("saved_runs"), 2);
    player.click("saved_runs.back");

    write_file(data / "days", "++");
    EXPECT_GT(player.wait_for_text("Take the challenge").text("day"), today);
    click({"leaderboards.back", "gathering.title", "saved_runs"});
    EXPECT_EQ(player.enter_battle("saved_runs.continue.0").number("towers"), 1);
    EXPECT_EQ(sql(data / "realm" / "leyline.db", "select count(*) from v_runs where ended_at is null"), "4");
}

TEST_F(Together, PlayingALostPartyRunAgainAloneAsksBeforeItReplacesTheCampaign) {
    const TempFolder data;
    const ServerProcess server{data.path(), {"--testing", "--clock-rate", "30"}};
    ArcanumPlayer player{desktop, with({"--connect", server.address()})};
    player.open_campaign_as_newcomer();
    player.enter_battle();
    for (const char* widget : {"menu", "menu.save"}) player.click(widget);
    player.wait_for_screen("arcanum.campaign");
    for (const char* widget : {"back", "gathering.title", "gathering.create", "new_lobby.go", "lobby.ready", "call"})
        player.click(widget);

    for (const char* widget : {"result.retry", "replace.no", "result.back"}) player.click(widget);

    player.wait_for_screen("gathering");
    EXPECT_EQ(sql(data / "leyline.db", "select count(*), sum(resumable) from v_runs"), "2|1");
}

TEST_F(Together, ABoardShowsHowLongEachRunTook) {
    GameClient viewer{desktop, with({"--scene", "leaderboards"})};

    EXPECT_TRUE(viewer.wait_for_text("Isolde").shows("18:35"));
}

}  // namespace
}  // namespace leyline::test
