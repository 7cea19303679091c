#pragma once

#include "shared/modes/arcanum/model/visible.hpp"

namespace leyline::arcanum {

// A shot in the air, which a viewer follows from its launch.
struct ShotSeen {
    Event launch;
    Point aim;  // where its target was last seen
};

using defence::Pose;

// What a client or a bot knows of a match. It is empty until its first keyframe.
struct View : VisibleWorld {
    explicit View(std::shared_ptr<const Catalog> known_catalog) { catalog = std::move(known_catalog); }

    // Throws std::runtime_error if the snapshot is malformed. Deltas before the first keyframe are passed over.
    void apply(const v1::Snapshot& snapshot);

    [[nodiscard]] bool ready() const { return setting.map != nullptr; }

    // These glide from the snapshot before (`previous_tick`) to this one, so draw Interpolator::to() at its tick().
    // Past this snapshot an enemy keeps to its anchor, and the others stand.
    [[nodiscard]] Pose pose(const EnemySeen& enemy, FractionalTicks time) const;
    [[nodiscard]] Pose pose(const SkeletonSeen& skeleton, FractionalTicks time) const;
    [[nodiscard]] Pose pose(const HeroSeen& hero, FractionalTicks time) const;
    [[nodiscard]] Pose pose(const ShotSeen& shot, FractionalTicks time) const;

    // From 0 at its launch to 1 where it lands; outside that it should not be drawn.
    [[nodiscard]] double flown(const ShotSeen& shot, FractionalTicks time) const;

    // Where an enemy, tower, wall, skeleton or hero is.
    [[nodiscard]] std::optional<Point> locate(EntityId id, FractionalTicks time) const;

    // What follows is only for show, and a keyframe does not repeat it.
    Ticks previous_tick{};
    std::vector<ShotSeen> shots;
    std::vector<Event> events;  // of the last snapshot, oldest first
};

// A map with nobody on it, to be drawn outside a match. The map need not be valid, nor the catalog's, and must outlive
// the view. The view's field may then be changed at will.
[[nodiscard]] View view_of_map(std::shared_ptr<const Catalog> catalog, const pb::Map& map);

}  // namespace leyline::arcanum
