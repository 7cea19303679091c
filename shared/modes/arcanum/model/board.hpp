#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "leyline/v1/arcanum/snapshot.pb.h"
#include "shared/core/strong.hpp"
#include "shared/match/match.hpp"
#include "shared/modes/arcanum/model/field.hpp"
#include "shared/state/fields.hpp"
#include "shared/state/lists.hpp"

// The part of a match that the server and its viewers hold alike. Kinds point into the catalog. A moment of zero
// ticks means never, and each list is in the order of its ids, which is that of age.
namespace leyline::arcanum {

// Unique in a match among things of all kinds. Zero is nothing.
using EntityId = Id<struct EntityTag>;

inline constexpr int kTiers = 3;
inline constexpr int kTopSpeed = 3;
inline constexpr int kMostPlayers = 4;
inline constexpr Ticks kNever{};

// Far above what play or content can reach, and low enough that no sum of ticks or product of figures overflows.
inline constexpr state::Range kAmountRange{0.0, 1e30};
inline constexpr state::Range kWaveRange{0, 1'000'000};
inline constexpr state::Range kPartyRange{1, kMostPlayers};
inline constexpr state::Range kSpeedRange{1, kTopSpeed};

using RuneSlots = std::array<const pb::Rune*, kTiers>;  // the primary first; null is empty
using Affixes = std::array<const pb::Affix*, 2>;        // null is none

struct Tower {
    EntityId id;
    Seat owner;
    const pb::TowerKind* kind = nullptr;
    Tile tile;
    int tier = 1;
    RuneSlots runes{};
    pb::Targeting targeting = pb::TARGETING_FIRST;
    int invested = 0;
    double kill_power = 0;   // from Vampire
    double spell_power = 0;  // from Blink
    Ticks spell_power_until{};
    Ticks sealed_until{};

    [[nodiscard]] bool sealed() const { return sealed_until != kNever; }
    [[nodiscard]] const pb::Tier& row() const { return kind->tiers(tier - 1); }
    friend bool operator==(const Tower&, const Tower&) = default;
};
LEYLINE_FIELDS(Tower, sent(id, owner, kind, tile, (tier, state::Range{1, kTiers}), runes, targeting, invested,
                           (kill_power, kAmountRange), (spell_power, kAmountRange), spell_power_until, sealed_until));

struct Wall {
    EntityId id;
    Seat owner;
    Tile tile;
    double health = 0;

    friend bool operator==(const Wall&, const Wall&) = default;
};
LEYLINE_FIELDS(Wall, sent(id, owner, tile, health));

struct Rubble {
    EntityId id;
    Tile tile;
    Ticks until{};

    friend bool operator==(const Rubble&, const Rubble&) = default;
};
LEYLINE_FIELDS(Rubble, sent(id, tile, until));

struct Corpse {
    EntityId id;
    const pb::EnemyKind* kind = nullptr;
    std::uint32_t route = 0;
    defence::Progress progress = 0;
    Ticks until{};
    bool cursed = false;

    friend bool operator==(const Corpse&, const Corpse&) = default;
};
LEYLINE_FIELDS(Corpse, sent(id, kind, route, progress, until, cursed));

// A boss's warning, which strikes at its end, or a lasting spell.
struct Zone {
    EntityId id;
    pb::ZoneKind kind = pb::ZONE_KIND_UNSPECIFIED;
    EntityId source;
    Point at;
    double radius = 0;
    Ticks begins{};
    Ticks ends{};

    friend bool operator==(const Zone&, const Zone&) = default;
};
LEYLINE_FIELDS(Zone, sent(id, kind, source, at, radius, begins, ends));

struct WaveGroup {
    const pb::EnemyKind* enemy = nullptr;
    int count = 0;
    bool elite = false;
    Affixes affixes{};
    const pb::Pattern* pattern = nullptr;
    int gate = 0;  // its spawn, from 1; 0 for each in turn

    friend bool operator==(const WaveGroup&, const WaveGroup&) = default;
};
LEYLINE_FIELDS(WaveGroup, sent(enemy, count, elite, affixes, pattern, gate));

struct Standing {
    pb::Stage stage = pb::STAGE_PREPARING;
    int citadel = 0;
    int wave = 0;  // the last one started
    int waves_cleared = 0;
    Ticks next_wave_at{};  // while a countdown runs
    std::vector<WaveGroup> next_wave;
    int speed = 1;
    bool paused = false;
    int stars = 0;    // 0 until the run is won
    int essence = 0;  // from this run's bosses
    bool practice = false;
    Ticks warp_until{};
    int party = 1;  // players who have not gone for good
    bool endless = false;

    friend bool operator==(const Standing&, const Standing&) = default;
};
LEYLINE_FIELDS(Standing,
               sent(stage, citadel, (wave, kWaveRange), waves_cleared, next_wave_at, next_wave, (speed, kSpeedRange),
                    paused, (stars, state::Range{0, 3}), essence, practice, warp_until, (party, kPartyRange), endless));

struct Setting {
    const pb::Map* map = nullptr;
    const pb::Difficulty* difficulty = nullptr;
    Field field;
    bool testing = false;
    int players = 1;  // that the run began with
    bool daily = false;

    friend bool operator==(const Setting&, const Setting&) = default;
};
LEYLINE_FIELDS(Setting, sent(map, difficulty, testing, (players, kPartyRange), daily), sent_as(field, ground));

struct EnemyTraits {
    const pb::EnemyKind* kind = nullptr;
    int wave = 0;
    int max_health = 0;  // of one bar, rounded up
    bool elite = false;
    bool risen = false;
    Affixes affixes{};
    int phase = 0;

    friend bool operator==(const EnemyTraits&, const EnemyTraits&) = default;
};
LEYLINE_FIELDS(EnemyTraits, sent(kind, (wave, kWaveRange), max_health, elite, risen, affixes, phase));

struct KnownSpell {
    const pb::Spell* spell = nullptr;
    int rank = 0;  // skills learnt
    Ticks ready_at{};

    friend bool operator==(const KnownSpell&, const KnownSpell&) = default;
};
LEYLINE_FIELDS(KnownSpell, sent(spell, rank, ready_at));

struct Mastery {
    std::vector<const pb::Rune*> runes;  // that this player may inscribe
    std::vector<KnownSpell> spells;      // all of them, in the content's order
    int warden_rank = 0;
    int xp = 0;

    friend bool operator==(const Mastery&, const Mastery&) = default;
};
LEYLINE_FIELDS(Mastery, sent(runes, spells, warden_rank, xp));

struct Presence {
    pb::Attendance attendance = pb::ATTENDANCE_PRESENT;
    Ticks expires_at{};  // while away
    int speed = 1;       // asked for
    int pauses_used = 0;
    bool holds_pause = false;  // nobody else may resume yet
    pb::Vote vote = pb::VOTE_NONE;

    [[nodiscard]] bool present() const { return attendance == pb::ATTENDANCE_PRESENT; }
    [[nodiscard]] bool gone() const { return attendance == pb::ATTENDANCE_GONE; }
    friend bool operator==(const Presence&, const Presence&) = default;
};
LEYLINE_FIELDS(Presence, sent(attendance, expires_at, (speed, kSpeedRange), pauses_used, holds_pause, vote));

// Something that happened once. snapshot.proto says which fields each kind uses.
struct Event {
    pb::EventKind kind = pb::EVENT_KIND_UNSPECIFIED;
    Ticks tick{};
    EntityId source;
    EntityId target;
    Point from;  // a viewer fills these two with where the source and the target were
    Point at;
    double amount = 0;
    double radius = 0;
    pb::DamageType damage_type = pb::DAMAGE_TYPE_PHYSICAL;
    std::string_view subject;  // a content id; for an attack, the kind of its tower
    bool echo = false;         // an attack
    bool derived = false;      // a hit
    bool shatters = false;     // a hit
};

struct Board {
    std::shared_ptr<const Catalog> catalog;
    Ticks tick{};
    Setting setting;
    Standing standing;
    int slain = 0;
    std::vector<defence::Path> routes;  // every way that an enemy has taken; only ever appended to
    std::vector<Tower> towers;
    std::vector<Wall> walls;
    std::vector<Rubble> rubble;
    std::vector<Corpse> corpses;
    std::vector<Zone> zones;

    [[nodiscard]] const pb::Content& content() const { return catalog->content(); }
    [[nodiscard]] Point position(const Corpse& corpse) const { return routes[corpse.route].point(corpse.progress); }
};
LEYLINE_FIELDS(Board, saved(tick), sent(setting, standing, slain, routes, towers, walls, rubble, corpses, zones),
               derived(catalog));

using state::with_id;

// The tower, wall or rubble on a tile, or null.
template <typename Things>
[[nodiscard]] auto* on_tile(Things& things, Tile tile) {
    const auto found = std::ranges::find_if(things, [tile](const auto& each) { return each.tile == tile; });
    return found != things.end() ? &*found : nullptr;
}

}  // namespace leyline::arcanum
