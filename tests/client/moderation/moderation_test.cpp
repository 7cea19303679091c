#include "tests/desktop/game_client.hpp"
#include "tests/e2e/clients/realm.hpp"

namespace leyline::test {
namespace {

TEST(InTheGame, ALineIsReportedAndAModeratorMutesAndBansItsSpeaker) {
    const Realm realm;
    const auto bob = realm.sign_in("Bob");
    const Desktop desktop{"960x720"};
    GameClient game{desktop, {"--size", "960x720", "--connect", realm.server->address()}};
    game.click("gathering.title");
    game.click("gathering.create");
    game.click("new_lobby.go");
    const std::string code =
        game.wait_until("a code", [](const Probe& now) { return now.has_fact("code"); }).text("code");
    ASSERT_EQ(bob->ask(&Session::join_lobby, code), "ok");
    ASSERT_EQ(bob->ask(&Session::say, "a rude word"), "ok");
    game.wait_for_text("This server keeps chat for 30 days.");
    game.click("party.report_line.0");
    EXPECT_FALSE(game.wait_for_text("What for").has_widget("report.moderate"));
    game.click("report.go");
    game.wait_for_text("Your report has been sent");

    const std::string own_name = realm.query("SELECT reporter FROM v_reports");
    realm.admin({"role", own_name, "moderator"});
    ASSERT_EQ(bob->ask(&Session::leave_match, false), "ok");
    game.click("lobby.back");
    game.click("gathering.back");
    game.click("profile.title");
    game.click("profile.reports");
    game.wait_for_text("Bob: a rude word");
    game.click("reports.mute");
    game.click("sanction.go");
    bob->until([&] { return bob->session.moderation().muted(); });
    game.wait_for_text("Closed: muted");
    game.click("reports.ban");
    game.click("sanction.go");
    EXPECT_EQ(bob->parting(), "banned");
    game.wait_for_text("Closed: banned");

    realm.admin({"role", own_name, "player"});
    EXPECT_FALSE(game.wait_for_screen("profile").has_widget("profile.reports"));
}

}  // namespace
}  // namespace leyline::test
