#pragma once

#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/flight.hpp"

// What viewers are told of the things that the server knows more about.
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
    Exposed = 128,
    Grounded = 256,  // exposed, and a flyer
    Silenced = 512,
    Unhealing = 1024,
    VeiledPhysical = 2048,
    VeiledMagical = 4096,
};

// What the server and its viewers know alike of an enemy.
struct EnemyTraits {
    int reactive_stacks = 0;
    int layers = 0;

    friend bool operator==(const EnemyTraits&, const EnemyTraits&) = default;
};
LEYLINE_FIELDS(EnemyTraits, sent(reactive_stacks, layers));

struct Condition : EnemyTraits {
    std::uint32_t statuses = 0;
    int jade_stacks = 0;
    int physical_armor = 0;  // as it is now, rounded
    int magical_armor = 0;

    [[nodiscard]] bool is(Status status) const { return (statuses & static_cast<std::uint32_t>(status)) != 0; }
    friend bool operator==(const Condition&, const Condition&) = default;
};
LEYLINE_FIELDS(Condition, base(EnemyTraits), sent(statuses, jade_stacks, physical_armor, magical_armor));

struct EnemySeen {
    EntityId id;
    const pb::EnemyKind* kind = nullptr;
    int health = 0;  // rounded up
    defence::Anchor anchor;
    Condition condition;
    EnemyFigures figures;     // as it spawned
    defence::Anchor earlier;  // holds until `anchor` begins

    [[nodiscard]] defence::Progress progress_at(FractionalTicks time) const {
        return (time < anchor.tick ? earlier : anchor).progress_at(time);
    }
    [[nodiscard]] double speed() const { return anchor.speed / 1000.0; }  // hexes a second
    friend bool operator==(const EnemySeen&, const EnemySeen&) = default;
};
LEYLINE_FIELDS(EnemySeen, sent(id, kind, health, anchor, condition), derived(figures, earlier));

// Something that happened once. snapshot.proto says which fields each kind uses.
struct Event {
    pb::EventKind kind = pb::EVENT_KIND_UNSPECIFIED;
    Ticks tick{};
    EntityId source;
    EntityId target;
    std::uint32_t amount = 0;
    ProjectileId projectile;
};
LEYLINE_FIELDS(Event, sent(kind, source, target, amount, projectile), hashed(tick));

}  // namespace leyline::tanabata
