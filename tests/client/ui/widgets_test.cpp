#include <gmock/gmock.h>

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Window.hpp>

#include "client/ui/canvas.hpp"
#include "tests/client/ui/widgets_fixture.hpp"

namespace leyline::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

TEST_F(Widgets, APanelSwallowsClicksOnItsButtonsAndOnItsBlankParts) {
    show([&] {
        panel(ui, {0, 0, 200, 200});
        noted_button("on", {10, 10, 80, 30});
        noted_button("off", {10, 50, 80, 30}, {.enabled = false});
    });

    for (const gfx::Vec pixel : {gfx::Vec{20, 20}, {20, 60}, {150, 150}, {300, 100}}) click(pixel);

    EXPECT_THAT(happened, ElementsAre("on", "world", "world released"));
}

TEST_F(Widgets, APressBelongsToWhatItBeganOn) {
    show([&] { noted_button("button", {0, 0, 100, 100}); });

    send({PointerMoved{{50, 50}}, kPress, PointerMoved{{200, 50}}, kRelease});
    EXPECT_THAT(happened, IsEmpty());
    send({PointerMoved{{200, 50}}, kPress, PointerMoved{{50, 50}}, kRelease});
    EXPECT_THAT(happened, ElementsAre("world", "world released"));
}

TEST_F(Widgets, TheTopmostWinsAndQuickClicksKeepTheirOrder) {
    show([&] {
        noted_button("under", {0, 0, 200, 50});
        noted_button("over", {100, 0, 100, 50});
    });

    send({PointerMoved{{150, 20}}, kPress, kRelease, PointerMoved{{50, 20}}, kPress, kRelease, kPress, kRelease});

    EXPECT_THAT(happened, ElementsAre("over", "under", "under"));
}

TEST_F(Widgets, ClicksFollowTheScale) {
    scale = 2;
    show([&] { noted_button("button", {100, 100, 40, 30}); });

    click({120, 115});
    click({240, 230});

    EXPECT_THAT(happened, ElementsAre("world", "world released", "button"));
}

// A57
TEST_F(Widgets, TabAndArrowsMoveTheFocusAndEnterChooses) {
    show([&] {
        noted_button("a", {0, 0, 80, 30});
        noted_button("b", {100, 0, 80, 30});
        hover_area(ui, "inert", {100, 40, 80, 30});
        noted_button("c", {0, 80, 80, 30});
        noted_button("d", {100, 80, 80, 30});
    });

    for (const Key key : {Key::Tab, Key::Right, Key::Down, Key::Left, Key::Tab, Key::Tab}) {
        press(key);
        press(Key::Enter);
    }

    EXPECT_THAT(happened, ElementsAre("a", "b", "d", "c", "d", "a"));
}

TEST_F(Widgets, InPlayTheArrowsAreTheScreensUntilTabIsPressed) {
    const auto battle = [&] {
        noted_button("button", {0, 0, 80, 30});
        if (ui.hotkey(Key::Down)) happened.emplace_back("cursor");
        if (ui.hotkey(Key::Enter)) happened.emplace_back("build");
    };
    show(battle, false);

    click({10, 10});
    for (const Key key : {Key::Down, Key::Enter, Key::Tab, Key::Down, Key::Enter, Key::Escape, Key::Enter}) press(key);

    EXPECT_THAT(happened, ElementsAre("button", "cursor", "build", "button", "build"));
}

TEST_F(Widgets, AModalTakesAllInput) {
    std::optional<bool> answer;
    show([&] {
        noted_button("under", {0, 0, 40, 30}, {.hotkey = Key::Q});
        if (!answer) answer = confirm(ui, "ask", {.title = "Sure?", .text = "Quite?", .yes = "Yes", .no = "No"});
        if (ui.hotkey(Key::Escape)) happened.emplace_back("escape");
    });

    click({10, 10});
    press(Key::Q);
    press(Key::Escape);
    EXPECT_THAT(happened, IsEmpty());
    EXPECT_EQ(answer, false);

    press(Key::Q);
    EXPECT_THAT(happened, ElementsAre("under"));
}

// A57
TEST_F(Widgets, ALongPressShowsTheTooltipInsteadOfClicking) {
    show([&] {
        noted_button("button", {100, 200, 80, 30});
        tooltip(ui, {.text = "help"});
    });

    send({PointerMoved{{110, 210}}, kPress});
    EXPECT_THAT(ui.report().texts, Not(Contains("help")));
    run_frame(1);
    EXPECT_THAT(ui.report().texts, Contains("help"));
    send({kRelease});

    EXPECT_THAT(happened, IsEmpty());
}

// A57
TEST_F(Widgets, ALongTooltipIsFittedToTheCanvasAndAnEndlessOneIsReported) {
    Tooltip tip{.title = "Ossuary", .text = "Raises skeletons, which hold the road.", .note = "Needs 230 gold."};
    tip.rows.assign(24, {"Damage", "23 → 64"});
    show([&] { tooltip_at(ui, {100, 100, 20, 20}, tip); });
    run_frame();
    EXPECT_EQ(std::ranges::count(ui.report().texts, "23 → 64"), 24);
    EXPECT_THAT(ui.report().overflows, IsEmpty());

    tip.rows.resize(60, tip.rows.front());
    run_frame();

    EXPECT_THAT(ui.report().overflows, Contains("Ossuary"));
}

// A57
TEST_F(Widgets, TabsShareTheirRowByTheirNamesAndWithoutRoomBecomeAStepper) {
    float width = 390;
    std::size_t chosen = 0;
    show([&] { tabs(ui, "page", {0, 0, width, 30}, {"Map", "Waves", "Difficulties and challenges"}, chosen); });
    EXPECT_GT(ui.areas().at(2).rect.width, 2 * ui.areas().at(0).rect.width);
    EXPECT_NEAR(gfx::right(ui.areas().at(2).rect), width, 0.01);

    width = 220;
    run_frame();
    click({width - 10, 15});

    EXPECT_EQ(chosen, 1U);
    EXPECT_THAT(ui.report().texts, ElementsAre("Waves"));
}

TEST_F(Widgets, AButtonWithItsIconAloneHasItsLabelForATooltip) {
    show([&] {
        noted_button("share", {100, 200, 40, 30}, {.label = "Share", .icon = &ui.sprite("pack"), .icon_only = true});
    });
    EXPECT_THAT(ui.report().texts, IsEmpty());

    send({PointerMoved{{110, 210}}});
    run_frame(1);

    EXPECT_THAT(ui.report().texts, ElementsAre("Share"));
}

TEST_F(Widgets, AFieldEditsWholeLettersAndKeepsHotkeysQuiet) {
    // SFML's clipboard is Latin-1 until a window has been opened.
    const sf::Window window{{10, 10}, "clipboard"};
    std::string text;
    show([&] {
        noted_button("spell", {0, 100, 80, 30}, {.hotkey = Key::Q});
        if (text_field(ui, "field", {0, 0, 300, 36}, {.most_letters = 9}, text)) happened.emplace_back("entered");
    });
    click({200, 10});

    press(Key::Q, U"Ёжйк");
    press(Key::Left);
    press(Key::Backspace);
    press(Key::B, U"и");
    press(Key::End);
    sf::Clipboard::setString(L" Щу\nка и прочее");
    press_with_control('v');
    press(Key::Enter);

    EXPECT_EQ(text, "Ёжик Щука");
    EXPECT_THAT(happened, ElementsAre("entered"));
}

TEST_F(Widgets, AFieldCopiesAndCutsItsSelectionUnlessItIsAPassword) {
    const sf::Window window{{10, 10}, "clipboard"};
    std::string name = "Ёж";
    std::string password = "secret";
    show([&] {
        text_field(ui, "name", {0, 0, 300, 36}, {}, name);
        text_field(ui, "password", {0, 50, 300, 36}, {.password = true}, password);
    });

    press(Key::Tab);
    for (const char letter : std::string{"ax"}) press_with_control(letter);
    EXPECT_EQ(name, "");
    for (const char letter : std::string{"vvac"}) press_with_control(letter);
    press(Key::Tab);
    for (const char letter : std::string{"axcv"}) press_with_control(letter);

    EXPECT_EQ(name, "ЁжЁж");
    EXPECT_EQ(password, "ЁжЁж");
}

TEST_F(Widgets, ASliderFollowsADragPastItsEndAndTheArrows) {
    float value = 0.5F;
    show([&] { slider(ui, "slider", {0, 0, 220, 30}, {0, 1, 0.25F}, value); });

    send({PointerMoved{{110, 15}}, kPress, PointerMoved{{390, 200}}});
    EXPECT_EQ(value, 1);
    send({kRelease});
    press(Key::Tab);
    press(Key::Left);
    EXPECT_EQ(value, 0.75F);
}

TEST_F(Widgets, AListScrollsByWheelAndByFocusAndHidesWhatIsOutOfSight) {
    show([&] {
        list(ui, "list", {0, 0, 200, 96}, 20, 48,
             [&](std::size_t row, gfx::Rect rect) { noted_button(std::to_string(row), rect); });
    });

    click({50, 110});
    send({PointerMoved{{50, 10}}, WheelTurned{-3}});
    click({50, 10});
    press(Key::Tab);
    for (int step = 0; step < 30; ++step) press(Key::Down);
    click({50, 90});

    EXPECT_THAT(happened, ElementsAre("world", "world released", "3", "19"));
}

// A57
TEST_F(Widgets, ADragScrollsWithoutClickingAndTheWheelGoesToTheInnermost) {
    float outer_top = 0;
    float inner_top = 0;
    show([&] {
        scroll(ui, "outer", {0, 0, 300, 200}, 600, [&](gfx::Rect whole) {
            outer_top = whole.top;
            noted_button("button", gfx::cut_top(whole, 150));
            scroll(ui, "inner", gfx::cut_top(whole, 100), 400,
                   [&](const gfx::Rect& inner) { inner_top = inner.top - whole.top + 100; });
        });
    });

    send({PointerMoved{{50, 120}}, kPress});
    send({PointerMoved{{50, 60}}, kRelease});
    EXPECT_EQ(outer_top, -60);
    send({PointerMoved{{50, 120}}, WheelTurned{-1}});

    EXPECT_EQ(outer_top, -60);
    EXPECT_EQ(inner_top, -48);
    EXPECT_THAT(happened, IsEmpty());
}

// A57
TEST_F(Widgets, TheArrowsVisitAllThatScrollsBeforeWhatLiesUnderIt) {
    show([&] {
        flow(ui, "form", {0, 0, 300, 70}, [&](gfx::Rect& rest) {
            for (const char* id : {"a", "b", "c"}) noted_button(id, gfx::cut_top(rest, 30, 60));
        });
        noted_button("done", {0, 75, 300, 30});
    });

    for (int step = 0; step < 4; ++step) {
        press(Key::Down);
        press(Key::Enter);
        EXPECT_FLOAT_EQ(std::ranges::find(ui.areas(), ui.focused(), &Area::id)->shown.height, 30) << step;
    }

    EXPECT_THAT(happened, ElementsAre("a", "b", "c", "done"));
}

// A57
TEST_F(Widgets, ThePlayersMenuKeysWorkBesideTheUsualOnesButNotWhileTyping) {
    const KeyBindings keys{
        {"menu.down", Key::S}, {"menu.previous", Key::F1}, {"menu.accept", Key::E}, {"menu.back", Key::Backspace}};
    ui.set_preferences({.keys = &keys});
    std::string text = "ab";
    show([&] {
        noted_button("first", {0, 0, 80, 30});
        noted_button("back", {0, 40, 80, 30}, {.hotkey = Key::Escape});
        text_field(ui, "field", {0, 80, 200, 30}, {}, text);
    });

    for (const Key key :
         {Key::S, Key::S, Key::F1, Key::E, Key::Backspace, Key::Enter, Key::Down, Key::S, Key::Backspace})
        press(key);

    EXPECT_THAT(happened, ElementsAre("first", "back", "first"));
    EXPECT_EQ(text, "a");
}

// A57
TEST_F(Widgets, InPlayAModesKeyGoesBeforeTheMenus) {
    const KeyBindings keys{{"menu.back", Key::Q}, {"menu.next", Key::N}};
    const std::array controls{Control{"game.spell", Key::Q}};
    ui.set_preferences({.keys = &keys, .play_controls = controls});
    show([&] { noted_button("spell", {0, 0, 80, 30}, {.hotkey = ui.key(controls[0])}); }, false);

    press(Key::Q);
    press(Key::N);
    EXPECT_EQ(ui.focused(), "spell");
    press(Key::Q);

    EXPECT_EQ(ui.focused(), "");
    EXPECT_THAT(happened, ElementsAre("spell"));
}

TEST_F(Widgets, ALabelThatCannotShrinkEnoughIsReported) {
    show([&] {
        label(ui, {0, 0, 200, 20}, "fits", ui.body());
        label(ui, {0, 20, 40, 20}, "far too long for this", ui.body());
    });

    EXPECT_THAT(ui.report().overflows, ElementsAre("far too long for this"));
}

TEST_F(Widgets, LosingTheFocusLetsGoOfHeldKeys) {
    bool held = false;
    show([&] { held = ui.key_held(Key::Space); }, false);

    send({KeyChanged{.key = Key::Space, .down = true}});
    EXPECT_TRUE(held);
    send({FocusChanged{false}});
    EXPECT_FALSE(held);
}

// A57
TEST_F(Widgets, ThePointerAloneTypesErasesAndEnters) {
    gfx::resize(*target, {640, 300});
    std::string text;
    show([&] {
        if (text_field(ui, "name", {0, 0, 200, 30}, {}, text)) happened.push_back(text);
        noted_button("beneath", {0, 100, 640, 200});
    });
    const auto tap = [&](const std::string& id) {
        const auto area = std::ranges::find(ui.areas(), id, &Area::id);
        ASSERT_NE(area, ui.areas().end()) << id;
        click(gfx::centre(area->rect));
    };

    tap("name.keyboard");
    for (const std::string key : {"q", " ", "абв", "Aa", "Ё", "ж", "ж", "erase", "enter"}) tap("keyboard." + key);

    EXPECT_THAT(happened, ElementsAre("q Ёж"));
}

// A57
TEST_F(Widgets, AKeyCatcherTakesEvenAnArrowAndEscapeGivesUp) {
    std::vector<Key> caught;
    show([&] {
        if (const auto key = key_catcher(ui, "catcher", {0, 0, 100, 30}, "", "")) caught.push_back(*key);
        noted_button("back", {0, 50, 100, 30}, {.hotkey = Key::Escape});
    });

    for (const Key key : {Key::Tab, Key::Enter, Key::Down, Key::Enter, Key::Escape, Key::Q}) press(key);

    EXPECT_THAT(caught, ElementsAre(Key::Down));
    EXPECT_THAT(happened, IsEmpty());
    EXPECT_EQ(ui.focused(), "catcher");
}

// A57
TEST_F(Widgets, TheFocusReturnsToWhereItWasWhenADialogCloses) {
    bool asking = false;
    show([&] {
        noted_button("first", {0, 0, 100, 30});
        asking = button(ui, "ask", {0, 50, 100, 30}, {}) || asking;
        if (asking && confirm(ui, "sure", {})) asking = false;
    });

    for (const Key key : {Key::Tab, Key::Tab, Key::Enter, Key::Escape}) press(key);

    EXPECT_FALSE(asking);
    EXPECT_EQ(ui.focused(), "ask");
}

// A57
TEST_F(Widgets, InPlayTabReachesWhatOnlyHasATooltip) {
    show(
        [&] {
            hover_area(ui, "wave", {0, 0, 100, 30});
            tooltip(ui, {.text = "Six goblins"});
        },
        false);

    press(Key::Tab);

    EXPECT_THAT(ui.report().texts, Contains("Six goblins"));
}

// A57
TEST_F(Widgets, TheWorldKnowsALongPressFromAClick) {
    std::vector<bool> long_presses;
    show(
        [&] {
            if (ui.world().left.released) long_presses.push_back(ui.world().long_press);
        },
        false);

    send({PointerMoved{{50, 50}}, kPress});
    run_frame(1);
    send({kRelease});
    click({50, 50});

    EXPECT_THAT(long_presses, ElementsAre(true, false));
}

TEST(Canvas, Is720HighUnlessTheWindowIsNarrowOrTheUiIsScaled) {
    EXPECT_FLOAT_EQ(canvas_scale({3840, 2160}, 1), 3);
    EXPECT_FLOAT_EQ(canvas_scale({1680, 720}, 1), 1);
    EXPECT_FLOAT_EQ(canvas_scale({480, 1000}, 1), 0.5F);
    EXPECT_FLOAT_EQ(canvas_scale({1280, 720}, 2), 2);
}

// A57
TEST(Canvas, TakesTheWholeUiScaleInAnyWindowAndLeavesTheScreensRoom) {
    for (const sf::Vector2u window : {sf::Vector2u{1920, 1080}, {1280, 800}, {1024, 768}, {1280, 1024}, {720, 1280}}) {
        const float scale = canvas_scale(window, 2);
        EXPECT_FLOAT_EQ(scale, 2 * canvas_scale(window, 1));
        EXPECT_GE(static_cast<float>(window.x) / scale, kSmallestCanvas.x - 0.01F);
        EXPECT_GE(static_cast<float>(window.y) / scale, kSmallestCanvas.y - 0.01F);
    }
}

}  // namespace
}  // namespace leyline::ui
