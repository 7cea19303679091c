#pragma once

#include <algorithm>
#include <array>

#include "shared/core/ticks.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline::server {

// A worker's rooms are divided into shifts, one for each frame between two snapshots. This judges from the time that
// each has taken lately where rooms should be. Threads wake with cold caches, so rooms cost least when they share a
// frame; but a long frame is easily made late.
class ShiftLoads {
public:
    [[nodiscard]] static unsigned shift_of_frame(std::uint64_t frame) {
        return static_cast<unsigned>((kFramesPerSnapshot - frame % kFramesPerSnapshot) % kFramesPerSnapshot);
    }
    [[nodiscard]] static unsigned after(unsigned shift) {
        return (shift + kFramesPerSnapshot - 1) % kFramesPerSnapshot;
    }

    [[nodiscard]] unsigned shift_for_a_new_room() const {
        const auto burden = [](double share) { return share < kShareAtEase ? 0 : share; };
        return static_cast<unsigned>(std::ranges::min_element(shares_, {}, burden) - shares_.begin());
    }

    // Returns how many of the shift's rooms are to move to the shift after it.
    [[nodiscard]] std::size_t count_turn(unsigned shift, std::size_t rooms, FractionalTicks took) {
        double& own = shares_.at(shift);
        double& next = shares_.at(after(shift));
        own += (std::min(1.0, took.count()) - own) / kTurnsRemembered;
        if (rooms == 0 || own < kShareAtEase || own < next * kUnevenEnough) return 0;
        const double each = own / static_cast<double>(rooms);
        const auto moved = static_cast<std::size_t>((own - next) / 2 / each);
        own -= each * static_cast<double>(moved);
        next += each * static_cast<double>(moved);
        return moved;
    }

private:
    static constexpr double kShareAtEase = 0.2;  // of a tick; sending the snapshots takes longer still
    static constexpr double kUnevenEnough = 1.25;
    static constexpr double kTurnsRemembered = 20;

    std::array<double, kFramesPerSnapshot> shares_{};
};

}  // namespace leyline::server
