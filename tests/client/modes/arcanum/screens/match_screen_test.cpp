#include <gmock/gmock.h>

#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

class Arcanum : public testing::Test {
public:
    [[nodiscard]] std::string query(const std::string& text) const {
        return sql(desktop.data_folder() / "leyline.db", text);
    }

    Desktop desktop{"960x720"};
    std::vector<std::string> flags{"--size", "960x720"};
};

// A38 A41 A43
TEST_F(Arcanum, ANewcomerBuildsATowerCallsTheWaveAndEarnsGoldFromAKill) {
    ArcanumPlayer player{desktop, flags};
    player.open_campaign_as_newcomer();
    const Probe start = player.enter_battle();
    EXPECT_EQ(start.text("lesson"), "build");

    player.click("shop.archer");
    player.click(player.tile(2, 6));
    player.wait_for_text("Towers stand only on stone plots.");
    player.click(player.tile(3, 4));
    const Probe built = player.wait_for("towers", 1);
    EXPECT_LT(built.number("gold"), start.number("gold"));
    EXPECT_EQ(built.text("lesson"), "ley");

    player.click("call");
    const Probe kill = player.wait_for("slain", testing::Ge(1));
    EXPECT_EQ(kill.number("wave"), 1);
    EXPECT_GT(kill.number("gold"), built.number("gold"));
}

// A49 A50
TEST_F(Arcanum, ARunThatIsQuitInTheMiddleOfAWaveContinuesFromTheSameTick) {
    ArcanumPlayer first{desktop, flags};
    first.open_campaign_as_newcomer();
    first.enter_battle();
    first.build_archer();
    first.click("call");
    first.wait_for("enemies", testing::Ge(1));
    first.click("menu");
    const Probe left = first.wait_for("paused", 1);
    ASSERT_GT(left.number("enemies"), 0);
    first.click("menu.save");
    first.wait_for_screen("arcanum.campaign");
    ASSERT_EQ(first.stop(), 0);

    ArcanumPlayer second{desktop, flags};
    second.click("hub.arcanum");
    second.click("start");
    second.wait_for_text("Replace the saved run?");
    second.click("replace.no");
    const Probe back = second.enter_battle("continue");

    for (const char* fact : {"tick", "wave", "gold", "enemies", "towers", "paused"}) {
        EXPECT_EQ(back.number(fact), left.number(fact)) << fact;
    }
    second.click("resume");
    second.wait_for("tick", testing::Gt(left.number("tick")));
    EXPECT_EQ(query("select count(*) from v_runs"), "1");
}

// A57
TEST_F(Arcanum, TheKeysAloneBuildUpgradeInscribeSellAndCast) {
    ArcanumPlayer player{desktop, flags};
    player.open_campaign_as_newcomer();
    const Probe start = player.enter_battle();
    player.point_at(player.tile(2, 4));

    for (const char* key : {"Right", "1", "Return"}) player.key(key);
    player.wait_for("towers", 1);
    for (const char* key : {"Return", "u"}) player.key(key);
    player.wait_for_text("Archers’ Loft II");
    player.key("t");
    player.wait_for_text("Last");
    const double before_rune = player.probe().number("gold");
    for (const char* key : {"i", "Return"}) player.key(key);
    player.wait_for("gold", testing::Lt(before_rune));
    player.key("x");
    EXPECT_EQ(player.wait_for("towers", 0).number("gold"), start.number("gold"));

    for (const char* key : {"e", "Up", "Return"}) player.key(key);
    player.wait_for("mana", testing::Lt(start.number("mana")));
    for (const char* key : {"n", "space"}) player.key(key);
    EXPECT_EQ(player.wait_for("paused", 1).number("wave"), 1);
}

// A107 A113 A117
TEST_F(Arcanum, APurchaseIsUndoneAnEnemyIsMetInTheSandboxAndTheRunRestarts) {
    ArcanumPlayer player{desktop, flags};
    player.open_campaign_as_newcomer();
    player.click("way.2");
    player.enter_battle();
    player.build_archer();
    player.click(player.tile(3, 4));
    for (const char* widget : {"upgrade", "undo"}) player.click(widget);
    player.wait_until("the first tier", [](const Probe& now) { return !now.shows("Loft II"); });
    for (const char* widget : {"deselect", "sandbox", "send.yeti"}) player.click(widget);
    player.wait_for_text("A new enemy");

    for (const char* widget : {"menu", "menu.restart", "restart.yes"}) player.click(widget);
    player.wait_until("a fresh sandbox",
                      [](const Probe& now) { return now.number("towers") == 0 && now.has_widget("sandbox"); });
    EXPECT_EQ(query("select count(*) from unlocks where item = 'yeti'"), "1");
}

TEST_F(Arcanum, ADoubleClickActsOnce) {
    ArcanumPlayer player{desktop, flags};
    player.click("hub.arcanum");
    player.double_click("story.next");
    player.click("story.skip");
    player.enter_battle();

    player.double_click(player.tile(3, 4));
    player.double_click("ring.archer");
    player.wait_for("towers", 1);
    player.double_click(player.tile(3, 4));
    player.double_click("upgrade");
    player.wait_for_text("Archers’ Loft II");
    player.double_key("Escape");

    EXPECT_FALSE(player.probe().has_widget("upgrade"));
    EXPECT_FALSE(player.probe().has_widget("menu.resume"));
}

// A56
TEST_F(Arcanum, TheDebugOverlayPaintsTilesOnATestingServer) {
    ArcanumPlayer player{desktop, flags};
    player.open_campaign_as_newcomer();
    const double plots = player.enter_battle().number("plots");

    player.key("F3");
    player.wait_for_text("FPS");
    player.click(player.tile(2, 6));

    EXPECT_TRUE(player.wait_for("plots", plots + 1).shows("Tile 2, 6: o"));
}

// A7 A49
TEST_F(Arcanum, ARuneIsBoughtInTheTomeAndALostRunIsPlayedAgain) {
    const TempFolder realm;
    const ServerProcess server{realm.path(), {"--testing", "--clock-rate", "30"}};
    const auto in_realm = [&](const std::string& text) { return sql(realm / "leyline.db", text); };
    flags.insert(flags.end(), {"--connect", server.address()});
    ArcanumPlayer guest{desktop, flags};
    guest.open_campaign_as_newcomer();
    ASSERT_EQ(guest.stop(), 0);
    ASSERT_EQ(in_realm("insert into ledger (player_id, currency, amount, reason) "
                       "select id, 'essence', 500, 'test' from players"),
              "");

    ArcanumPlayer player{desktop, flags};
    player.click("hub.arcanum");
    player.click("tome");
    player.click("rune.echo");
    player.click("buy");
    player.wait_for_text("This rune is yours.");
    EXPECT_EQ(player.probe().number("essence"), std::stod(in_realm("select essence from v_players")));
    EXPECT_EQ(in_realm("select reason from v_ledger where amount < 0"), "rune:echo");
    player.click("back");
    player.enter_battle();

    player.click("call");
    player.wait_for_text("The citadel has fallen");
    player.click("result.retry");

    EXPECT_GT(player.wait_for("wave", 0).number("citadel"), 0);
    EXPECT_EQ(in_realm("select count(*), sum(outcome = 'lost') from v_runs"), "2|1");
}

}  // namespace
}  // namespace leyline::test
