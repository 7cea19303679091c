#include "client/screens/screen_stack.hpp"

#include <gmock/gmock.h>

namespace leyline::client {
namespace {

class CountingScreen final : public Screen {
public:
    CountingScreen(std::string name, bool overlay) : name_(std::move(name)), overlay_(overlay) {}

    [[nodiscard]] std::string_view name() const override { return name_; }
    [[nodiscard]] bool is_overlay() const override { return overlay_; }
    void update(const FrameTime& /*time*/) override { ++updates; }
    void on_focus_lost() override { ++focus_losses; }
    void draw(ui::Ui& /*ui*/) override {}
    using Screen::guarded;

    int updates = 0;
    int focus_losses = 0;

private:
    std::string name_;
    bool overlay_;
};

class Stack : public testing::Test {
public:
    Stack() { run_for(0.01F); }

    CountingScreen& push(const std::string& name, Transition transition, bool overlay = false) {
        auto screen = std::make_unique<CountingScreen>(name, overlay);
        CountingScreen& pushed = *screen;
        stack.push(std::move(screen), transition);
        return pushed;
    }

    void run_for(float seconds) {
        for (long frame = 0; frame < std::lround(seconds * 100); ++frame) stack.update({.seconds = 0.01F});
    }

    ScreenStack stack;
    CountingScreen& hub = push("hub", Transition::Cut);
};

// A56
TEST_F(Stack, AScreenChangesOnlyBehindTheWipe) {
    push("battle", Transition::Wipe);

    run_for(0.1F);
    EXPECT_EQ(stack.top().name(), "hub");
    EXPECT_TRUE(stack.changing());
    run_for(1);
    EXPECT_EQ(stack.top().name(), "battle");
    EXPECT_FALSE(stack.changing());
}

TEST(ANewStack, HasItsFirstScreenThoughAWipeIsAskedForBeforeAnyFrame) {
    ScreenStack stack;
    stack.push(std::make_unique<CountingScreen>("hub", false), Transition::Cut);
    stack.pop_to_first(Transition::Wipe);

    stack.update({.seconds = 0.01F});

    EXPECT_EQ(stack.top().name(), "hub");
}

TEST_F(Stack, AnOverlayComesAtOnceAndWhatIsUnderItKeepsRunning) {
    push("settings", Transition::Wipe, true);

    run_for(0.01F);
    stack.on_focus_lost();

    EXPECT_EQ(stack.top().name(), "settings");
    EXPECT_EQ(hub.updates, 2);
    EXPECT_EQ(hub.focus_losses, 1);
}

TEST_F(Stack, TheFirstScreenStaysAndTheCallbacksOfOthersDieWithThem) {
    int calls = 0;
    const auto callback = push("battle", Transition::Cut).guarded([&](int count) { calls += count; });
    callback(1);

    stack.pop();
    stack.pop();
    run_for(1);
    callback(10);

    EXPECT_EQ(stack.top().name(), "hub");
    EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace leyline::client
