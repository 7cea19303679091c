#pragma once

#include "shared/modes/tanabata/model/visible.hpp"

namespace leyline::tanabata {

struct EventSeen : Event {
    Point from;                            // the source; or where a blink, a knockback, a shard or a jump began
    Point at;                              // the target, or else the source
    const TowerKind* tower = nullptr;      // the source's kind, if there is a source
    const pb::EnemyKind* enemy = nullptr;  // the target's, if it is an enemy
};

// A projectile or a shard.
struct ShotSeen {
    ProjectileId id;
    EntityId source;
    const TowerKind* tower = nullptr;
    EntityId target;
    Flight flight;  // at `until`
    Point was;      // at `since`
    Ticks since{};
    Ticks until{};
    bool landed = false;
};

using defence::Pose;

// Why an attack tower does not fire, though it may have a target.
enum class Silence { None, NoMiner, Depleted, TooLittleOre, Disarmed, Taunted };

// What a client or a bot knows of a match. It is empty until its first keyframe.
struct View : Board {
    explicit View(std::shared_ptr<const Catalog> known_catalog) { catalog = std::move(known_catalog); }

    // Throws std::runtime_error if the snapshot is malformed. Deltas before the first keyframe are passed over.
    void apply(const v1::Snapshot& snapshot);

    [[nodiscard]] bool ready() const { return setting.map != nullptr; }

    // These hold from the snapshot before to this one, so draw Interpolator::to() at its tick().
    [[nodiscard]] Pose pose(const EnemySeen& enemy, FractionalTicks time) const;
    // Empty before its launch and after it has landed.
    [[nodiscard]] static std::optional<Pose> pose(const ShotSeen& shot, FractionalTicks time);

    [[nodiscard]] Silence silence(const Tower& tower) const;

    std::vector<EnemySeen> enemies;

    // What follows is only for show, and a keyframe does not repeat it.
    std::vector<ShotSeen> shots;
    std::vector<EventSeen> events;  // of the last snapshot, oldest first
};

}  // namespace leyline::tanabata
