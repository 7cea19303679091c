#include "client/net/playback_clock.hpp"

#include <gtest/gtest.h>

namespace leyline::client {
namespace {

Clock::time_point at_tick(int tick) {
    return Clock::time_point{} + std::chrono::duration_cast<Clock::duration>(Ticks{tick});
}

TEST(PlaybackClock, WaitsAtTheNewestSnapshotOfABusyMatch) {
    PlaybackClock clock;
    clock.observe(Ticks{0}, 1, at_tick(0));
    clock.observe(Ticks{3}, 1, at_tick(3));
    for (int tick = 3; tick < 50; ++tick) clock.advance(at_tick(tick));

    EXPECT_DOUBLE_EQ(clock.advance(at_tick(50)).count(), 3);
}

TEST(PlaybackClock, RunsEvenlyBetweenAnIdleMatchsSnapshotsAndAfterItWakes) {
    constexpr int kWakesAt = 450;
    PlaybackClock clock;
    FractionalTicks shown{};
    for (int tick = 0; tick < 600; ++tick) {
        const bool idle = tick >= 180 && tick < kWakesAt;
        if (tick % (idle ? 60 : 3) == 0) clock.observe(Ticks{tick}, 1, at_tick(tick), idle);
        const FractionalTicks before = std::exchange(shown, clock.advance(at_tick(tick)));
        if (tick < 120) continue;
        ASSERT_NEAR((shown - before).count(), 1, 0.05) << tick;
        ASSERT_LT(shown.count(), tick);
    }
}

}  // namespace
}  // namespace leyline::client
