#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "leyline/v1/arcanum/snapshot.pb.h"
#include "shared/core/strong.hpp"
#include "shared/match/match.hpp"
#include "shared/modes/arcanum/model/field.hpp"
#include "shared/modes/arcanum/model/terms.hpp"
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
inline constexpr Ticks kTallyEvery{2 * kTicksPerSecond};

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
    const pb::Specialisation* specialisation = nullptr;
    std::optional<Point> rally;
    std::optional<int> undo_gold;  // while its last purchase can be undone
    Ticks drained_until{};
    Ticks silenced_until{};
    Ticks attuned_until{};
    double temper = 0;
    std::uint64_t damage = 0;  // these two lag by up to kTallyEvery
    int kills = 0;

    [[nodiscard]] bool sealed() const { return sealed_until != kNever; }
    [[nodiscard]] bool drained() const { return drained_until != kNever; }
    [[nodiscard]] bool silenced() const { return silenced_until != kNever; }

    // These four are the specialisation's, if it has one.
    [[nodiscard]] const pb::Tier& row() const {
        return specialisation != nullptr ? specialisation->tier() : kind->tiers(tier - 1);
    }
    [[nodiscard]] pb::Role role() const {
        const bool own = specialisation != nullptr && specialisation->role() != pb::ROLE_UNSPECIFIED;
        return own ? specialisation->role() : kind->role();
    }
    [[nodiscard]] pb::DamageType damage_type() const {
        const bool own = specialisation != nullptr && specialisation->has_damage_type();
        return own ? specialisation->damage_type() : kind->damage_type();
    }
    [[nodiscard]] const google::protobuf::RepeatedPtrField<pb::Modifier>& modifiers() const {
        return specialisation != nullptr ? specialisation->modifiers() : kind->modifiers();
    }

    friend bool operator==(const Tower&, const Tower&) = default;
};
LEYLINE_FIELDS(Tower, sent(id, owner, kind, tile, (tier, state::Range{1, kTiers}), runes, targeting, invested,
                           (kill_power, kAmountRange), (spell_power, kAmountRange), spell_power_until, sealed_until,
                           specialisation, rally, undo_gold, drained_until, silenced_until, attuned_until,
                           (temper, kAmountRange), damage, kills));

struct Wall {
    EntityId id;
    Seat owner;
    Tile tile;
    double health = 0;
    bool undoable = false;

    friend bool operator==(const Wall&, const Wall&) = default;
};
LEYLINE_FIELDS(Wall, sent(id, owner, tile, health, undoable));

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
    const pb::Spell* spell = nullptr;  // of a storm

    friend bool operator==(const Zone&, const Zone&) = default;
};
LEYLINE_FIELDS(Zone, sent(id, kind, source, at, radius, begins, ends, spell));

// A map's event or a device's work: a warning until it has begun, and then in force until it ends.
struct Hazard {
    EntityId id;
    bool of_device = false;
    int index = 0;  // among the map's devices or events
    Point at;
    Ticks announced{};
    Ticks begins{};
    Ticks ends{};
    bool begun = false;
    EntityId source;

    friend bool operator==(const Hazard&, const Hazard&) = default;
};
LEYLINE_FIELDS(Hazard, sent(id, of_device, index, at, announced, begins, ends, begun, source));

// The enemies of one kind and wave that have reached the citadel.
struct Leak {
    int wave = 0;
    const pb::EnemyKind* kind = nullptr;
    int count = 0;
    int harm = 0;

    friend bool operator==(const Leak&, const Leak&) = default;
};
LEYLINE_FIELDS(Leak, sent(wave, kind, count, harm));

// What the rival of a duel has sent, until all of it is out.
struct Incoming {
    EntityId id;
    const pb::Send* send = nullptr;
    Ticks next_at{};
    int spawned = 0;

    friend bool operator==(const Incoming&, const Incoming&) = default;
};
LEYLINE_FIELDS(Incoming, sent(id, send, next_at, spawned));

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
    std::vector<Ticks> devices_ready_at;  // one for each of the map's

    friend bool operator==(const Standing&, const Standing&) = default;
};
LEYLINE_FIELDS(Standing, sent(stage, citadel, (wave, kWaveRange), waves_cleared, next_wave_at, next_wave,
                              (speed, kSpeedRange), paused, (stars, state::Range{0, 3}), essence, practice, warp_until,
                              (party, kPartyRange), endless, devices_ready_at));

struct HeldBoon {
    Seat seat;
    const pb::Boon* boon = nullptr;

    friend bool operator==(const HeldBoon&, const HeldBoon&) = default;
};
LEYLINE_FIELDS(HeldBoon, sent(seat, boon));

struct Setting {
    const pb::Map* map = nullptr;
    const pb::Difficulty* difficulty = nullptr;
    Field field;
    bool testing = false;
    int players = 1;  // that the run began with
    bool daily = false;
    const pb::Challenge* challenge = nullptr;
    std::vector<const pb::RunModifier*> modifiers;
    bool sandbox = false;
    std::vector<HeldBoon> boons;
    pb::Contest contest = pb::CONTEST_NONE;
    Terms terms;

    [[nodiscard]] bool versus() const { return contest != pb::CONTEST_NONE; }

    // Only such a run earns stars and records.
    [[nodiscard]] bool ordinary() const { return !daily && challenge == nullptr && modifiers.empty() && !sandbox; }
    friend bool operator==(const Setting&, const Setting&) = default;
};
LEYLINE_FIELDS(Setting,
               sent(map, difficulty, testing, (players, kPartyRange), daily, challenge, modifiers, sandbox, boons,
                    contest),
               sent_as(field, ground), derived(terms));

struct EnemyTraits {
    const pb::EnemyKind* kind = nullptr;
    int wave = 0;
    int max_health = 0;  // of one bar, rounded up
    bool elite = false;
    bool risen = false;
    Affixes affixes{};
    int phase = 0;
    bool brood = false;

    [[nodiscard]] bool pays() const { return !risen && !brood; }
    friend bool operator==(const EnemyTraits&, const EnemyTraits&) = default;
};
LEYLINE_FIELDS(EnemyTraits, sent(kind, (wave, kWaveRange), max_health, elite, risen, affixes, phase, brood));

struct KnownSpell {
    const pb::Spell* spell = nullptr;
    int rank = 0;  // skills learnt
    Ticks ready_at{};

    friend bool operator==(const KnownSpell&, const KnownSpell&) = default;
};
LEYLINE_FIELDS(KnownSpell, sent(spell, rank, ready_at));

struct Mastery {
    std::vector<const pb::Rune*> runes;  // that this player may inscribe
    std::vector<KnownSpell> spells;      // all of the hero's, in the content's order
    int warden_rank = 0;
    int xp = 0;
    const pb::HeroKind* hero = nullptr;  // null is the first
    std::vector<const pb::TowerKind*> locked_towers;
    std::vector<const pb::Specialisation*> locked_specialisations;

    [[nodiscard]] bool may_build(const pb::TowerKind& tower) const {
        return std::ranges::count(locked_towers, &tower) == 0;
    }
    [[nodiscard]] bool may_choose(const pb::Specialisation& specialisation) const {
        return std::ranges::count(locked_specialisations, &specialisation) == 0;
    }
    friend bool operator==(const Mastery&, const Mastery&) = default;
};
LEYLINE_FIELDS(Mastery, sent(runes, spells, warden_rank, xp, hero, locked_towers, locked_specialisations));

struct Deeds {
    std::uint64_t hero_damage = 0;  // with spells, summons and devices
    int hero_kills = 0;
    std::uint64_t sold_damage = 0;  // of towers that are gone
    int sold_kills = 0;

    friend bool operator==(const Deeds&, const Deeds&) = default;
};
LEYLINE_FIELDS(Deeds, sent(hero_damage, hero_kills, sold_damage, sold_kills));

// Something that the run has given a player for the first time.
struct Gain {
    pb::GainKind kind = pb::GAIN_KIND_UNSPECIFIED;
    std::string item;
    int essence = 0;

    friend bool operator==(const Gain&, const Gain&) = default;
};
LEYLINE_FIELDS(Gain, sent(kind, item, essence));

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
    std::vector<Hazard> hazards;
    std::vector<Leak> leaks;  // in the order in which each first happened
    std::vector<Incoming> incoming;

    [[nodiscard]] const pb::Content& content() const { return catalog->content(); }
    [[nodiscard]] Point position(const Corpse& corpse) const { return routes[corpse.route].point(corpse.progress); }
};
LEYLINE_FIELDS(Board, saved(tick),
               sent(setting, standing, slain, routes, towers, walls, rubble, corpses, zones, hazards, leaks, incoming),
               derived(catalog));

using state::with_id;

// The tower, wall or rubble on a tile, or null.
template <typename Things>
[[nodiscard]] auto* on_tile(Things& things, Tile tile) {
    const auto found = std::ranges::find_if(things, [tile](const auto& each) { return each.tile == tile; });
    return found != things.end() ? &*found : nullptr;
}

}  // namespace leyline::arcanum
