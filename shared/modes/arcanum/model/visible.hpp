#pragma once

#include "shared/modes/arcanum/model/board.hpp"

// What viewers are told of the things that the server knows more about.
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
    Burrowed = 16384,
    Hidden = 32768,
    Hasted = 65536,
    Slowed = 131072,
    Rooted = 262144,
};

inline constexpr std::uint32_t kChillBit = 16;
inline constexpr std::uint32_t kMostChill = 15;

struct EnemySeen {
    EntityId id;
    EnemyTraits traits;
    defence::Anchor anchor;
    int health = 0;
    std::uint32_t statuses = 0;
    int barrier = 0;  // hits left
    int loot = 0;     // gold that it has stolen
    int ward = 0;     // 1 + the damage type that it has adapted to
    int growth = 0;   // how often it has grown on ley
    Point was;        // at the snapshot before

    [[nodiscard]] bool resists(pb::DamageType type) const { return ward == type + 1; }
    [[nodiscard]] bool is(Status status) const { return (statuses & static_cast<std::uint32_t>(status)) != 0; }
    [[nodiscard]] int chill() const { return static_cast<int>(statuses / kChillBit & kMostChill); }
};
LEYLINE_FIELDS(EnemySeen, sent(id, health, statuses, anchor, traits, barrier, loot, ward, growth), derived(was));

struct SkeletonSeen {
    EntityId id;
    EntityId totem;
    Point at;
    int health = 0;
    int max_health = 0;
    EntityId target;
    const pb::Spell* spell = nullptr;  // that summoned it; `totem` is then its hero
    Point was;

    friend bool operator==(const SkeletonSeen&, const SkeletonSeen&) = default;
};
LEYLINE_FIELDS(SkeletonSeen, sent(id, totem, at, health, max_health, target, spell), derived(was));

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
LEYLINE_FIELDS(HeroSeen, sent(id, at, destination, health, returns_at, away), derived(was));

struct Purse {
    int gold = 0;
    int mana = 0;
    int income = 0;  // in a duel
    Ticks send_ready_at{};

    friend bool operator==(const Purse&, const Purse&) = default;
};
LEYLINE_FIELDS(Purse, sent(gold, mana, income, send_ready_at));

struct PlayerSeen {
    Purse purse;
    HeroSeen hero;
    Mastery mastery;
    Presence presence;
    Deeds deeds;
    std::vector<Gain> gains;
};
LEYLINE_FIELDS(PlayerSeen, sent(purse, hero, mastery, presence, deeds, gains));

// All that a keyframe holds, and so all that a command is judged by.
struct VisibleWorld : Board {
    std::vector<EnemySeen> enemies;
    std::vector<SkeletonSeen> skeletons;
    std::vector<PlayerSeen> players;  // by seat
};

}  // namespace leyline::arcanum
