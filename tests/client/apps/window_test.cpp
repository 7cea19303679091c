#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "tests/client/apps/clipboard.hpp"
#include "tests/client/apps/close_request.hpp"
#include "tests/client/modes/arcanum/screens/arcanum_player.hpp"
#include "tests/support/paths.hpp"

// Last, because its macros take everyday words.
#include <X11/Xlib.h>

namespace leyline::test {
namespace {

using testing::HasSubstr;

double widget_width(const GameClient& client, const std::string& id) { return client.probe().json["widgets"][id]["w"]; }

void wait_for_width(GameClient& client, int width) {
    client.wait_until("the new size", [&](const Probe& now) { return now.json["window"]["w"] == width; });
}

TEST(SoloPlay, WithoutAnAudioDeviceItSaysSoOnceAndPlaysOn) {
    const Desktop desktop;
    Environment environment = desktop.environment();
    environment["ALSOFT_DRIVERS"] = "wave";  // which cannot open, as it is given no file to write
    Process client{{program("leyline")}, environment};

    ASSERT_TRUE(eventually([&] { return client.err().ends_with('\n'); }));
    client.signal(SIGTERM);

    EXPECT_EQ(client.wait(), 0);
    EXPECT_THAT(client.err(), HasSubstr("no audio device"));
    EXPECT_EQ(std::ranges::count(client.err(), '\n'), 1);
}

TEST(SoloPlay, EveryWayOutIsCleanAndLeadsBackToTheSamePlayer) {
    const Desktop desktop;
    GameClient quitting{desktop};
    const std::string name = quitting.wait_for_screen("hub").text("name");
    quitting.click("hub.quit");
    quitting.click("hub.quit.yes");
    EXPECT_EQ(quitting.wait(), 0);
    EXPECT_EQ(quitting.err(), "");

    GameClient closed{desktop};
    ask_to_close(desktop, closed.probe().json["window"]["id"]);
    EXPECT_EQ(closed.wait(), 0);

    GameClient terminated{desktop};
    EXPECT_EQ(terminated.wait_for_screen("hub").text("name"), name);
    EXPECT_EQ(terminated.stop(), 0);
    EXPECT_EQ(sql(desktop.data_folder() / "leyline.db", "select name from v_players"), name);
}

TEST(SoloPlay, ANewPlayerIsNamedInTheirLanguageAndKeepsThatName) {
    for (const auto& [language, name] :
         {std::pair{"ru", "Хранитель"}, std::pair{"de", "Hüter"}, std::pair{"es", "Guardián"}}) {
        const Desktop desktop;
        for (const char* now : {language, "en"}) {
            GameClient client{desktop, {"--lang", now}};
            EXPECT_EQ(client.wait_for_screen("hub").text("name"), name) << now;
            ASSERT_EQ(client.stop(), 0);
        }
    }
}

// A57
TEST(SettingsScreen, ChangesApplyAtOnceAndAreKept) {
    const Desktop desktop;
    GameClient first{desktop};
    first.click("hub.settings");
    first.click("settings.language.1");
    first.wait_for_text("Настройки");
    const double width = widget_width(first, "settings.done");
    const Pixel slider = first.probe().place("settings.ui_scale");
    first.click(Pixel{slider.x + 110, slider.y});
    const double scaled_width = widget_width(first, "settings.done");
    EXPECT_GT(scaled_width, width * 1.35);
    for (const char* widget : {"settings.palette.next", "settings.page.1", "settings.shake", "settings.page.2",
                               "settings.music_volume", "settings.captions"}) {
        first.click(widget);
    }
    ASSERT_EQ(first.stop(), 0);

    GameClient second{desktop};
    second.click("hub.settings");

    EXPECT_TRUE(second.probe().shows("Настройки"));
    EXPECT_NEAR(widget_width(second, "settings.done"), scaled_width, 0.01);
    for (const char* line : {"shake = false", "music_volume = 50", "captions = true", "deuteranopia"}) {
        EXPECT_THAT(read_file(desktop.settings_file()), HasSubstr(line));
    }
}

// A57
TEST(SettingsScreen, TheKeyboardAloneIsEnough) {
    const Desktop desktop;
    GameClient client{desktop};
    for (int presses = 0; presses < 10 && client.probe().focus() != "hub.settings"; ++presses) client.key("Tab");
    client.key("Return");
    client.wait_for_screen("settings");

    for (const char* key : {"Down", "Down", "Right", "Return"}) client.key(key);
    client.wait_for_text("Настройки");
    client.key("Escape");

    EXPECT_FALSE(client.wait_for_screen("hub").has_widget("hub.quit.yes"));
}

TEST(SettingsScreen, ADamagedFileIsReportedAndALanguageFlagIsNotSaved) {
    const Desktop desktop;
    write_file(desktop.settings_file(), "language = = \xff");
    GameClient client{desktop, {"--lang", "ru"}};
    client.wait_for_text("Файл настроек повреждён");

    client.click("hub.settings");
    client.click("settings.palette.next");

    EXPECT_THAT(client.err(), HasSubstr(desktop.settings_file().string()));
    EXPECT_THAT(read_file(desktop.settings_file()), testing::ContainsRegex("language = .en."));
}

TEST(GameWindow, ClicksLandWhereThingsAreDrawnAtAnySize) {
    const Desktop desktop{"3840x2160"};
    GameClient client{desktop, {"--size", "1024x768"}};
    const std::string window = client.probe().json["window"]["id"].dump();
    for (const auto& [width, height] : {std::pair{1680, 720}, std::pair{600, 800}, std::pair{3840, 2160}}) {
        client.perform(
            {"windowmove", window, "0", "0", "windowsize", window, std::to_string(width), std::to_string(height)});
        wait_for_width(client, width);
        client.click("hub.settings");
        client.click("settings.done");
        EXPECT_EQ(client.probe().screen(), "hub");
    }
}

// A57
TEST(GameWindow, TakesTheChosenResolutionAtOnceAndAtTheNextStart) {
    const Desktop desktop;
    GameClient first{desktop};
    first.click("hub.settings");

    first.click("settings.resolution.previous");

    wait_for_width(first, 960);
    ASSERT_EQ(first.stop(), 0);
    EXPECT_EQ(GameClient{desktop}.probe().json["window"]["w"], 960);
}

TEST(GameWindow, RussianIsPastedFromAnotherProgramAndErasedUnderThePlainLocale) {
    const Desktop desktop;
    GameClient client{desktop};
    client.click("hub.join");
    client.click("nearby.by_address");
    const Clipboard copied{desktop, "Ёжик Щука\r\n"};

    client.key("ctrl+v");
    EXPECT_THAT(client.probe().json["texts"], testing::Contains("Ёжик Щука"));
    client.perform({"key", "BackSpace", "BackSpace", "Home", "Delete"});

    EXPECT_THAT(client.probe().json["texts"], testing::Contains("жик Щу"));
}

TEST(GameWindow, FullScreenCanBeEnteredAndLeft) {
    const Desktop desktop;
    GameClient client{desktop, {"--size", "800x600"}};
    client.click("hub.settings");

    client.click("settings.fullscreen");
    wait_for_width(client, 1280);
    client.click("settings.fullscreen");
    wait_for_width(client, 800);

    client.key("Escape");
    EXPECT_EQ(client.probe().screen(), "hub");
}

TEST(GameWindow, ShortcutsGoByThePhysicalKeyUnderARussianLayout) {
    const Desktop desktop;
    GameClient client{desktop};
    client.click("hub.join");
    client.click("nearby.by_address");
    ASSERT_EQ(run({"setxkbmap", "ru"}, desktop.environment()).exit_code, 0);
    const std::string place_of_a = "38";
    client.perform({"key", place_of_a, place_of_a, place_of_a});
    ASSERT_TRUE(client.probe().shows("ффф"));

    client.perform({"keydown", "ctrl", "key", place_of_a, "keyup", "ctrl", "key", "BackSpace"});

    EXPECT_FALSE(client.probe().shows("ф"));
}

TEST(GameWindow, ControlShortcutsFollowTheLettersOfALatinLayout) {
    struct Layout {
        const char* name;
        const char* a;  // X's codes of the keys
        const char* v;
        const char* neither;
    };
    const Desktop desktop;
    GameClient client{desktop};
    client.click("hub.join");
    client.click("nearby.by_address");
    const Clipboard copied{desktop, "Mira"};
    const auto with_control = [&](const char* code) { client.key(std::string{"37+"} + code); };

    // Under Russian the letters are those of the player's other layout, if there is one.
    for (const Layout& layout : {Layout{"us(dvorak)", "38", "60", "55"},
                                 {"fr", "24", "55", "38"},
                                 {"ru", "38", "55", "24"},
                                 {"ru,fr", "24", "55", "38"}}) {
        ASSERT_EQ(run({"setxkbmap", layout.name}, desktop.environment()).exit_code, 0);
        for (const char* code : {layout.a, layout.v, layout.neither, layout.v}) with_control(code);
        EXPECT_THAT(client.probe().json["texts"], testing::Contains("MiraMira")) << layout.name;
        with_control(layout.v);
    }
}

// A57
TEST(GameWindow, EveryNumpadKeyCanBeBoundAndWorksWithNumLockOnOrOff) {
    const Desktop desktop;
    ArcanumPlayer player{desktop};
    for (const char* widget : {"hub.settings", "settings.page.3"}) player.click(widget);
    const std::map<std::string, std::string> names{{"90", "Num0"},  {"87", "Num1"}, {"88", "Num2"}, {"89", "Num3"},
                                                   {"83", "Num4"},  {"84", "Num5"}, {"85", "Num6"}, {"79", "Num7"},
                                                   {"80", "Num8"},  {"81", "Num9"}, {"91", "Num."}, {"63", "Num*"},
                                                   {"106", "Num/"}, {"86", "Num+"}, {"82", "Num-"}};
    player.click("control.arcanum.next_wave");
    for (const auto& [code, name] : names) {
        player.key(code);
        EXPECT_THAT(player.probe().json["texts"], testing::Contains(name));
        player.key("Return");
    }
    player.key("84");
    player.click("settings.done");
    EXPECT_THAT(read_file(desktop.settings_file()), testing::ContainsRegex("next_wave = .Num5."));
    player.open_campaign_as_newcomer();
    player.enter_battle();

    player.key("Num_Lock");
    player.key("84");

    player.wait_for("wave", 1);
}

// Without a window manager the keyboard follows the pointer, and X tells of a grab in another way.
class KeyboardGrabs : public testing::TestWithParam<bool> {};

TEST_P(KeyboardGrabs, AScreenLockersPausesASoloGameAndADesktopShortcutsDoesNot) {
    const Desktop desktop;
    ArcanumPlayer player{desktop};
    if (GetParam()) player.perform({"windowfocus", "--sync", player.probe().json["window"]["id"].dump()});
    player.open_campaign_as_newcomer();
    player.enter_battle();
    player.click("call");
    const std::unique_ptr<Display, int (*)(Display*)> other{XOpenDisplay(desktop.environment().at("DISPLAY").c_str()),
                                                            &XCloseDisplay};
    const Window root = DefaultRootWindow(other.get());

    // A shortcut's grab lasts from its key's press to the release.
    const int volume_up = 123;
    XGrabKey(other.get(), volume_up, AnyModifier, root, False, GrabModeAsync, GrabModeAsync);
    XSync(other.get(), False);
    player.key(std::to_string(volume_up));
    ASSERT_GT(XPending(other.get()), 0);
    const double pressed_by = player.probe().number("tick");
    const auto went_on_or_paused = [&](const Probe& now) {
        return now.number("tick") > pressed_by + 60 || now.number("paused") == 1;
    };
    ASSERT_EQ(player.wait_until("a second of play", went_on_or_paused).number("paused"), 0);

    ASSERT_EQ(XGrabKeyboard(other.get(), root, False, GrabModeAsync, GrabModeAsync, CurrentTime), GrabSuccess);
    player.wait_for("paused", 1);
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutAFocus, KeyboardGrabs, testing::Values(false, true));

}  // namespace
}  // namespace leyline::test
