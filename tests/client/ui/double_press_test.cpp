#include "tests/client/ui/widgets_fixture.hpp"

namespace leyline::ui {
namespace {

using testing::ElementsAre;

const gfx::Rect kSpot{0, 0, 100, 100};

class DoublePresses : public Widgets {
public:
    DoublePresses() { pause = EventTime{150}; }

    void click_twice(gfx::Vec pixel = {50, 50}) {
        clock += EventTime{1000};
        click(pixel);
        click(pixel);
    }

    void press_twice(Key key) {
        clock += EventTime{1000};
        press(key);
        press(key);
    }
};

TEST_F(DoublePresses, TheSecondDoesNotLandOnTheWidgetThatHasTakenThePlace) {
    show([&] { noted_button(happened.size() % 2 == 0 ? "buy" : "sell", kSpot, {.hotkey = Key::Space}); });

    click_twice();
    press_twice(Key::Space);

    EXPECT_THAT(happened, ElementsAre("buy", "sell"));
}

TEST_F(DoublePresses, NorOnTheSameWidgetOnceItSaysSomethingElse) {
    show([&] { noted_button("host", kSpot, {.label = happened.size() % 2 == 0 ? "Open" : "Close"}); });

    click_twice();
    press(Key::Tab);
    press_twice(Key::Enter);

    EXPECT_THAT(happened, ElementsAre("host", "host"));
}

TEST_F(DoublePresses, NorOnOneThatChangesBetweenThePressAndTheRelease) {
    std::string text = "Open";
    show([&] { noted_button("host", kSpot, {.label = text}); });

    click({50, 50});
    send({kPress});
    text = "Close";
    send({kRelease});

    EXPECT_THAT(happened, ElementsAre("host"));
}

TEST_F(DoublePresses, NorOnTheDialogThatTheFirstOpened) {
    std::optional<bool> answer;
    show([&] {
        noted_button("abandon", ui.canvas(), {.hotkey = Key::Escape});
        if (!happened.empty() && !answer) answer = confirm(ui, "sure", {});
    });
    press_twice(Key::Escape);
    const gfx::Vec yes = gfx::centre(ui.areas().back().rect);
    ASSERT_EQ(ui.areas().back().id, "sure.yes");
    happened.clear();
    send({});

    click_twice(yes);

    EXPECT_EQ(answer, std::nullopt);
    EXPECT_THAT(happened, ElementsAre("abandon"));
}

TEST_F(DoublePresses, NorOnTheWorldUnderAWidgetThatHasGone) {
    show([&] {
        ui.allow_double_clicks_on_world();
        if (happened.empty()) noted_button("build", kSpot);
    });

    click_twice();

    EXPECT_THAT(happened, ElementsAre("build"));
}

TEST_F(DoublePresses, NorOnAWidgetThatAClickOnTheWorldBroughtUp) {
    show([&] {
        if (happened.size() >= 2) noted_button("build", kSpot);
    });

    click_twice();

    EXPECT_THAT(happened, ElementsAre("world", "world released"));
}

TEST_F(DoublePresses, TheWorldTakesOneOfTwoWithEitherButtonUnlessItAsksForBoth) {
    bool tapping = false;
    show([&] {
        if (tapping) ui.allow_double_clicks_on_world();
        if (ui.world().right.pressed) happened.emplace_back("right");
    });
    const auto count = [&](const char* what) { return std::ranges::count(happened, what); };

    click_twice();
    for (int time = 0; time < 2; ++time)
        send({ButtonChanged{MouseButton::Right, true}, ButtonChanged{MouseButton::Right, false}});
    EXPECT_EQ(count("world"), 1);
    EXPECT_EQ(count("right"), 1);
    tapping = true;
    click_twice();

    EXPECT_EQ(count("world"), 3);
}

TEST_F(DoublePresses, NothingIsPaidTwiceThoughTheServerHasNotAnsweredYet) {
    show([&] { noted_button("upgrade", kSpot, {.price = "70", .hotkey = Key::U}); });

    click_twice();
    press_twice(Key::U);

    EXPECT_THAT(happened, ElementsAre("upgrade", "upgrade"));
}

TEST_F(DoublePresses, AStepperAKeyThatCyclesAndACursorTakeEveryPress) {
    std::size_t chosen = 0;
    show(
        [&] {
            stepper(ui, "stepper", {0, 0, 300, 30}, {"a", "b", "c", "d", "e"}, chosen);
            if (ui.hotkey(Key::F, SecondPress::Always)) happened.emplace_back("faster");
            if (ui.repeating_key(Key::Left)) happened.emplace_back("left");
        },
        false);

    for (int time = 0; time < 4; ++time) click({290, 15});
    press_twice(Key::F);
    press_twice(Key::Left);

    EXPECT_EQ(chosen, 4);
    EXPECT_THAT(happened, ElementsAre("faster", "faster", "left", "left"));
}

TEST_F(DoublePresses, APressCountsIfItIsLateOrElsewhereOrFollowsAnother) {
    show([&] { noted_button("buy", kSpot, {.price = "1", .hotkey = Key::U}); });

    click({50, 50});
    click({70, 50});
    EXPECT_EQ(happened.size(), 2);
    for (const Key key : {Key::U, Key::I, Key::U}) press(key);
    EXPECT_EQ(happened.size(), 4);
    pause = kDoublePressTime;
    press(Key::U);
    EXPECT_EQ(happened.size(), 5);
}

TEST_F(DoublePresses, ATripleClickIsOneAndWhoeverKeepsClickingGetsThrough) {
    show([&] { noted_button("buy", kSpot, {.price = "1"}); });
    clock = EventTime::max() - EventTime{200};

    for (int time = 0; time < 3; ++time) click({50, 50});
    EXPECT_EQ(happened.size(), 1);
    click({50, 50});
    EXPECT_EQ(happened.size(), 2);
}

}  // namespace
}  // namespace leyline::ui
