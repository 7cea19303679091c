#pragma once

#include <bitset>

#include "leyline/v1/arcanum/progress.pb.h"
#include "shared/core/prefetch.hpp"
#include "shared/core/random.hpp"
#include "shared/defence/spawn_schedule.hpp"
#include "shared/defence/timed_effect.hpp"
#include "shared/match/party.hpp"
#include "shared/modes/arcanum/model/enemy_figures.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/limits.hpp"
#include "shared/modes/arcanum/model/visible.hpp"

// The whole state of a match.
namespace leyline::arcanum {

// A set of tiles that may hold more than was put in: a larger map is folded over it, so that it stays in one cache
// line.
using TileSet = std::bitset<kUsualMap.area()>;

// Where in its list something was last found.
struct LookupHint {
    mutable std::uint32_t place = 0;
};

// For what is looked up in every tick.
template <typename Things>
[[nodiscard]] auto* with_id(Things& things, EntityId id, const LookupHint& hint) {
    if (hint.place < things.size() && things[hint.place].id == id) return &things[hint.place];
    auto* found = id != EntityId{} ? with_id(things, id) : nullptr;
    if (found != nullptr) hint.place = static_cast<std::uint32_t>(found - things.data());
    return found;
}

// Who is behind some damage, with what outlives a sold tower.
struct DamageSource {
    EntityId source;
    double bounty = 0;  // added share
    double penetration = 0;
};
LEYLINE_FIELDS(DamageSource, saved(source, (bounty, kAmountRange), (penetration, kAmountRange)));

// The figures of one attack, fixed as it begins.
struct Attack {
    DamageSource attacker;
    Point from;
    double damage = 0;
    pb::DamageType type = pb::DAMAGE_TYPE_PHYSICAL;
    int tier = 1;
    int chain_targets = 0;
    bool echo = false;
    bool far = false;
    Stats stats;
};
LEYLINE_FIELDS(Attack, saved(attacker, from, (damage, kAmountRange), type, (tier, state::Range{0, kTiers}),
                             chain_targets, echo, far, stats));

struct Burn {
    defence::TimedEffect effect;  // damage a second
    Ticks next_beat{};
    Ticks lasts{};
    bool ignores_resist = false;
    int spread = 0;
    double spread_radius = 0;
    DamageSource attacker;
};
LEYLINE_FIELDS(Burn, saved(effect, next_beat, lasts, ignores_resist, spread, spread_radius, attacker));

struct Hex {
    defence::TimedEffect effect;  // resist taken away
    double burst = 0;
    double burst_limit = 0;
    DamageSource attacker;
};
LEYLINE_FIELDS(Hex, saved(effect, (burst, kAmountRange), (burst_limit, kAmountRange), attacker));

struct Afflictions {
    int chill = 0;
    Ticks chill_until{};
    Ticks frozen_until{};
    Ticks thawed_at{};  // until then it cannot Freeze again
    Ticks shocked_until{};
    Ticks stunned_until{};
    Ticks immune_until{};
    defence::TimedEffect curse;
    defence::TimedEffect fracture;
    Burn burn;
    Hex hex;
    defence::TimedEffect haste;
    defence::TimedEffect slow;
    Ticks burrowed_until{};

    [[nodiscard]] bool burrowed() const { return burrowed_until != kNever; }
    [[nodiscard]] bool out_of_reach() const { return (immune_until.count() | burrowed_until.count()) != 0; }
    [[nodiscard]] bool frozen() const { return frozen_until != kNever; }
    [[nodiscard]] bool shocked() const { return shocked_until != kNever; }
    [[nodiscard]] bool immune() const { return immune_until != kNever; }
    [[nodiscard]] bool helpless() const {
        return (frozen_until.count() | immune_until.count() | stunned_until.count()) != 0;
    }
};
LEYLINE_FIELDS(Afflictions,
               saved((chill, state::Range<int>{0, kMostChill}), chill_until, frozen_until, thawed_at, shocked_until,
                     stunned_until, immune_until, curse, fracture, burn, hex, haste, slow, burrowed_until));

using DamageByType = std::array<double, pb::DamageType_ARRAYSIZE>;

// What only some kinds of enemy keep.
struct Quirks {
    int barrier = 0;
    int loot = 0;
    int ward = 0;
    int growth = 0;
    DamageByType taken{};
    Ticks leap_ready_at{};
    bool leaps = false;  // it has been hit, and is about to
    bool revealed = false;
};
LEYLINE_FIELDS(Quirks, saved(barrier, loot, ward, growth, taken, leap_ready_at, leaps, revealed));

// Most enemies, most of the time, only walk: alive, on the ground, open to harm, with no blow or ability to count down.
// This is such a walk across one tile, worked out as the enemy steps onto it.
struct PlainWalk {
    // Part of a route, from one tile's centre to the next.
    struct Leg {
        std::int8_t x = 0;
        std::int8_t y = 0;
        std::int8_t step_x = 0;
        std::int8_t step_y = 0;
    };

    defence::Progress speed = 0;
    defence::Progress until = 0;  // zero if the enemy does anything else
    std::array<Leg, 2> legs{};    // from the tile's centre, and to it
};

// A tick reads only the first cache line of an enemy that only walks.
struct alignas(kCacheLine) Enemy {
    EntityId id;
    EntityId halted_by;
    double health = 0;
    Point at;
    defence::Progress progress = 0;
    defence::Progress goal = 0;  // the length of its route
    PlainWalk plain_walk;
    Ticks review_at = Ticks::max();  // until then no affliction beats or ends
    bool leaving = false;            // only within a tick: it has leaked, or its death has been dealt with
    bool regenerates = false;
    bool unsent = true;  // it may have changed since the last snapshot

    defence::Anchor anchor;
    Ticks halted_for{};
    int chosen = 0;        // the last tile of its route at which it has picked a branch
    double blow_wait = 0;  // ticks, which Shock and Time Warp stretch
    Form form;
    EnemyTraits traits;
    std::uint32_t shown = 0;  // its afflictions as Status bits, when they were last reviewed
    Afflictions afflictions;
    double ability_wait = 0;
    double max_health = 0;
    Ticks stun_ready_at{};
    Ticks knockback_ready_at{};
    DamageSource killer;
    Quirks quirks;

    // Whatever changes an enemy must say so, with one of these.
    void changed() {
        plain_walk.until = 0;
        unsent = true;
    }
    void afflictions_changed() {
        changed();
        review_at = {};
    }

    [[nodiscard]] bool only_walks() const { return plain_walk.until != 0; }
    [[nodiscard]] bool alive() const { return health > 0 && !leaving; }
    [[nodiscard]] bool grounded() const { return !form.flies && !form.phased; }
    [[nodiscard]] bool stopped_by_walls() const { return grounded() && !form.climbs && !afflictions.burrowed(); }
    [[nodiscard]] bool unseen() const { return form.hidden && !quirks.revealed; }
    [[nodiscard]] bool targetable() const { return alive() && !afflictions.out_of_reach() && !unseen(); }
    [[nodiscard]] bool controllable() const { return !traits.kind->boss() && !traits.kind->unstoppable(); }
};
LEYLINE_FIELDS(Enemy,
               saved(id, traits, health, (max_health, kAmountRange), anchor, chosen, halted_by, halted_for,
                     (blow_wait, kAmountRange), (ability_wait, kAmountRange), stun_ready_at, knockback_ready_at,
                     afflictions, killer, quirks),
               derived(at, progress, goal, plain_walk, review_at, leaving, regenerates, unsent, form, shown));
static_assert(offsetof(Enemy, anchor) == kCacheLine);

// What something cost, and how its tower was before.
struct Purchase {
    int price = 0;
    int tier = 0;  // 0 if it was not there
    const pb::Specialisation* specialisation = nullptr;
    RuneSlots runes{};
    int invested = 0;
};
LEYLINE_FIELDS(Purchase, saved(price, (tier, state::Range{0, kTiers}), specialisation, runes, invested));

// A tick reads only the first cache line of a tower that does not act.
struct alignas(kCacheLine) TowerWork {
    TileSet cover;  // holds the tile of any enemy in range
    Ticks ready_at{};
    bool shoots = false;  // it does nothing without an enemy in range
    Ticks period{};
    int attacks = 0;

    Ticks raised_at{};
    Ticks steam_ready_at{};
    Ticks frenzy_ready_at{};
    double damage = 0;
    int kills = 0;
    EntityId focus;  // the target of its last `streak` attacks
    int streak = 0;
    TowerFigures figures;
    std::vector<Purchase> purchases;  // that can still be undone, the newest last
};
LEYLINE_FIELDS(TowerWork,
               saved(ready_at, attacks, raised_at, steam_ready_at, frenzy_ready_at, (damage, kAmountRange), kills,
                     focus, streak, purchases),
               derived(cover, shoots, period, figures));

struct Skeleton {
    EntityId id;
    EntityId totem;
    Point at;
    double health = 0;
    double max_health = 0;
    Ticks until{};
    Ticks ready_at{};
    EntityId target;
    LookupHint tower_hint;
    LookupHint target_hint;
    const pb::Spell* spell = nullptr;  // that summoned it; `totem` is then its hero
    Point post;                        // where it was summoned
};
LEYLINE_FIELDS(Skeleton, saved(id, totem, at, health, max_health, until, ready_at, target, spell, post),
               derived(tower_hint, target_hint));

struct Shot {
    EntityId target;  // nothing once it is lost
    Point at;
    Point aim;
    Attack attack;
    LookupHint target_hint;
};
LEYLINE_FIELDS(Shot, saved(target, at, aim, attack), derived(target_hint));

struct Echo {
    Ticks due{};
    EntityId striker;  // the tower, or one of its skeletons
    Attack attack;
};
LEYLINE_FIELDS(Echo, saved(due, striker, attack));

// The hidden halves of zones, whose ids they share.
struct Storm {
    EntityId id;
    Ticks next_pulse{};
    Ticks period{};
    Attack attack;
    double healing = 0;
};
LEYLINE_FIELDS(Storm,
               saved(id, next_pulse, (period, state::Range{Ticks{1}, Ticks::max()}), attack, (healing, kAmountRange)));

struct Threat {
    EntityId id;
    double damage = 0;
    double mana = 0;
    Ticks lasts{};
};
LEYLINE_FIELDS(Threat, saved(id, (damage, kAmountRange), (mana, kAmountRange), lasts));

// A spell that waits for its caster to walk into range.
struct PendingCast {
    const pb::Spell* spell = nullptr;
    Point at;
};
LEYLINE_FIELDS(PendingCast, saved(spell, at));

struct Hero {
    EntityId id;
    Point at;
    std::vector<Point> walk;  // the next waypoint last
    std::optional<PendingCast> pending_cast;
    double health = 0;
    Ticks rested_at{};
    Ticks returns_at{};
    Ticks ready_at{};

    bool away = false;

    [[nodiscard]] bool slain() const { return returns_at != kNever; }
    [[nodiscard]] bool on_field() const { return !slain() && !away; }
};
LEYLINE_FIELDS(Hero, saved(id, at, walk, pending_cast, (health, kAmountRange), rested_at, returns_at, ready_at),
               derived(away));

struct Counts {
    double hero_damage = 0;
    int hero_kills = 0;
    int hero_deaths = 0;
    int spells_cast = 0;
    int walls_built = 0;
    int devices_used = 0;
};
LEYLINE_FIELDS(Counts,
               saved((hero_damage, kAmountRange), hero_kills, hero_deaths, spells_cast, walls_built, devices_used));

struct Player {
    double gold = 0;
    double mana = 0;
    Hero hero;
    Mastery mastery;
    Presence presence;
    int attuned_towers = 0;
    Deeds deeds;
    std::vector<Gain> gains;
    Counts counts;
    pb::Progress progress;  // of the profile, with what the run has earned; empty in practice and in a daily
    int income = 0;
    Ticks send_ready_at{};
};
LEYLINE_FIELDS(Player,
               saved((gold, kAmountRange), (mana, kAmountRange), hero, mastery, presence, deeds, gains, counts,
                     progress, income, send_ready_at),
               derived(attuned_towers));

// A wave that has started and is not cleared.
struct OpenWave {
    int number = 0;
    int left = 0;  // enemies alive or still to come
    int bosses_slain = 0;
    int party = 1;  // as it began
};
LEYLINE_FIELDS(OpenWave, saved((number, kWaveRange), left, bosses_slain, (party, kPartyRange)));

struct Fork {
    Tile tile;
    int arrivals = 0;
};
LEYLINE_FIELDS(Fork, saved(tile, arrivals));

// Some of the enemies, by their places in the list. Emptying it takes no time.
class EnemySet {
public:
    void reset(const std::vector<Enemy>& enemies) {
        first_ = enemies.data();
        if (stamps_.size() < enemies.size()) stamps_.resize(enemies.capacity());
        if (++stamp_ != 0) return;
        std::ranges::fill(stamps_, 0);
        stamp_ = 1;
    }
    void insert(const Enemy& enemy) { stamps_[&enemy - first_] = stamp_; }
    [[nodiscard]] bool contains(const Enemy& enemy) const { return stamps_[&enemy - first_] == stamp_; }

private:
    const Enemy* first_ = nullptr;
    std::vector<std::uint16_t> stamps_;
    std::uint16_t stamp_ = 0;
};

struct World : Board {
    Seed seed;
    EntityId last_id;
    std::vector<TowerWork> tower_work;  // one for each tower
    std::vector<Enemy> enemies;
    std::vector<Skeleton> skeletons;
    std::vector<Shot> shots;
    std::vector<Echo> echoes;
    std::vector<Storm> storms;
    std::vector<Threat> threats;
    std::vector<defence::TimedEffect> warps;  // each strength is a rate
    std::vector<Player> players;              // by seat
    std::vector<OpenWave> open_waves;
    std::vector<WaveGroup> spawning;  // the last wave started, until all of it is out
    defence::SpawnCursor cursor;
    int spawned = 0;
    std::vector<Fork> forks;
    double paused_at_ms = 0;  // the first reading of the clock in a held pause
    std::string first_hero;   // asked for in the options
    std::string day;          // of a daily challenge

    // These follow from the rest.
    Party party;                 // saved as Player::presence, Standing::paused and paused_at_ms
    TileSet occupied;            // holds a tile within half a step of every enemy, and may hold more
    double plain_walk_rate = 1;  // the Time Warp under which the plain walks were worked out
    Ticks tower_effects_end{};   // the first moment at which a tower's seal or spell power does
    bool has_restless = true;    // there may be an enemy whose form is
    bool has_holders = true;     // there may be a skeleton that halts several
    std::vector<Tile> spawns;
    RoadMap roads;
    std::vector<std::uint32_t> route_hashes;  // of the first so many routes

    // Kept only for their memory.
    defence::Path draft_route;
    EnemySet marked;

    bool towers_stale = false;  // only while enemies act: their figures must be worked out again
    int side_effects = 0;       // in this tick or command; see kMostSideEffects

    // Output, which the caller drains.
    bool rebuilt = true;  // the setting or a tower may have changed
    bool reports_events = true;
    std::vector<Event> events;
    std::vector<v1::ProfileChange> changes;
    std::vector<std::string> sends_bought;

    [[nodiscard]] const pb::CombatRules& combat_rules() const { return content().combat(); }
    [[nodiscard]] Ticks after(double seconds) const { return tick + nearest_ticks(seconds); }
    [[nodiscard]] TowerWork& work_of(const Tower& tower) { return tower_work[&tower - towers.data()]; }
    [[nodiscard]] bool allows_side_effect() { return side_effects++ < kMostSideEffects; }
    EntityId new_id() { return {++last_id.value}; }

    void report(Event event) {
        constexpr std::size_t kMostEvents = 4096;  // a match that nobody watches must not grow
        event.tick = tick;
        if (reports_events && events.size() < kMostEvents) events.push_back(event);
    }
};
LEYLINE_FIELDS(World, base(Board),
               saved(seed, last_id, tower_work, enemies, skeletons, shots, echoes, storms, threats, warps, players,
                     open_waves, spawning, cursor, spawned, forks, (paused_at_ms, state::Range{0.0, 1e18}), first_hero,
                     day),
               derived(party, occupied, plain_walk_rate, tower_effects_end, has_restless, has_holders, spawns, roads,
                       route_hashes, draft_route, marked, towers_stale, side_effects, rebuilt, reports_events, events,
                       changes, sends_bought));

// What viewers are told of each.
[[nodiscard]] std::uint32_t status_bits(const Afflictions& all);
[[nodiscard]] EnemySeen visible_part(const Enemy& enemy);
[[nodiscard]] SkeletonSeen visible_part(const Skeleton& skeleton);
void copy_visible(const Player& player, PlayerSeen& seen);
void copy_visible(const World& world, VisibleWorld& seen);
// Good until the next call: all matches of a thread share its buffers, which so stay in the cache.
[[nodiscard]] const VisibleWorld& visible_part(const World& world);

// Null if that is no hero.
[[nodiscard]] inline Player* player_of(World& world, EntityId hero) {
    const auto found = std::ranges::find(world.players, hero, [](const Player& each) { return each.hero.id; });
    return found != world.players.end() ? &*found : nullptr;
}

// For something that repeats: never less than a tick.
[[nodiscard]] inline Ticks period_of(double seconds) { return std::max(Ticks{1}, nearest_ticks(seconds)); }

// The place in a TileSet of a tile of the map.
[[nodiscard]] inline std::size_t folded(Tile tile) {
    constexpr unsigned kWidth = kUsualMap.width;
    constexpr unsigned kHeight = kUsualMap.height;
    return static_cast<unsigned>(tile.y) % kHeight * kWidth + static_cast<unsigned>(tile.x) % kWidth;
}

// The same as tile_at for a point on the map, and quicker.
[[nodiscard]] inline Tile tile_on_map(Point at) {
    return {static_cast<int>(at.x + 0.5), static_cast<int>(at.y + 0.5)};  // NOLINT
}

}  // namespace leyline::arcanum
