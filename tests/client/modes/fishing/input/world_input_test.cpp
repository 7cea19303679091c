#include "client/modes/fishing/input/world_input.hpp"

#include <gmock/gmock.h>

#include "leyline/v1/fishing/command.pb.h"
#include "shared/modes/fishing/mode.hpp"

namespace leyline::fishing::front {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

// A server that answers only when the test says so.
class SlowLink final : public client::MatchLink {
public:
    SlowLink()
        : MatchLink(load_rules(mode(), std::vector<ContentFile>{{"", R"({"timing": {"silence_seconds": 0.5}})"}})) {}

    [[nodiscard]] std::vector<client::ArrivedSnapshot> take_snapshots(client::Clock::time_point /*now*/) override {
        return {};
    }

    void send(std::string command, OnResult on_result) override {
        pb::Command parsed;
        parsed.ParseFromString(command);
        sent.push_back(parsed.ShortDebugString());
        if (on_result) waiting_.push_back(std::move(on_result));
    }

    void answer_all(Ticks at) {
        v1::CommandResult result;
        result.set_tick(at.count());
        for (const OnResult& on_result : std::exchange(waiting_, {})) on_result(result);
    }

    std::vector<std::string> sent;

private:
    std::vector<OnResult> waiting_;
};

class TheHand : public testing::Test {
public:
    // The next frame, so much later, with the button as it then is.
    void frame(std::chrono::milliseconds later, bool down) {
        now += later;
        newest.tick += round<Ticks>(later);
        input.keep_alive(now, newest);
        input.move(down, now, newest.tick - Ticks{6}, newest);
    }

    std::shared_ptr<SlowLink> link = std::make_shared<SlowLink>();
    WorldInput input{link};
    View newest{.tick = Ticks{100}};
    client::Clock::time_point now;
};

// F12
TEST_F(TheHand, ChargesBeforeTheServerAnswersAndCastsWithWhatWasOnTheScreen) {
    frame(0ms, false);
    frame(100ms, true);
    EXPECT_EQ(input.charge(), Ticks{0});
    frame(500ms, true);
    EXPECT_EQ(input.charge(), Ticks{30});

    frame(100ms, false);

    EXPECT_EQ(input.charge(), std::nullopt);
    EXPECT_EQ(link->sent.back(), "release { held_ticks: 30 }");
}

// F19
TEST_F(TheHand, StrikesAtTheTickOfTheFrameThatThePlayerSaw) {
    newest.status.set_activity(pb::ACTIVITY_BITE);
    frame(0ms, false);
    frame(100ms, true);

    EXPECT_THAT(link->sent, ElementsAre("press { seen_tick: 94 }"));
    EXPECT_EQ(input.charge(), std::nullopt);
}

TEST_F(TheHand, ShowsNoSecondChargeWhileItsCastIsStillOnTheWay) {
    frame(0ms, true);
    frame(50ms, false);
    frame(50ms, true);
    frame(50ms, true);

    EXPECT_EQ(input.charge(), std::nullopt);
}

TEST_F(TheHand, PicksUpAChargeThatItCouldNotForesee) {
    newest.status.set_activity(pb::ACTIVITY_CARD);
    frame(0ms, true);
    frame(50ms, false);
    frame(50ms, true);
    link->answer_all(newest.tick);
    newest.status.set_activity(pb::ACTIVITY_CHARGE);
    frame(200ms, true);

    EXPECT_EQ(input.charge(), Ticks{12});
}

// F53
TEST_F(TheHand, KeepsSpeakingWhileItHoldsInAFight) {
    newest.status.set_activity(pb::ACTIVITY_REEL);
    for (int count = 0; count < 10; ++count) frame(50ms, true);

    EXPECT_THAT(link->sent, ElementsAre("press { }", "hold { }", "hold { }", "hold { }"));
}

// F59
TEST_F(TheHand, LetsGoWhenTheWindowLosesFocusAndWaitsForANewPress) {
    frame(0ms, true);
    input.lose_focus();
    frame(50ms, true);
    EXPECT_THAT(link->sent, ElementsAre("press { }", "release { }"));

    frame(50ms, false);
    frame(50ms, true);
    EXPECT_EQ(link->sent.size(), 3U);
}

}  // namespace
}  // namespace leyline::fishing::front
