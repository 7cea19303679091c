#pragma once

#include "leyline/v1/tanabata/state.pb.h"
#include "shared/core/random.hpp"
#include "shared/match/party.hpp"
#include "shared/modes/tanabata/model/visible.hpp"

// All that the server knows of a match. A moment of zero ticks means never.
namespace leyline::tanabata {

// An index of World::guns, and of Board::tallies.
using GunIndex = std::uint16_t;

// These keep the cost of a tick in proportion to the crowd, whatever the content (T77).
inline constexpr std::size_t kMostProjectiles = 10'000;
inline constexpr std::size_t kMostAfflictions = 1000;  // on one enemy, past which no more shreds are laid

// An attack tower, for the length of a wave.
struct Gun {
    double reload = 0;  // the share of a reload that is left
    Ticks disarmed_until{};
    Ticks hindered_until{};
    EntityId focus_target;
    int focus_hits = 0;  // on that target

    // The rest follows from the board and the enemies.
    int enemies_near = 0;
    TowerFigures figures;
    const TowerKind* kind = nullptr;
    Hex hex;
    int tower = 0;    // an index of Board::towers
    int network = 0;  // an index of Circuit::networks
};
LEYLINE_FIELDS(Gun, saved(reload, disarmed_until, hindered_until, focus_target, focus_hits),
               derived(enemies_near, figures, kind, hex, tower, network));

// Its strength is that of the gun that dealt it.
struct Affliction {
    pb::Effect effect = pb::EFFECT_SLOW;
    GunIndex gun = 0;
    Ticks until{};
    Ticks next_tick{};  // of poison and Jade
};
LEYLINE_FIELDS(Affliction, saved(effect, gun, until, next_tick));

// What an enemy's afflictions come to.
struct AfflictionTotals {
    double slow_factor = 1;  // without Jade's
    double physical_shred = 0;
    double magical_shred = 0;
    double exposure = 0;
    int jade_stacks = 0;
    bool poisoned = false;
    bool bashed = false;
    Ticks next_due = Ticks::max();  // when one next ticks or ends
};

struct Enemy {
    EntityId id;
    const pb::EnemyKind* kind = nullptr;
    int leak_damage = 0;
    Ticks born{};
    defence::Anchor anchor;
    double health = 0;
    std::vector<Affliction> afflictions;
    EnemyTraits traits;
    Ticks reactive_until{};
    double kraken_damage = 0;
    Ticks rush_until{};
    Ticks rush_at{};
    Ticks blink_in{};
    Ticks layers_at{};
    bool silenced = false;
    Ticks steady_until{};  // it cannot be knocked back
    int floods = 0;        // that it has loosed

    // The rest follows from the above.
    EnemyFigures figures;
    AfflictionTotals totals;
    defence::Progress pace = 0;  // the speed of its next move
    defence::Progress progress = 0;
    Hex hex;
    std::optional<Hex> heals_around;  // where World::healers counts it
    bool gone = false;                // killed or leaked in this tick

    [[nodiscard]] bool has(pb::Ability ability) const { return figures.abilities.has(ability) && !silenced; }
};
LEYLINE_FIELDS(Enemy,
               saved(id, kind, leak_damage, born, anchor, health, afflictions, traits, reactive_until, kraken_damage,
                     rush_until, rush_at, blink_in, layers_at, silenced, steady_until, floods),
               derived(figures, totals, pace, progress, hex, heals_around, gone));

struct Projectile {
    ProjectileId id;
    GunIndex gun = 0;
    EntityId target;
    Flight flight;
    double damage = 0;  // before a burst's doubling
    bool spent = false;
};
LEYLINE_FIELDS(Projectile, saved(id, gun, target, (damage, state::Range{0.0, 1e100})), hashed(flight), derived(spent));

// For each hex, the guns that could reach an enemy in it. A gun with no enemy near costs a tick next to nothing.
struct Coverage {
    Grid<int> ends;  // a hex's guns lie between the end of the hex before and its own
    std::vector<GunIndex> guns;
};

// What the powered towers' auras do to enemies on a hex.
struct Ward {
    bool silences = false;
    bool stops_healing = false;
};

// What one command changed, as it was before (T108).
struct UndoStep {
    pb::UndoKind kind = pb::UNDO_KIND_NONE;
    std::vector<Tower> towers;
    std::vector<Hex> empty_hexes;
    std::vector<double> reserves;  // of every deposit
    int placed = 0;
    int keeps_spent = 0;
    int spare_walls = 0;
    int miners_returned = 0;
};
LEYLINE_FIELDS(UndoStep, saved(kind, towers, empty_hexes, reserves, placed, keeps_spent, spare_walls, miners_returned));

// What a player had earned before this run.
struct Honours {
    std::vector<const v1::Achievement*> achievements;
};
LEYLINE_FIELDS(Honours, saved(achievements));

struct World : Board {
    Seed seed;
    Random roll_random;
    Random combat_random;
    EntityId last_id;
    ProjectileId last_projectile;
    int dealt = 0;            // placements of this BUILD that have taken their turn in its deal
    int miners_returned = 0;  // removed in this BUILD, and so due again
    std::vector<Gun> guns;
    std::vector<Enemy> enemies;
    std::vector<Projectile> projectiles;
    std::vector<UndoStep> undo_steps;  // the latest last
    std::vector<Honours> honours;      // by seat
    int health_lost = 0;               // in the last wave that began
    Party party;                       // saved as Board::players, Board::standing and SavedParty

    // These follow from the rest.
    std::vector<const pb::EnemyKind*> spawn_order;
    pb::Wave current_wave;  // during one
    Grid<Ward> wards;
    Coverage coverage;
    std::vector<std::int16_t> healers;  // that reach each cell of a Grid; empty until a wave has one
    bool auras_stale = false;

    std::vector<Event> events;  // since the last snapshot
    std::vector<v1::ProfileChange> changes;
    std::vector<std::vector<Affliction>> spare_lists;  // of enemies that are gone, so that a spawn allocates nothing

    [[nodiscard]] EntityId new_id() { return {++last_id.value}; }
    [[nodiscard]] const pb::Wave& wave() const { return current_wave; }
    [[nodiscard]] Point position(const Enemy& enemy) const { return route_of(*enemy.kind).path.point(enemy.progress); }
    [[nodiscard]] EntityId id_of(GunIndex gun) const { return tallies[gun].tower; }

    // Events are only for show, and a match that nobody watches must not grow.
    void report(Event event) {
        constexpr std::size_t kMostEvents = 4096;
        event.tick = tick;
        if (events.size() < kMostEvents) events.push_back(event);
    }
};
LEYLINE_FIELDS(World, hashed_base(Board),
               saved(seed, roll_random, combat_random, last_id, last_projectile, dealt, miners_returned, guns, enemies,
                     projectiles, undo_steps, honours, health_lost),
               derived(party, spawn_order, current_wave, wards, coverage, healers, auras_stale, events, changes,
                       spare_lists));

[[nodiscard]] double armor_of(const World& world, const Enemy& enemy, pb::DamageType type);
// Physical or magical, or internal if it has no veil.
[[nodiscard]] pb::DamageType veiled_from(const World& world, const Enemy& enemy);
[[nodiscard]] bool taunts(const World& world, const Enemy& enemy);
[[nodiscard]] int healers_near(const World& world, const Enemy& enemy);

// What viewers are told of it.
[[nodiscard]] EnemySeen visible_part(const World& world, const Enemy& enemy);

// Visits each hex of a Grid that is at most `reach` steps from the middle.
template <typename Visit>
void for_each_in_grid(Hex middle, int reach, Visit visit) {
    for (int r = -reach; r <= reach; ++r) {
        for (int q = std::max(-reach, -reach - r); q <= std::min(reach, reach - r); ++q) {
            const Hex hex = middle + Hex{q, r};
            if (Grid<int>::contains(hex)) visit(hex);
        }
    }
}

}  // namespace leyline::tanabata
