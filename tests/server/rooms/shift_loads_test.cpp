#include "server/rooms/shift_loads.hpp"

#include <gmock/gmock.h>

#include "server/rooms/members.hpp"

namespace leyline::server {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Gt;
using testing::Lt;

// A worker's shifts, as counts of rooms that all cost the same.
struct Shifts {
    void run(int frames, std::chrono::nanoseconds per_room, int arrivals_a_frame = 0) {
        for (; frames > 0; --frames) {
            for (int i = 0; i < arrivals_a_frame; ++i) ++rooms.at(loads.shift_for_a_new_room());
            const unsigned shift = ShiftLoads::shift_of_frame(++frame);
            const std::size_t moved = loads.count_turn(shift, rooms.at(shift), per_room * rooms.at(shift));
            rooms.at(shift) -= moved;
            rooms.at(ShiftLoads::after(shift)) += moved;
        }
    }

    ShiftLoads loads;
    std::array<std::size_t, 3> rooms{};
    std::uint64_t frame = 0;
};

TEST(ShiftLoads, RoomsShareAFrameWhileItIsShortHoweverManyTheyAre) {
    Shifts shifts;
    shifts.run(900, 2us, 1);
    EXPECT_THAT(shifts.rooms, ElementsAre(900, 0, 0));
}

TEST(ShiftLoads, AFewCostlyRoomsAreSpread) {
    Shifts shifts;
    shifts.run(30, 700us, 1);
    shifts.run(600, 700us);
    EXPECT_THAT(shifts.rooms, Each(AllOf(Gt(7), Lt(13))));
}

TEST(ShiftLoads, RoomsThatGrowCostlyAreSpreadAndThenStay) {
    Shifts shifts;
    shifts.run(900, 2us, 1);
    shifts.run(300, 25us);
    EXPECT_THAT(shifts.rooms, Each(AllOf(Gt(240), Lt(360))));
    const auto settled = shifts.rooms;
    shifts.run(600, 25us);
    EXPECT_EQ(shifts.rooms, settled);
}

TEST(ShiftLoads, OneLongFrameMovesNobody) {
    Shifts shifts;
    shifts.run(200, 10us, 1);
    shifts.run(3, 5ms);
    EXPECT_THAT(shifts.rooms, ElementsAre(200, 0, 0));
}

TEST(Phase, ADelayedRoomHasEveryTurnInTheShiftThatItMovesTo) {
    Phase phase{0};
    unsigned shift = 0;
    for (int moves = 0; moves < 250; ++moves) {
        phase.delay();
        shift = ShiftLoads::after(shift);
        for (const int period : {3, 30, 60, 120}) {
            int turns = 0;
            for (std::uint64_t frame = 0; frame < 120; ++frame)
                turns += ShiftLoads::shift_of_frame(frame) == shift && phase.is_turn(frame, period) ? 1 : 0;
            ASSERT_EQ(turns, 120 / period);
        }
    }
}

}  // namespace
}  // namespace leyline::server
