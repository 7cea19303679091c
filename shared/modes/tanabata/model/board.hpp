#pragma once

#include <memory>
#include <optional>

#include "leyline/v1/tanabata/snapshot.pb.h"
#include "shared/core/hex_grid.hpp"
#include "shared/defence/path.hpp"
#include "shared/match/match.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"
#include "shared/state/fields.hpp"
#include "shared/state/lists.hpp"

// The part of a match that the server and its viewers hold alike. Kinds point into the catalog, and lists of things
// with ids are in the order of those ids, which is that of age. Points are those of centre(Hex).
namespace leyline::tanabata {

// Unique in a match among towers and enemies. Zero is nothing.
using EntityId = Id<struct EntityTag>;

inline constexpr int kGreatestRadius = 16;
inline constexpr int kBoardReach = kGreatestRadius + 1;  // the most steps from the centre to any hex
inline constexpr int kMostCheckpoints = 9;
inline constexpr int kMostPlayers = 4;
inline constexpr int kLastEndlessWave = 999;
inline constexpr std::size_t kMostFires = 64;
inline constexpr std::array kSpeeds{1, 2, 4};

// With room for the rim to grow, and a border around that.
template <typename Cell>
using Grid = HexGrid<Cell, kGreatestRadius + 2>;

enum class Terrain : std::uint8_t { Void, Open, Waypoint, Rock };

struct Route {
    std::vector<Hex> hexes;  // from Entry to Exit
    std::vector<int> stops;  // where in `hexes` each checkpoint is reached
    defence::Path path;      // their centres

    [[nodiscard]] int steps() const { return static_cast<int>(hexes.size()) - 1; }
    [[nodiscard]] Hex hex_at(defence::Progress progress) const {
        return hexes[(std::clamp(progress, 0, path.length()) + defence::kStep / 2) / defence::kStep];
    }
    friend bool operator==(const Route&, const Route&) = default;
};
LEYLINE_FIELDS(Route, hashed(hexes, stops), derived(path));

struct Setting {
    const pb::Map* map = nullptr;
    const pb::Difficulty* difficulty = nullptr;
    bool daily = false;
    Grid<Terrain> terrain;
    std::vector<Hex> waypoints;  // Entry, the checkpoints in their order, Exit
    Route air_route;
    std::vector<const pb::Modifier*> modifiers;  // in the order of the content
    const pb::Opening* opening = nullptr;        // or none
    bool race = false;

    [[nodiscard]] Hex entry() const { return waypoints.front(); }
    [[nodiscard]] Hex exit() const { return waypoints.back(); }
    [[nodiscard]] std::span<const Hex> checkpoints() const { return {waypoints.begin() + 1, waypoints.end() - 1}; }
    friend bool operator==(const Setting&, const Setting&) = default;
};
LEYLINE_FIELDS(Setting, sent(map, difficulty, daily, terrain, waypoints, air_route, modifiers, opening, race));

struct Deposit {
    Hex hex;
    double current_reserve = 0;
    double max_reserve = 0;

    friend bool operator==(const Deposit&, const Deposit&) = default;
};
LEYLINE_FIELDS(Deposit, sent(hex, max_reserve), hashed(current_reserve));

// An attack tower, a miner or a wall.
struct Tower {
    EntityId id;
    const TowerKind* kind = nullptr;
    Hex hex;
    bool temporary = false;
    bool marked = false;
    int mvp = 0;
    bool disarmed = false;
    bool hindered = false;  // by untouchable
    int kills = 0;          // that have added to its damage

    friend bool operator==(const Tower&, const Tower&) = default;
};
LEYLINE_FIELDS(Tower, sent(id, kind, hex, temporary, marked, mvp, disarmed, hindered, kills));

// What an attack tower did in the last wave that began. It outlives the tower.
struct Tally {
    EntityId tower;
    const TowerKind* kind = nullptr;
    int mvp = 0;
    double damage = 0;  // a whole number

    friend bool operator==(const Tally&, const Tally&) = default;
};
LEYLINE_FIELDS(Tally, sent(tower, kind, mvp, damage));

struct Standing {
    pb::Phase phase = pb::PHASE_BUILD;
    int phase_number = 0;  // how many phases have ended
    int wave = 0;          // the last that began
    Ticks wave_began{};
    int waves_cleared = 0;
    int debug_wave = 0;
    int placed = 0;
    bool miner_next = false;
    int keeps_spent = 0;  // on crafts; see keeps_left
    int essence = 0;      // that each player has earned in this run
    bool practice = false;
    bool paused = false;
    std::optional<Seat> pause_holder;  // the only one who may resume, for now
    int spare_rounds = 0;              // that follow this one before the next wave (T80)
    int rerolls = 0;                   // left
    int spare_walls = 0;               // of an opening, left to place
    pb::UndoKind next_undo = pb::UNDO_KIND_NONE;
    bool endless_offered = false;  // the phase is WON, and the match waits for a vote
    bool endless = false;          // the run has won, and gone on
    bool gift_due = false;         // the next roll gives the opening's first tower
    Ticks wave_at{};               // in a race, once it is known

    friend bool operator==(const Standing&, const Standing&) = default;
};
LEYLINE_FIELDS(Standing, sent(phase, phase_number, wave, wave_began, waves_cleared, debug_wave, placed, miner_next,
                              keeps_spent, essence, practice, paused, pause_holder, spare_rounds, rerolls, spare_walls,
                              next_undo, endless_offered, endless, gift_due, wave_at));

struct Score {
    int health = 0;
    int kills = 0;
    int spawned = 0;  // of the last wave that began
    int leaked = 0;   // likewise
    int killed = 0;   // likewise
    int bosses = 0;   // slain in this run

    friend bool operator==(const Score&, const Score&) = default;
};
LEYLINE_FIELDS(Score, sent(health, (kills, state::Range{0, 1'000'000}), spawned, leaked, killed, bosses));

struct Player {
    pb::Presence presence = pb::PRESENCE_DROPPED;
    int speed = 1;  // that they ask for
    int pauses_used = 0;
    bool votes = false;          // to end this phase
    std::uint32_t commands = 0;  // accepted so far
    bool votes_endless = false;
    std::vector<const v1::Achievement*> achievements;  // earned in this run

    [[nodiscard]] bool connected() const { return presence == pb::PRESENCE_CONNECTED; }
    friend bool operator==(const Player&, const Player&) = default;
};
LEYLINE_FIELDS(Player, sent(presence, speed, pauses_used, votes, commands, votes_endless, achievements));

struct WaveResult {
    int wave = 0;
    int killed = 0;
    int leaked = 0;
    int health_lost = 0;
    int health = 0;  // left afterwards
    int route_steps = 0;
    double ore = 0;  // left under miners, before the refill

    friend bool operator==(const WaveResult&, const WaveResult&) = default;
};
LEYLINE_FIELDS(WaveResult, sent(wave, killed, leaked, health_lost, health, route_steps, ore));

// What one kind of tower on one hex has dealt in the whole run. It outlives the tower.
struct RunDamage {
    const TowerKind* kind = nullptr;
    Hex hex;
    double damage = 0;

    friend bool operator==(const RunDamage&, const RunDamage&) = default;
};
LEYLINE_FIELDS(RunDamage, sent(kind, hex, damage));

// It grows when a wave ends, in whatever way (T110).
struct History {
    std::vector<WaveResult> waves;
    std::vector<RunDamage> towers;  // the greatest damage first

    friend bool operator==(const History&, const History&) = default;
};
LEYLINE_FIELDS(History, sent(waves, towers));

// Burning ground, as far around the hex as the tower's splash reaches.
struct Fire {
    int tally = 0;  // an index of Board::tallies: the tower that lit it
    Hex hex;
    Ticks until{};

    friend bool operator==(const Fire&, const Fire&) = default;
};
LEYLINE_FIELDS(Fire, sent(tally, hex, until));

struct Fires {
    std::vector<Fire> burning;

    friend bool operator==(const Fires&, const Fires&) = default;
};
LEYLINE_FIELDS(Fires, sent(burning));

// There is none while it has no hexes.
struct SharedBlueprint {
    Seat seat;
    std::vector<Hex> hexes;

    friend bool operator==(const SharedBlueprint&, const SharedBlueprint&) = default;
};
LEYLINE_FIELDS(SharedBlueprint, sent(seat, hexes));

// In the order in which the forest prefers them.
enum class LinkKind { MinerToMiner, MinerToAttack, AttackToAttack };

struct Link {
    LinkKind kind = LinkKind::MinerToMiner;
    int length = 0;
    int first = 0;  // indexes of Board::towers, the older one first
    int second = 0;

    friend auto operator<=>(const Link&, const Link&) = default;
};

struct Network {
    struct Mine {
        int tower = 0;    // an index of Board::towers
        int deposit = 0;  // an index of Board::deposits

        friend bool operator==(const Mine&, const Mine&) = default;
    };
    std::vector<Mine> mines;

    friend bool operator==(const Network&, const Network&) = default;
};

inline constexpr int kNoNetwork = -1;

struct Circuit {
    std::vector<Link> links;
    std::vector<Network> networks;
    std::vector<int> network_of;  // for each of Board::towers; kNoNetwork for a wall

    friend bool operator==(const Circuit&, const Circuit&) = default;
};

struct Board {
    std::shared_ptr<const Catalog> catalog;
    Ticks tick{};
    Setting setting;
    Standing standing;
    Score score;
    std::vector<Player> players;  // by seat
    std::vector<Deposit> deposits;
    std::vector<Tower> towers;
    std::vector<Tally> tallies;
    Route ground_route;
    History history;
    Fires fires;
    SharedBlueprint shared_blueprint;

    // These follow from the towers; see rewire.
    Grid<std::int16_t> occupants;  // 1 + an index of `towers`, or 0
    Circuit circuit;

    [[nodiscard]] const pb::Content& content() const { return catalog->content(); }
    [[nodiscard]] bool over() const { return standing.phase > pb::PHASE_WAVE && !standing.endless_offered; }
    [[nodiscard]] bool has_won() const { return standing.phase == pb::PHASE_WON || standing.endless; }
    [[nodiscard]] const Route& route_of(const pb::EnemyKind& kind) const {
        return kind.flying() ? setting.air_route : ground_route;
    }

    // Null if there is none. Any hex may be asked about.
    [[nodiscard]] const Tower* tower_at(Hex hex) const {
        const int occupant = occupants.at(hex);
        return occupant > 0 ? &towers[occupant - 1] : nullptr;
    }
    [[nodiscard]] const Deposit* deposit_at(Hex hex) const {
        const auto found = std::ranges::find(deposits, hex, &Deposit::hex);
        return found != deposits.end() ? &*found : nullptr;
    }

    friend bool operator==(const Board&, const Board&) = default;
};
LEYLINE_FIELDS(Board,
               sent(setting, deposits, standing, score, ground_route, players, towers, tallies, history, fires,
                    shared_blueprint),
               hashed(tick), derived(catalog, occupants, circuit));

using state::with_id;

}  // namespace leyline::tanabata
