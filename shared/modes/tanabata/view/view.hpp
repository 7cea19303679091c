#pragma once

#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/flight.hpp"

namespace leyline::tanabata {

// Each value is its bit on the wire.
enum class Status : std::uint32_t {
    Slowed = 1,
    Poisoned = 2,
    Bashed = 4,
    Shredded = 8,
    Rushing = 16,
    Aggro = 32,
    BeingHealed = 64,
};

struct Condition {
    std::uint32_t statuses = 0;
    int jade_stacks = 0;
    int reactive_stacks = 0;
    int layers = 0;
    int physical_armor = 0;  // as it is now, rounded
    int magical_armor = 0;

    [[nodiscard]] bool is(Status status) const { return (statuses & static_cast<std::uint32_t>(status)) != 0; }
    friend bool operator==(const Condition&, const Condition&) = default;
};

struct EnemySeen {
    EntityId id;
    const pb::EnemyKind* kind = nullptr;
    int health = 0;  // rounded up
    combat::Anchor anchor;
    Condition condition;
    EnemyFigures figures;    // as it spawned
    combat::Anchor earlier;  // holds until `anchor` begins

    [[nodiscard]] combat::Progress progress_at(FractionalTicks time) const {
        return (time < anchor.tick ? earlier : anchor).progress_at(time);
    }
    [[nodiscard]] double speed() const { return anchor.speed / 1000.0; }  // hexes a second
    friend bool operator==(const EnemySeen&, const EnemySeen&) = default;
};

// Something that happened once. snapshot.proto says which fields each kind uses.
struct Event {
    pb::EventKind kind = pb::EVENT_KIND_UNSPECIFIED;
    Ticks tick{};
    EntityId source;
    EntityId target;
    std::uint32_t amount = 0;
    ProjectileId projectile;
};

struct EventSeen : Event {
    Point from;                            // the source; or where a blink or a shard began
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

struct Pose {
    Point at;
    Point heading;  // of length 1
};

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
