#include "server/rooms/load_meter.hpp"

#include <gtest/gtest.h>

namespace leyline::server {
namespace {

using namespace std::chrono_literals;

constexpr int kFiveMinutes = 18000;

void count(LoadMeter& meter, int frames, std::size_t rooms, std::chrono::nanoseconds work) {
    for (int i = 0; i < frames; ++i) meter.count_frame(rooms, work, work);
}

TEST(LoadMeter, AShortStallDoesNotFillAWorker) {
    LoadMeter meter;
    count(meter, kFiveMinutes, 1000, 5ms);
    count(meter, 10, 1000, 500ms);
    EXPECT_FALSE(meter.full(1000));
}

TEST(LoadMeter, AQuietMomentDoesNotOpenAFullWorker) {
    LoadMeter meter;
    count(meter, 900, 1000, 10ms);
    count(meter, 20, 1000, 4ms);
    EXPECT_TRUE(meter.full(1000));
    count(meter, 7200, 1000, 4ms);
    EXPECT_FALSE(meter.full(1000));
}

TEST(LoadMeter, AWorkerIsNotFilledUpToItsBestFewSeconds) {
    LoadMeter meter;
    count(meter, kFiveMinutes, 1000, 6500us);
    count(meter, 600, 1000, 5ms);
    EXPECT_TRUE(meter.full(1000));
    count(meter, 7200, 1000, 5ms);
    EXPECT_FALSE(meter.full(1000));
}

TEST(LoadMeter, MatchesThatHaveJustBegunAreLeftRoomToGrow) {
    LoadMeter meter;
    count(meter, 1200, 1000, 5500us);
    EXPECT_TRUE(meter.full(1000));
    count(meter, kFiveMinutes, 1000, 5500us);
    EXPECT_FALSE(meter.full(1000));
}

TEST(LoadMeter, ARushIsRefusedBeforeItsCostIsMeasured) {
    LoadMeter meter;
    count(meter, 900, 500, 4ms);
    EXPECT_FALSE(meter.full(600));
    EXPECT_TRUE(meter.full(2000));
}

TEST(LoadMeter, ARushThatWillFitIsLetIn) {
    LoadMeter meter;
    for (std::size_t rooms = 5; rooms <= 800; rooms += 5) {
        ASSERT_FALSE(meter.full(rooms)) << rooms;
        meter.count_frame(rooms, rooms * 5us, rooms * 5us + 4ms);
    }
}

TEST(LoadMeter, ALoneMatchIsNoMeasureOfACrowd) {
    LoadMeter meter;
    count(meter, 900, 1, 100us);
    EXPECT_FALSE(meter.full(500));
}

TEST(LoadMeter, FramesThatOftenWaitForACoreFillAWorkerSooner) {
    LoadMeter steady;
    LoadMeter crowded;
    for (int i = 0; i < kFiveMinutes; ++i) {
        steady.count_frame(1000, 4ms, 5500us);
        crowded.count_frame(1000, 4ms, i % 5 == 0 ? 11500us : 4000us);
    }
    EXPECT_FALSE(steady.full(1000));
    EXPECT_TRUE(crowded.full(1000));
}

TEST(LoadMeter, AFewRoomsThatAreOftenInterruptedDoNotFillAWorker) {
    LoadMeter meter;
    for (int i = 0; i < 900; ++i) meter.count_frame(10, 200us, i % 5 == 0 ? 15ms : 1ms);
    EXPECT_FALSE(meter.full(11));
}

TEST(LoadMeter, AMachineWithOtherWorkIsFull) {
    LoadMeter meter;
    for (int i = 0; i < 120; ++i) meter.count_frame(100, 1ms, 15ms);
    EXPECT_TRUE(meter.full(100));
}

}  // namespace
}  // namespace leyline::server
