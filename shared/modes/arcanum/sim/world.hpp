#pragma once

#include <bitset>

#include "shared/core/prefetch.hpp"
#include "shared/core/random.hpp"
#include "shared/defence/spawn_schedule.hpp"
#include "shared/defence/timed_effect.hpp"
#include "shared/match/party.hpp"
#include "shared/modes/arcanum/model/figures.hpp"
#include "shared/modes/arcanum/model/limits.hpp"

// The whole state of a match. What is marked as derived is not saved, but worked out again.
namespace leyline::arcanum {

// A set of tiles, in reading order.
using TileSet = std::bitset<Field::kSize>;

// Derived: where in its list something was last found.
struct Bookmark {
    mutable std::uint32_t place = 0;
};

// For what is looked up in every tick.
template <typename Things>
[[nodiscard]] auto* with_id(Things& things, EntityId id, const Bookmark& mark) {
    if (mark.place < things.size() && things[mark.place].id == id) return &things[mark.place];
    auto* found = id != EntityId{} ? with_id(things, id) : nullptr;
    if (found != nullptr) mark.place = static_cast<std::uint32_t>(found - things.data());
    return found;
}

// Who is behind some damage, with what outlives a sold tower.
struct Dealer {
    EntityId source;
    double bounty = 0;  // added share
    double penetration = 0;
};

// The figures of one attack, fixed as it begins.
struct Attack {
    Dealer dealer;
    Point from;
    double damage = 0;
    pb::DamageType type = pb::DAMAGE_TYPE_PHYSICAL;
    int tier = 1;
    int chain_targets = 0;
    bool echo = false;
    bool far = false;
    Stats stats;
};

struct Burn {
    combat::TimedEffect effect;  // damage a second
    Ticks next_beat{};
    Ticks lasts{};
    bool ignores_resist = false;
    int spread = 0;
    double spread_radius = 0;
    Dealer dealer;
};

struct Hex {
    combat::TimedEffect effect;  // resist taken away
    double burst = 0;
    double burst_limit = 0;
    Dealer dealer;
};

struct Afflictions {
    int chill = 0;
    Ticks chill_until{};
    Ticks frozen_until{};
    Ticks thawed_at{};  // until then it cannot Freeze again
    Ticks shocked_until{};
    Ticks stunned_until{};
    Ticks immune_until{};
    combat::TimedEffect curse;
    combat::TimedEffect fracture;
    Burn burn;
    Hex hex;

    [[nodiscard]] bool frozen() const { return frozen_until != kNever; }
    [[nodiscard]] bool shocked() const { return shocked_until != kNever; }
    [[nodiscard]] bool immune() const { return immune_until != kNever; }
    [[nodiscard]] bool helpless() const {
        return (frozen_until.count() | immune_until.count() | stunned_until.count()) != 0;
    }
};

// What an enemy's kind, phase and affixes come to.
struct Form {
    double speed = 0;
    double armour = 0;
    double resist = 0;
    double fire_resist = 0;
    const pb::Ability* ability = nullptr;
    bool phased = false;
    bool flies = false;
};

// Most enemies, most of the time, only walk: alive, on the ground, open to harm, with no blow or ability to count down.
// This is such a walk across one tile, worked out as the enemy steps onto it.
struct Stroll {
    // Part of a route, from one tile's centre to the next.
    struct Leg {
        std::int8_t x = 0;
        std::int8_t y = 0;
        std::int8_t step_x = 0;
        std::int8_t step_y = 0;
    };

    combat::Progress speed = 0;
    combat::Progress until = 0;  // zero if the enemy does anything else
    std::array<Leg, 2> legs{};   // from the tile's centre, and to it
};

// A tick reads only the first cache line of an enemy that strolls.
struct alignas(kCacheLine) Enemy {
    EntityId id;
    EntityId halted_by;
    double health = 0;
    Point at;                        // derived
    combat::Progress progress = 0;   // derived
    combat::Progress goal = 0;       // derived: the length of its route
    Stroll stroll;                   // derived
    Ticks review_at = Ticks::max();  // derived: until then no affliction beats or ends
    bool leaving = false;            // only within a tick: it has leaked, or its death has been dealt with
    bool regenerates = false;        // derived
    bool newsworthy = true;          // it may have changed since the last snapshot

    combat::Anchor anchor;
    Ticks halted_for{};
    int chosen = 0;        // the last tile of its route at which it has picked a branch
    double blow_wait = 0;  // ticks, which Shock and Time Warp stretch
    Form form;             // derived
    EnemyTraits traits;
    std::uint32_t shown = 0;  // derived: its afflictions as Status bits, when they were last reviewed
    Afflictions afflictions;
    double ability_wait = 0;
    double max_health = 0;
    Ticks stun_ready_at{};
    Ticks knockback_ready_at{};
    Dealer killer;

    // Whatever changes an enemy must say so, with one of these.
    void changed() {
        stroll.until = 0;
        newsworthy = true;
    }
    void afflictions_changed() {
        changed();
        review_at = {};
    }

    [[nodiscard]] bool strolls() const { return stroll.until != 0; }
    [[nodiscard]] bool alive() const { return health > 0 && !leaving; }
    [[nodiscard]] bool grounded() const { return !form.flies && !form.phased; }
};
static_assert(offsetof(Enemy, anchor) == kCacheLine);

// A tick reads only the first cache line of a tower that does not act.
struct alignas(kCacheLine) TowerWork {
    TileSet cover;  // derived: holds the tile of any enemy in range
    Ticks ready_at{};
    bool shoots = false;  // derived: it does nothing without an enemy in range
    Ticks period{};       // derived
    int attacks = 0;

    Ticks raised_at{};
    Ticks steam_ready_at{};
    Ticks frenzy_ready_at{};
    TowerFigures figures;  // derived
};

struct Skeleton {
    EntityId id;
    EntityId totem;
    Point at;
    double health = 0;
    double max_health = 0;
    Ticks until{};
    Ticks ready_at{};
    EntityId target;
    Bookmark totem_mark;
    Bookmark target_mark;
};

struct Shot {
    EntityId target;  // nothing once it is lost
    Point at;
    Point aim;
    Attack attack;
    Bookmark target_mark;
};

struct Echo {
    Ticks due{};
    EntityId striker;  // the tower, or one of its skeletons
    Attack attack;
};

// The hidden halves of zones, whose ids they share.
struct Storm {
    EntityId id;
    Ticks next_pulse{};
    Ticks period{};
    Attack attack;
};

struct Threat {
    EntityId id;
    double damage = 0;
    double mana = 0;
    Ticks lasts{};
};

// A spell that waits for its caster to walk into range.
struct Errand {
    const pb::Spell* spell = nullptr;
    Point at;
};

struct Hero {
    EntityId id;
    Point at;
    std::vector<Point> walk;  // the next waypoint last
    std::optional<Errand> errand;
    double health = 0;
    Ticks rested_at{};
    Ticks returns_at{};
    Ticks ready_at{};

    bool away = false;  // derived

    [[nodiscard]] bool slain() const { return returns_at != kNever; }
    [[nodiscard]] bool on_field() const { return !slain() && !away; }
};

struct Player {
    double gold = 0;
    double mana = 0;
    Hero hero;
    Mastery mastery;
    Presence presence;
    int attuned_towers = 0;  // derived
};

// A wave that has started and is not cleared.
struct OpenWave {
    int number = 0;
    int left = 0;  // enemies alive or still to come
    int bosses_slain = 0;
    int party = 1;  // as it began
};

struct Fork {
    Tile tile;
    int arrivals = 0;
};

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
    std::vector<combat::TimedEffect> warps;  // each strength is a rate
    std::vector<Player> players;             // by seat
    std::vector<OpenWave> open_waves;
    std::vector<WaveGroup> spawning;  // the last wave started, until all of it is out
    combat::SpawnCursor cursor;
    int spawned = 0;
    std::vector<Fork> forks;
    double paused_at_ms = 0;  // the first reading of the clock in a held pause

    // Derived.
    Party party;                // saved as Player::presence, Standing::paused and paused_at_ms
    TileSet occupied;           // holds a tile within half a step of every enemy, and may hold more
    double stroll_rate = 1;     // the Time Warp under which the strolls were worked out
    Ticks tower_effects_end{};  // the first moment at which a tower's seal or spell power does
    std::vector<Tile> spawns;
    RoadMap roads;
    std::vector<std::uint32_t> route_hashes;  // of the first so many routes

    // Kept only for their memory.
    combat::Path draft_route;
    EnemySet marked;

    int side_effects = 0;  // in this tick or command; see kMostSideEffects

    // Output, which the caller drains.
    bool rebuilt = true;  // the setting or a tower may have changed
    bool reports_events = true;
    std::vector<Event> events;
    std::vector<v1::ProfileChange> changes;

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

// For something that repeats: never less than a tick.
[[nodiscard]] inline Ticks period_of(double seconds) { return std::max(Ticks{1}, nearest_ticks(seconds)); }

// The place in a TileSet of a point on the map.
[[nodiscard]] inline std::size_t tile_index(Point at) {
    return static_cast<int>(at.y + 0.5) * kMapWidth + static_cast<int>(at.x + 0.5);  // NOLINT
}

}  // namespace leyline::arcanum
