#include <gmock/gmock.h>

#include "tests/desktop/game_client.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {
namespace {

using namespace std::chrono_literals;

class Tanabata : public testing::Test {
protected:
    Tanabata() {
        client.click("hub.tanabata");
        client.wait_for_screen("tanabata.entry");
    }

    void TearDown() override { EXPECT_EQ(client.probe().json.at("missing_words"), nlohmann::json::array()); }

    void begin(const std::string& widget) {
        client.click(widget);
        client.wait_for_screen("tanabata.battle");
        wait_for("phase_name", "build");
    }

    Probe wait_for(const std::string& fact, const std::string& text) {
        return client.wait_until(fact + " " + text, [&](const Probe& now) { return now.text(fact) == text; }, 180s);
    }
    Probe wait_for(const std::string& fact, double number) {
        return client.wait_until(fact, [&](const Probe& now) { return now.number(fact) == number; });
    }
    Probe wait_for_widget(const std::string& id) {
        return client.wait_until(id, [&](const Probe& now) { return now.enabled(id); }, 180s);
    }

    void obey(const std::string& hint) {
        wait_for("hint", hint);
        client.click("hint.target");
    }

    // Clicks where the hints point until this many towers have been placed.
    void place_up_to(int count) {
        for (int placed = static_cast<int>(client.probe().number("placed")); placed < count; ++placed) {
            const double towers = client.probe().number("towers");
            client.click("hint.target");
            wait_for("towers", towers + 1);
        }
    }

    void follow_first_lesson_to_a_dark_tower() {
        place_up_to(5);
        obey("first_keep");
        wait_for("keeps", 1);
        obey("first_keep");
        obey("first_start");
        wait_for("hint", "dark");
        client.point_at("hint.target");
    }

    Desktop desktop{"960x720"};
    GameClient client{desktop, {"--size", "960x720"}};
};

// T66, T67, T71, T116
TEST_F(Tanabata, ANewcomerIsLedThroughTheFirstLessonToItsVictoryWithTheMouse) {
    client.click("new_run");
    begin("learn.yes");
    follow_first_lesson_to_a_dark_tower();
    client.wait_for_text("no chain of towers joins it to a miner");
    obey("leak");
    EXPECT_EQ(wait_for("hint", "first_miner").number("health"), 75);

    place_up_to(5);
    obey("slow_down");
    obey("keep");
    obey("start");
    const Probe victory = wait_for_widget("results.again");
    EXPECT_TRUE(victory.shows("Lesson complete!"));
    EXPECT_GT(victory.number("kills"), 0);
    EXPECT_FALSE(victory.has_widget("phase"));

    client.click("results.back");
    client.wait_for_screen("tanabata.entry");
    client.wait_for_text("Finished");
}

// A57
TEST_F(Tanabata, AtTwiceTheSizeTheLessonIsFollowedAndOneButtonStepsThroughTheSpeeds) {
    for (const char* widget : {"back", "hub.settings"}) client.click(widget);
    const Pixel slider = client.probe().place("settings.ui_scale");
    client.click(
        Pixel{slider.x + client.probe().json["widgets"]["settings.ui_scale"]["w"].get<int>() / 2 - 3, slider.y});
    for (const char* widget : {"settings.done", "hub.tanabata"}) client.click(widget);
    begin("lesson.basics");
    EXPECT_THAT(client.probe().json["overflows"], testing::IsEmpty());
    follow_first_lesson_to_a_dark_tower();

    obey("leak");
    client.wait_for_text("2×");
    for (const char* next : {"4×", "1×"}) {
        client.click("speed");
        client.wait_for_text(next);
    }
    EXPECT_THAT(client.probe().json["overflows"], testing::IsEmpty());
}

// T28, T29, T75
TEST_F(Tanabata, TheBookCraftsSilverAndTheRunIsContinuedAfterQuitting) {
    begin("lesson.crafting");
    place_up_to(5);
    obey("open_book");
    obey("choose_recipe");
    wait_for("hint", "choose_place");
    client.click("hand.1");
    wait_for("keeps", 0);
    const double towers = client.probe().number("towers");

    client.click("menu");
    client.click("menu.quit");
    client.click("continue");
    client.click("resume");
    const Probe resumed = wait_for("paused", 0);
    EXPECT_EQ(resumed.number("towers"), towers);
    EXPECT_EQ(resumed.number("keeps"), 0);
    client.click("phase");
    client.click("speed.4");
    client.wait_for_text("Damage in wave 1");
    EXPECT_TRUE(client.probe().shows("Silver"));
}

// A57, T68
TEST_F(Tanabata, ButtonsAndKeysZoomALongPressOnlyLooksAndLosingTheFocusPauses) {
    begin("lesson.basics");
    const auto span = [&] { return client.probe().place("hex.8.0").x - client.probe().place("hex.0.0").x; };
    const int whole = span();
    client.click("zoom_in");
    client.wait_until("a closer view", [&](const Probe&) { return span() > whole * 5 / 4; });
    client.key("minus");
    client.wait_until("the whole board", [&](const Probe&) { return std::abs(span() - whole) <= 1; });

    client.point_at("hint.target");
    client.perform({"mousedown", "1"});
    client.wait_until("a long press", [](const Probe& now) { return now.number("long_press") == 1; });
    client.perform({"mouseup", "1"});
    client.lose_focus();

    EXPECT_EQ(wait_for("paused", 1).number("towers"), 0);
}

// T75
TEST_F(Tanabata, ARunCanBeAbandonedBeforeItsFirstWave) {
    client.click("new_run");
    begin("learn.no");

    for (const char* widget : {"menu", "menu.abandon", "ask.yes"}) client.click(widget);

    EXPECT_FALSE(client.wait_for_screen("tanabata.entry").has_widget("continue"));
    EXPECT_EQ(sql(desktop.data_folder() / "leyline.db", "select outcome from v_runs"), "abandoned");
}

// T10, T68, T75, T108
TEST_F(Tanabata, KeysPlayARoundAndWhatCannotBeUndoneAsksFirst) {
    begin("lesson.basics");
    client.key("Left");
    client.key("Return");
    wait_for("towers", 1);
    client.key("p");
    wait_for("paused", 1);
    client.key("Delete");
    client.wait_for_text("The game is paused");
    client.key("p");
    wait_for("paused", 0);

    client.key("b");
    client.key("space");
    client.key("b");
    EXPECT_EQ(client.probe().text("phase_name"), "build");
    client.key("space");
    client.click("ask.yes");
    wait_for("phase_name", "selection");
    client.key("space");
    client.click("ask.yes");
    wait_for("phase_name", "wave");
    client.key("space");
    client.click("ask.yes");
    EXPECT_TRUE(wait_for("phase_name", "build").shows("Practice"));

    client.click("remove");
    client.click("hex.0.0", 3);
    EXPECT_FALSE(client.probe().has_widget("tool.cancel"));
    EXPECT_FALSE(client.probe().has_widget("ask.yes"));
    client.click("hex.0.0", 3);
    EXPECT_FALSE(wait_for("towers", 0).has_widget("ask.yes"));
    client.key("z");
    wait_for("towers", 1);
}

// T75, T107, T109, T112, T114
TEST_F(Tanabata, ABlueprintIsKeptAndFollowedAndOnlyACostlyRemovalAsks) {
    begin("lesson.walls");
    for (const char* widget : {"blueprints", "blueprints.clear", "blueprints.sketch"}) client.click(widget);
    const Pixel middle = client.probe().place("hex.0.0");
    client.point_at(middle);
    client.perform({"mousedown", "1"});
    client.point_at(Pixel{middle.x + (client.probe().place("hex.8.0").x - middle.x) * 3 / 8, middle.y});
    client.perform({"mouseup", "1"});
    for (const char* widget : {"tool.cancel", "blueprints", "blueprints.keep"}) client.click(widget);
    EXPECT_EQ(wait_for_widget("blueprints.delete").number("blueprint"), 4);
    client.fill("blueprints.name", "Snake");
    client.click("blueprints.rename");
    client.wait_until("the new name alone",
                      [](const Probe& now) { return now.shows("Snake") && !now.shows("Maze 1"); });
    for (const char* widget : {"blueprint.0", "blueprints.done"}) client.click(widget);

    place_up_to(1);
    const Pixel gem = client.probe().place("blueprint.next");
    place_up_to(2);
    client.click(gem, 3);
    client.wait_for_text("will not get another roll");
    client.click("ask.no");
    place_up_to(5);
    const double rerolls = client.probe().number("rerolls");
    for (const char* widget : {"reroll", "hand.1"}) client.click(widget);
    wait_for("rerolls", rerolls - 1);
}

// T68
TEST_F(Tanabata, ADoublePressActsOnceAndUnusedPlacementsAndKeepsAreAskedAbout) {
    begin("lesson.basics");
    client.double_key("space");
    client.wait_for_text("You can still place 5 towers");
    client.click("ask.no");
    place_up_to(4);
    client.double_click("hint.target");
    EXPECT_EQ(wait_for("phase_name", "selection").number("keeps"), 2);

    client.double_click("hand.0");
    wait_for("keeps", 1);
    client.double_click("phase");
    client.wait_for_text("You can still keep 1 more tower.");
    client.key("Escape");
    client.click("hand.1");
    EXPECT_EQ(wait_for("keeps", 0).text("phase_name"), "selection");
    client.double_click("phase");

    EXPECT_FALSE(wait_for("phase_name", "wave").has_widget("ask.yes"));
}

// T69
TEST_F(Tanabata, DebugToolsPlaceFreelyAndANewRunAsksBeforeReplacingTheOld) {
    client.click("new_run");
    begin("learn.no");
    client.key("i");
    client.click("debug.wave.15");
    client.wait_for_text("Next: wave 15");
    client.key("3");
    const double towers = client.probe().number("towers");
    client.click("hex.0.0");
    const Probe placed = wait_for("towers", towers + 1);
    EXPECT_EQ(placed.number("placed"), 0);
    EXPECT_TRUE(placed.shows("q 0, r 0"));
    client.key("shift+Prior");
    client.wait_for_text("draw calls");

    client.click("menu");
    client.click("menu.quit");
    client.click("new_run");
    client.click("replace.no");
    begin("continue");
    EXPECT_EQ(client.probe().number("towers"), towers + 1);
}

// T69
TEST(TanabataMenu, OffersTheDebugToolsOnlyOnATestingServerThoughTheirKeyWorksOnAny) {
    for (const bool for_testing : {false, true}) {
        const Desktop desktop;
        const TempFolder realm;
        const ServerProcess server{realm.path(),
                                   for_testing ? std::vector<std::string>{"--testing"} : std::vector<std::string>{}};
        GameClient client{desktop, {"--connect", server.address()}};
        for (const char* widget : {"hub.tanabata", "new_run", "learn.no", "menu"}) client.click(widget);

        const Probe menu = client.wait_until("the menu", [](const Probe& now) { return now.enabled("menu.resume"); });
        EXPECT_EQ(menu.has_widget("menu.debug"), for_testing);

        client.click("menu.resume");
        client.key("i");
        EXPECT_TRUE(client.probe().has_widget("debug.close"));
    }
}

TEST_F(Tanabata, LessonsAndARunWaitSideBySideAndEachIsContinuedOrGivenUp) {
    const auto quit = [&] {
        for (const char* widget : {"menu", "menu.quit"}) client.click(widget);
    };
    const auto outcomes = [&] {
        return sql(desktop.data_folder() / "leyline.db", "select count(*), sum(outcome = 'abandoned') from v_runs");
    };
    begin("lesson.basics");
    place_up_to(1);
    quit();
    for (const char* widget : {"lesson.energy", "new_run"}) {
        begin(widget);
        quit();
    }
    for (const char* widget : {"lesson.basics", "replace.no", "saved_runs", "saved_runs.give_up.1", "give_up.no"})
        client.click(widget);
    EXPECT_EQ(client.probe().number("saved_runs"), 3);

    for (const char* widget : {"saved_runs.give_up.1", "give_up.yes"}) client.click(widget);
    wait_for("saved_runs", 2);
    begin("saved_runs.continue.1");

    EXPECT_EQ(client.probe().number("placed"), 1);
    EXPECT_EQ(outcomes(), "3|1");
}

}  // namespace
}  // namespace leyline::test
