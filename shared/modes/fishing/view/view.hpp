#pragma once

#include <memory>
#include <vector>

#include "leyline/v1/fishing/snapshot.pb.h"
#include "leyline/v1/match.pb.h"
#include "shared/modes/fishing/model/calendar.hpp"

namespace leyline::fishing {

// What the whole of each of pb::Gauges' figures is.
inline constexpr double kPositionScale = 10'000;
inline constexpr double kFineScale = 1000;
inline constexpr double kCoarseScale = 100;
inline constexpr double kForceScale = 10;

// What a client or a bot knows of a match.
struct View {
    Ticks tick{};
    pb::Status status;
    pb::Gauges gauges;
    pb::World world;
    pb::Sightings sightings;
    std::shared_ptr<const pb::Progress> progress = std::make_shared<pb::Progress>();  // shared, as views are copied
    std::vector<pb::Event> events;                                                    // of the last snapshot

    // Throws std::runtime_error if the payload is not a fishing snapshot.
    void apply(const v1::Snapshot& snapshot);

    [[nodiscard]] Ticks since() const { return Ticks{static_cast<Ticks::rep>(status.since_tick())}; }

    [[nodiscard]] LakeClock clock() const {
        return {Ticks{static_cast<Ticks::rep>(world.tick())}, UnixTime{std::chrono::milliseconds{world.unix_ms()}}};
    }

    // True also between the boss's stages.
    [[nodiscard]] bool in_fight() const { return status.activity() == pb::ACTIVITY_REEL || status.stage_won(); }
};

}  // namespace leyline::fishing
