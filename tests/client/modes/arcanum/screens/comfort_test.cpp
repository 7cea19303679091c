#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"

namespace leyline::test {
namespace {

class ArcanumOnADesktop : public testing::Test {
protected:
    ArcanumOnADesktop() {
        player.open_campaign_as_newcomer();
        player.enter_battle();
    }

    Desktop desktop{"1024x600"};
    ArcanumPlayer player{desktop, {"--size", "800x450"}};
};

// A57
TEST_F(ArcanumOnADesktop, AReboundKeyGoesByItsPlaceUnderARussianLayout) {
    ASSERT_EQ(run({"setxkbmap", "ru"}, desktop.environment()).exit_code, 0);
    const std::string place_of_n = "57";
    const std::string place_of_j = "44";
    for (const char* widget : {"menu", "menu.settings", "settings.page.3", "control.arcanum.next_wave"}) {
        player.click(widget);
    }
    player.key(place_of_j);
    player.click("settings.done");
    player.click("menu.resume");

    player.key(place_of_n);
    player.build_archer();  // by now the server would have answered the old key
    EXPECT_EQ(player.probe().number("wave"), 0);
    player.key(place_of_j);

    player.wait_for("wave", 1);
    EXPECT_THAT(read_file(desktop.settings_file()), testing::HasSubstr("next_wave = \"J\""));
}

// A57
TEST_F(ArcanumOnADesktop, AWaveSurvivesFullScreenAndPausesWhenTheFocusIsLost) {
    player.click("call");
    player.wait_for("enemies", testing::Ge(1));
    for (const char* widget : {"menu", "menu.settings", "settings.fullscreen"}) player.click(widget);
    player.wait_until("full screen", [](const Probe& now) { return now.json["window"]["w"] == 1024; });
    player.click("settings.done");
    player.click("menu.resume");
    player.wait_for("paused", 0);
    player.build_archer();

    player.lose_focus();

    EXPECT_EQ(player.wait_for("paused", 1).number("wave"), 1);
}

// A57
TEST_F(ArcanumOnADesktop, AnArmedTowerIsBuiltOnlyByAClickOnTheField) {
    const auto hold_at = [&](Pixel pixel) {
        player.point_at(pixel);
        player.perform({"mousedown", "1"});
    };
    const auto release_at = [&](Pixel pixel) {
        player.point_at(pixel);
        player.perform({"mouseup", "1"});
    };
    player.click("shop.archer");

    // Dragged under the lesson's parchment, the plot is out of reach.
    const Pixel skip = player.probe().place("lessons.skip");
    const Pixel blank{skip.x, skip.y - 40};
    hold_at(player.tile(3, 4));
    release_at(blank);
    player.click(blank);
    // A press whose release comes outside the window leaves nothing held.
    hold_at(player.tile(8, 4));
    release_at({850, 300});
    const Pixel rested = player.tile(3, 4);
    player.point_at(Pixel{400, 200});
    EXPECT_EQ(player.tile(3, 4).x, rested.x);
    EXPECT_TRUE(player.probe().has_widget("cancel"));

    player.key("Home");
    const double gold = player.probe().number("gold");
    EXPECT_EQ(player.probe().number("towers"), 0);
    player.click(player.tile(3, 4));
    EXPECT_LT(player.wait_for("towers", 1).number("gold"), gold);
}

class ArcanumAtTwiceTheSize : public testing::TestWithParam<const char*> {};

// A57
TEST_P(ArcanumAtTwiceTheSize, IsPlayedFromTheStoryToTheSavedRun) {
    const Desktop desktop;
    write_file(desktop.settings_file(), "ui_scale = 2.0\nlanguage = 'ru'\n");
    ArcanumPlayer player{desktop, {"--size", GetParam()}};
    const auto click = [&](const std::string& widget) {
        player.click(widget);
        EXPECT_THAT(player.probe().json["overflows"], testing::IsEmpty()) << "after " << widget;
    };
    player.open_campaign_as_newcomer();
    for (const char* widget : {"tome", "chapter.next", "chapter.previous", "back", "map.kings_road"}) click(widget);
    const Probe start = player.enter_battle();
    EXPECT_NEAR(start.json["widgets"]["call"]["h"].get<double>(), 2 * 30, 1);

    player.build_archer();
    player.click(player.tile(3, 4));
    for (const char* widget : {"upgrade", "target.last", "slot.0"}) click(widget);
    player.wait_for_text("Главная руна");
    const double before_rune = player.probe().number("gold");
    click("rune.burn");
    player.wait_for("gold", testing::Lt(before_rune));
    player.key("i");
    player.wait_for_text("Малая руна");
    for (const char* widget : {"deselect", "sell"}) click(widget);
    EXPECT_EQ(player.wait_for("towers", 0).number("gold"), start.number("gold"));

    for (const char* widget : {"skills", "branch.warden", "skills.close", "spell.fireball", "cancel", "call"})
        click(widget);
    player.wait_for("wave", 1);
    for (const char* widget : {"menu", "menu.save"}) click(widget);
    EXPECT_EQ(player.enter_battle("continue").number("wave"), 1);
}

INSTANTIATE_TEST_SUITE_P(Windows, ArcanumAtTwiceTheSize, testing::Values("1280x720", "960x720"));

}  // namespace
}  // namespace leyline::test
