#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>

#include "shared/core/ticks.hpp"
#include "shared/platform/process.hpp"

namespace leyline::server {

using platform::thread_cpu_time;

// Judges from a worker's recent frames whether it has room for another match.
class LoadMeter {
public:
    void count_frame(std::size_t rooms, std::chrono::nanoseconds cpu, std::chrono::nanoseconds elapsed) {
        const double stretched = std::min(kLongestShare, share_of_a_tick(std::min(elapsed, kMostStretch * cpu)));
        long_frames_ += (std::pow(stretched, kWeightOfLength) - long_frames_) / kFramesOfLength;
        settled_long_frames_ += (long_frames_ - settled_long_frames_) / kFramesToSettle;
        rooms_ += (static_cast<double>(rooms) - rooms_) / kFramesOfCost;
        settled_rooms_ += (static_cast<double>(rooms) - settled_rooms_) / kFramesToSettle;
        cpu_share_ += (share_of_a_tick(cpu) - cpu_share_) / kFramesOfCost;
        elapsed_share_ += (share_of_a_tick(elapsed) - elapsed_share_) / kFramesOfStrain;
    }

    // The rest of a frame is kept for the running matches' heavier moments. Where the server's threads wait for each
    // other's cores, some frames take several times their processor time, and it is those that come late.
    [[nodiscard]] bool full(std::size_t rooms) const {
        const double growth = (static_cast<double>(rooms) + kRoomsOfOverhead) / (rooms_ + kRoomsOfOverhead);
        const double young = std::max(0.0, static_cast<double>(rooms) - settled_rooms_);
        const double ageing = 1 + kCostYetToCome * young / (static_cast<double>(rooms) + kRoomsOfOverhead);
        return cpu_share_ * growth > kFullCpuShare || length_of(long_frames_) * ageing > kFullLongFrame ||
               length_of(settled_long_frames_) > kFullSettledLongFrame || elapsed_share_ > kFullElapsedShare;
    }

private:
    // Long, so that a quiet moment lets nobody extra in. Scaling by the rooms' growth makes up for the lag.
    static constexpr double kFramesOfCost = 3 * kTicksPerSecond;
    static constexpr double kFramesOfLength = 6 * kTicksPerSecond;
    static constexpr double kFramesOfStrain = 24;
    // What a few rooms cost is mostly the waking of the thread, and says little about a crowd.
    static constexpr double kRoomsOfOverhead = 100;
    // A match is cheap until its players have built, so a rush is judged by what it will come to.
    static constexpr double kFramesToSettle = 60 * kTicksPerSecond;
    static constexpr double kCostYetToCome = 0.4;
    static constexpr double kFullCpuShare = 0.46;
    static constexpr double kFullLongFrame = 0.4;
    // Whoever is let in stays, so with people waiting a worker would fill up to its best few seconds.
    static constexpr double kFullSettledLongFrame = 0.34;
    // Frames are averaged in this power, so that the long ones decide.
    static constexpr double kWeightOfLength = 4;
    static constexpr double kLongestShare = 0.8;  // or a few stalls would outweigh all the rest
    // A short frame that was interrupted for long says nothing about the rooms.
    static constexpr int kMostStretch = 4;
    // This is for a machine that has other work, however few the rooms.
    static constexpr double kFullElapsedShare = 0.7;

    // Capped, so that one stall of the whole machine does not pass for a crowd.
    static double share_of_a_tick(FractionalTicks work) { return std::min(1.0, work.count()); }
    static double length_of(double weighted) { return std::pow(weighted, 1 / kWeightOfLength); }

    double rooms_ = 0;
    double settled_rooms_ = 0;
    double cpu_share_ = 0;
    double long_frames_ = 0;
    double settled_long_frames_ = 0;
    double elapsed_share_ = 0;
};

}  // namespace leyline::server
