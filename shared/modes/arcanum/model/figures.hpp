#pragma once

#include "shared/modes/arcanum/model/board.hpp"
#include "shared/modes/arcanum/model/stats.hpp"

// Final numbers, which the server fights with and the client shows.
namespace leyline::arcanum {

// dps = tier_damage x power x (1 + blessing) x echo_factor / cooldown_seconds.
struct TowerFigures {
    pb::DamageType damage_type = pb::DAMAGE_TYPE_PHYSICAL;
    Attunement attunement = Attunement::None;
    double tier_damage = 0;  // a Chapel's healing
    double power = 1;
    double damage = 0;  // D
    double range = 0;
    double cooldown_seconds = 0;  // with runes, before blessing; for a Totem, between a skeleton's blows
    double blessing = 0;          // that it receives
    double echo_factor = 1;
    double dps = 0;
    double penetration = 0;
    double gives_blessing = 0;  // a Chapel
    double raise_seconds = 0;   // a Totem, with runes and blessing
    double skeleton_health = 0;
    double reach = 0;        // the range, or that against flyers if it is longer
    double lasting_dps = 0;  // of its Burn and of what it leaves on the ground, on one undefended target
    Stats stats;

    [[nodiscard]] double full_dps() const { return dps + lasting_dps; }
};

enum class Origin { Tower, Ley, Rune, Synergy, Kills, Spell, Blessing, Boon, Temper, Hazard, Terms };

// One contribution. With Origin::Ley, STAT_RANGE is in tiles; with Origin::Blessing, the stat is STAT_BLESSING,
// STAT_BLESSED_RANGE or STAT_BLESSED_PENETRATION. With Origin::Hazard and Origin::Terms it may be negative.
struct Factor {
    Origin origin = Origin::Tower;
    std::string_view id;  // of the tower, specialisation, rune, synergy, boon, event or device
    pb::Stat stat = pb::STAT_UNSPECIFIED;
    double value = 0;
};

// The tower need not be on the board: pass a new one for a ghost, or a changed copy for before and after.
[[nodiscard]] TowerFigures tower_figures(const Board& board, const Tower& tower);
[[nodiscard]] std::vector<Factor> tower_factors(const Board& board, const Tower& tower);

[[nodiscard]] std::vector<const pb::Synergy*> synergies_of(const Catalog& catalog, const RuneSlots& runes);

// With the skills of the Warden branch that have been learnt.
[[nodiscard]] inline const pb::ArchmageFigures& hero_figures(const Catalog& catalog, const Mastery& mastery) {
    return catalog.hero(mastery.hero).ranks[mastery.warden_rank];
}
[[nodiscard]] inline int warden_skills(const Catalog& catalog, const Mastery& mastery) {
    return static_cast<int>(catalog.hero(mastery.hero).ranks.size()) - 1;
}

[[nodiscard]] int level_of(const pb::Content& content, const Mastery& mastery);
[[nodiscard]] int skill_points(const pb::Content& content, const Mastery& mastery);

// Multiplies the Archmage's health and all his damage.
[[nodiscard]] double level_factor(const pb::Content& content, const Mastery& mastery);
[[nodiscard]] double hero_max_health(const Catalog& catalog, const Mastery& mastery);

// W, which multiplies blows.
[[nodiscard]] double wave_factor(const pb::Content& content, int wave);

// What the difficulty multiplies enemy health by on this map.
[[nodiscard]] double difficulty_health(const pb::Map& map, const pb::Difficulty& difficulty);

// Of one bar, in a wave that begins with this party, or else with the present one.
[[nodiscard]] double enemy_max_health(const Board& board, const pb::EnemyKind& kind, int wave, bool elite,
                                      std::optional<int> party = {});

// When it is whole, in this run.
[[nodiscard]] int citadel_health(const Board& board);

// Whether the next wave opens the map's gates.
[[nodiscard]] bool gates_open_next(const Board& board);

}  // namespace leyline::arcanum
