#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/desktop/arcanum_player.hpp"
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

TEST_F(Together, AFriendJoinsByCodeAndEachSeesTheOthersTower) {
    ArcanumPlayer host{desktop, with({})};
    host.click("gathering.title");
    host.click("gathering.host");
    const std::string address =
        host.wait_until("an address", [](const Probe& now) { return now.has_fact("address"); }).text("address");
    host.click("gathering.create");
    host.click("new_lobby.listed");
    host.click("new_lobby.go");
    const std::string code = host.wait_for("members", 1).text("code");

    const Desktop other_desktop{"960x720"};
    ArcanumPlayer guest{other_desktop, with({"--connect", address})};
    guest.click("gathering.title");
    guest.wait_for_text("Warden");
    EXPECT_FALSE(guest.probe().has_widget("gathering.party.0"));
    guest.fill("gathering.code", code);
    guest.click("gathering.join");
    guest.fill("company.line", "hello there");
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

    guest.click("company.chat");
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
    player.wait_for_text("Take the challenge");

    player.click("leaderboards.back");
    player.click("profile.title");
    player.wait_for_text("Abandoned");
}

}  // namespace
}  // namespace leyline::test
