#include <gtest/gtest.h>

#include "client/net/interpolator.hpp"
#include "shared/match/bot_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/modes/arcanum/mode.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {
namespace {

using namespace std::chrono_literals;
using client::Clock;

constexpr auto kOneWay = 75ms;
constexpr auto kJitter = 40ms;
constexpr auto kFrame = 16'667us;

// A new profile has no Weight, so in this match nothing is really knocked back.
std::deque<client::ArrivedSnapshot> arrivals_of_a_match(const Rules& rules, int speed) {
    BotMatch match{rules, {}, "competent"};
    match.match().apply(command_input({}, speed_command(speed).SerializeAsString()));
    Random jitter{Seed{1}, "jitter"};
    std::deque<client::ArrivedSnapshot> arrivals;
    Clock::time_point last;
    for (int sent = 0; sent < 2400; ++sent) {
        const auto delay = kOneWay + std::chrono::duration_cast<Clock::duration>(kJitter * jitter.between(-1, 1));
        last = std::max(last, Clock::time_point{sent * 50ms + delay});  // TCP keeps the order
        arrivals.push_back({.snapshot = match.advance(), .at = last});
    }
    return arrivals;
}

class Playback : public testing::TestWithParam<int> {};

TEST_P(Playback, UnderLagAndJitterEnemiesNeitherJumpNorStepBackwards) {
    const int speed = GetParam();
    const auto rules = load_rules(mode());
    auto arrivals = arrivals_of_a_match(*rules, speed);
    client::Interpolator<View> interpolator{View{catalog_of(*rules)}};

    std::map<EntityId, Pose> drawn;
    int moves = 0;
    int stalls = 0;
    for (Clock::time_point now; !arrivals.empty(); now += kFrame) {
        for (; !arrivals.empty() && arrivals.front().at <= now; arrivals.pop_front())
            interpolator.push(arrivals.front());
        const FractionalTicks before = interpolator.tick();
        interpolator.advance(now, [](const View&) {});
        if (!interpolator.ready()) continue;
        stalls += now > Clock::time_point{2s} && interpolator.tick() == before ? 1 : 0;

        const View& view = interpolator.to();
        for (const EnemySeen& enemy : view.enemies) {
            const Pose pose = view.pose(enemy, interpolator.tick());
            const Pose was = drawn.contains(enemy.id) ? drawn[enemy.id] : pose;
            drawn[enemy.id] = pose;
            const Point step = pose.at - was.at;
            // A Swift elite is a quarter faster, and playback may hurry by a quarter.
            const double stride =
                enemy.traits.kind->speed() * speed / kTicksPerSecond * (enemy.traits.elite ? 1.25 : 1);
            ASSERT_LE(distance(pose.at, was.at), stride * 1.26);
            ASSERT_GE(dot(step, pose.heading + was.heading), -1e-9);
            moves += step != Point{} ? 1 : 0;
        }
    }
    EXPECT_GT(moves, 5000);
    EXPECT_EQ(stalls, 0);
}

INSTANTIATE_TEST_SUITE_P(AtEachSpeed, Playback, testing::Values(1, 2, 3));

}  // namespace
}  // namespace leyline::arcanum::front
