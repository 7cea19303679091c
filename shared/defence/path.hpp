#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "shared/core/geometry.hpp"
#include "shared/core/ticks.hpp"
#include "shared/state/fields.hpp"

namespace leyline::defence {

// A way along a path. It is whole, so that a server and its viewers work out the very same places.
using Progress = std::int32_t;

// Chosen so that a speed in progress a tick is also one in thousandths of a step a second.
inline constexpr Progress kStep = 1000 * kTicksPerSecond;

// At least two waypoints, each one step from the last.
struct Path {
    std::vector<Point> points;

    [[nodiscard]] Progress length() const { return static_cast<Progress>(points.size() - 1) * kStep; }

    // The waypoint at which the stretch around `progress` begins.
    [[nodiscard]] std::size_t stretch(Progress progress) const { return std::clamp(progress, 0, length() - 1) / kStep; }

    [[nodiscard]] Point point(Progress progress) const {
        const std::size_t from = stretch(progress);
        const Progress along = std::clamp(progress - static_cast<Progress>(from) * kStep, 0, kStep);
        return lerp(points[from], points[from + 1], along * (1.0 / kStep));
    }

    [[nodiscard]] Point heading(Progress progress) const {
        const std::size_t from = stretch(progress);
        return points[from + 1] - points[from];
    }

    friend bool operator==(const Path&, const Path&) = default;
};

// Steady motion along one of a match's paths. It needs telling again only when the speed or the path changes.
struct Anchor {
    std::uint32_t route = 0;
    Ticks tick{};
    Progress progress = 0;
    Progress speed = 0;  // a tick

    [[nodiscard]] Progress progress_at(FractionalTicks time) const {
        return static_cast<Progress>(std::clamp(progress + speed * (time - tick).count(), 0.0, 2e9));
    }

    friend bool operator==(const Anchor&, const Anchor&) = default;
};
LEYLINE_FIELDS(Anchor, sent(tick, progress, speed), hashed(route));

struct Pose {
    Point at;
    Point heading;  // of length 1; 0 for something with nowhere to face
};

}  // namespace leyline::defence
