#pragma once

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

// Each value is its bit on the wire.
enum class Status : std::uint32_t {
    Burning = 1,
    Shocked = 2,
    Halted = 4,
    Frozen = 8,
    Cursed = 256,
    Hexed = 512,
    Fractured = 1024,
    Stunned = 2048,
    Immune = 4096,
    Phased = 8192,
};

inline constexpr std::uint32_t kChillBit = 16;
inline constexpr std::uint32_t kMostChill = 15;

struct EnemySeen {
    EntityId id;
    EnemyTraits traits;
    combat::Anchor anchor;
    int health = 0;
    std::uint32_t statuses = 0;
    Point was;  // at the snapshot before

    [[nodiscard]] bool is(Status status) const { return (statuses & static_cast<std::uint32_t>(status)) != 0; }
    [[nodiscard]] int chill() const { return static_cast<int>(statuses / kChillBit & kMostChill); }
};

struct SkeletonSeen {
    EntityId id;
    EntityId totem;
    Point at;
    int health = 0;
    int max_health = 0;
    EntityId target;
    Point was;

    friend bool operator==(const SkeletonSeen&, const SkeletonSeen&) = default;
};

struct HeroSeen {
    EntityId id;
    Point at;
    Point destination;  // the same as `at` while he stands
    int health = 0;
    Ticks returns_at{};  // while he is slain
    bool away = false;   // off the field with his player
    Point was;

    [[nodiscard]] bool slain() const { return returns_at != kNever; }
    friend bool operator==(const HeroSeen&, const HeroSeen&) = default;
};

struct Purse {
    int gold = 0;
    int mana = 0;

    friend bool operator==(const Purse&, const Purse&) = default;
};

struct PlayerSeen {
    Purse purse;
    HeroSeen hero;
    Mastery mastery;
    Presence presence;
};

// A shot in the air, which a viewer follows from its launch.
struct ShotSeen {
    Event launch;
    Point aim;  // where its target was last seen
};

struct Pose {
    Point at;
    Point heading;  // of length 1; 0 for a hero or a skeleton with nowhere to face
};

// What a client or a bot knows of a match. It is empty until its first keyframe.
struct View : Board {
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

    std::vector<EnemySeen> enemies;
    std::vector<SkeletonSeen> skeletons;
    std::vector<PlayerSeen> players;  // by seat

    // What follows is only for show, and a keyframe does not repeat it.
    Ticks previous_tick{};
    std::vector<ShotSeen> shots;
    std::vector<Event> events;  // of the last snapshot, oldest first
};

}  // namespace leyline::arcanum
