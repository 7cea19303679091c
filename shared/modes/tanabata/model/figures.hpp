#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// Figures that follow from the board and the content.
namespace leyline::tanabata {

// From the exact value: 100 * 0.4 is 40, whatever the last bit of the product says.
[[nodiscard]] inline double round_down(double value) { return std::floor(value * (1 + 1e-12) + 1e-9); }

// For a multiplier that content may leave out.
[[nodiscard]] inline double or_one(double multiplier) { return multiplier > 0 ? multiplier : 1; }

struct TowerFigures {
    double speed_multiplier = 1;  // from auras
    double damage_bonus = 0;      // from an aura
    double mvp_multiplier = 1;
    double rate = 0;        // with auras
    double price = 0;       // of one shot or pulse
    double kill_bonus = 0;  // that its kills have added to its base damage
    int range = 0;          // with auras and modifiers
    int most_range = 0;     // if every aura had power
    bool true_aim = false;
    bool guarded = false;  // against being disarmed
};

// The tower may be a made-up one, for a preview.
[[nodiscard]] TowerFigures tower_figures(const Board& board, const Tower& tower);

// Of one shot or pulse by T35, without auras; and what the difficulty and the wave multiply it by (T98).
[[nodiscard]] double list_price(const Board& board, const TowerKind& kind);
[[nodiscard]] double wave_price_factor(const Board& board);

[[nodiscard]] bool aura_reaches(const Tower& giver, const Tower& taker);

// T44's V and N.
[[nodiscard]] double scarcity_multiplier(const pb::Combat& combat, const TowerKind& kind, double paying_reserve);
[[nodiscard]] double network_multiplier(const pb::Combat& combat, double current, double most);

[[nodiscard]] double armor_multiplier(const pb::Combat& combat, double armor);

// In a second, of each of `stacks` stacks of poison, before MVP and rounding.
[[nodiscard]] double stack_damage(const pb::Combat& combat, int stacks, bool flying);

// Where every beacon that has power points, in radians clockwise from east.
[[nodiscard]] double beam_angle(const Board& board, FractionalTicks time);

struct AbilitySet {
    std::uint32_t bits = 0;

    [[nodiscard]] bool has(pb::Ability ability) const { return (bits >> ability & 1) != 0; }
    friend bool operator==(AbilitySet, AbilitySet) = default;
};

// An enemy as it spawns.
struct EnemyFigures {
    double max_health = 0;
    double speed = 0;
    double physical_armor = 0;
    double magical_armor = 0;
    double regeneration = 0;
    AbilitySet abilities;
    bool boss = false;

    friend bool operator==(const EnemyFigures&, const EnemyFigures&) = default;
};

[[nodiscard]] EnemyFigures enemy_figures(const pb::Map& map, const pb::Difficulty& difficulty, const pb::Wave& wave,
                                         const pb::EnemyKind& kind);

[[nodiscard]] int enemy_count(const pb::Wave& wave);

// The number of the wave that comes next; wave_of has it unless the last has begun.
[[nodiscard]] int next_wave(const Board& board);
[[nodiscard]] int last_wave(const Board& board);

// One past the end of the map's table: only the debug panel reaches it.
[[nodiscard]] int debug_wave_of(const Board& board);

// From 1 to debug_wave_of, or any further one in endless play. The run's modifiers are in it.
[[nodiscard]] pb::Wave wave_of(const Board& board, int number);

// By its own flag or by that of one of its enemies.
[[nodiscard]] bool has_boss(const pb::Content& content, const pb::Wave& wave);

// The health that the wave takes if all of it leaks, on a map without a `leak_damage` (T81).
[[nodiscard]] int wave_damage(const Board& board, int number);

// The wave that this round builds for, or would if a scenario had not left the earlier ones out.
[[nodiscard]] inline int round_of(const Board& board) { return next_wave(board) - board.standing.spare_rounds; }

// Of the hexagon that the board lies in, without the rim's last ring.
[[nodiscard]] int radius_of(const Setting& setting);

struct Level {
    int level = 1;
    int xp = 0;  // towards the next
    int cost = 0;
};
[[nodiscard]] Level level_of(const Board& board);

[[nodiscard]] int keeps_left(const Board& board);

// The tallies with any damage, the greatest first.
[[nodiscard]] std::vector<Tally> damage_ranking(const Board& board);

[[nodiscard]] int connected_players(const Board& board);

// Whose placement is next.
[[nodiscard]] Seat whose_turn(const Board& board);

// The slowest that a connected player asks for, also in a pause.
[[nodiscard]] int game_speed(const Board& board);

// Empty if there is no limit.
[[nodiscard]] std::optional<int> pauses_left(const Board& board, Seat seat);

}  // namespace leyline::tanabata
