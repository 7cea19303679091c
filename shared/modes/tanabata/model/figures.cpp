#include "shared/modes/tanabata/model/figures.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

// T98.
double price_factor(const Board& board, const Tower& tower) {
    const pb::Economy& economy = board.content().economy();
    const double factor = wave_price_factor(board);
    const Network* network = network_of(board, tower);
    if (network == nullptr || network->mines.empty()) return factor;
    int nearest = std::numeric_limits<int>::max();
    for (const Network::Mine& mine : network->mines) {
        nearest = std::min(nearest, steps_between(tower.hex, board.towers[mine.tower].hex));
    }
    double saving = 0;
    for (const Tower& other : board.towers) {
        const double share = other.kind->spec.ore_saving();
        if (share > saving && network_of(board, other) == network) saving = share;
    }
    return factor * (1 + economy.distance_price() * std::max(0, nearest - 1)) * (1 - saving);
}

void add_auras(const Board& board, const Tower& tower, TowerFigures& figures) {
    const int own_range = figures.range;
    for (const Tower& giver : board.towers) {
        if (!aura_reaches(giver, tower)) continue;
        const pb::TowerSpec& aura = giver.kind->spec;
        figures.guarded = figures.guarded || (aura.guards() && powered(board, giver));
        if (!tower.kind->aims()) continue;
        const int range = own_range + static_cast<int>(aura.range_bonus());
        figures.most_range = std::max(figures.most_range, range);
        if (!powered(board, giver)) continue;
        if (aura.speed_multiplier() > 0) figures.speed_multiplier *= aura.speed_multiplier();
        figures.damage_bonus = std::max<double>(figures.damage_bonus, aura.damage_bonus());
        figures.range = std::max(figures.range, range);
        figures.true_aim = figures.true_aim || aura.true_aim();
    }
}

double tabled_health(const pb::Wave& wave, const pb::EnemyKind& kind) {
    if (kind.flying() && wave.flying_health_override() > 0) return wave.flying_health_override();
    if (wave.health_override() > 0) return wave.health_override();
    const bool apart = kind.flying() && wave.flying_health_multiplier() > 0;
    return kind.health() * (apart ? wave.flying_health_multiplier() : wave.health_multiplier());
}

}  // namespace

double list_price(const Board& board, const TowerKind& kind) {
    const pb::Economy& economy = board.content().economy();
    const pb::Map& map = *board.setting.map;
    double price = kind.spec.shot_cost() * (map.has_board() ? or_one(map.price_multiplier()) : map.price_multiplier());
    if (kind.named()) price *= economy.named_price_factor();
    if (kind.has_aura() || kind.pulses()) price *= economy.field_price_factor();
    if (kind.spec.speed_multiplier() > 0) price *= economy.speed_aura_price_factor();
    return kind.pulses() ? price / kind.spec.rate() : price;
}

double wave_price_factor(const Board& board) {
    const int wave = board.standing.phase >= pb::PHASE_WAVE ? board.standing.wave : next_wave(board);
    return or_one(board.setting.difficulty->price_multiplier()) *
           (1 + board.content().economy().wave_price_growth() * std::max(0, wave - 1));
}

bool aura_reaches(const Tower& giver, const Tower& taker) {
    const bool concerns = taker.kind->role == Role::Attack &&
                          (giver.kind->spec.guards() || (taker.kind->aims() && giver.kind->boosts_towers()));
    return concerns && giver.hex != taker.hex &&
           steps_between(giver.hex, taker.hex) <= static_cast<int>(giver.kind->spec.aura_radius());
}

TowerFigures tower_figures(const Board& board, const Tower& tower) {
    const pb::TowerSpec& spec = tower.kind->spec;
    const int range = range_of(board.setting, *tower.kind);
    TowerFigures figures{.mvp_multiplier = 1 + board.content().rounds().mvp_bonus() * tower.mvp,
                         .kill_bonus = spec.kill_damage() * std::min(tower.kills, static_cast<int>(spec.most_kills())),
                         .range = range,
                         .most_range = range,
                         .true_aim = spec.true_aim(),
                         .guarded = spec.guards()};
    add_auras(board, tower, figures);
    figures.rate = tower.kind->spec.rate() * figures.speed_multiplier;
    figures.price = list_price(board, *tower.kind) * price_factor(board, tower) / figures.speed_multiplier;
    return figures;
}

double scarcity_multiplier(const pb::Combat& combat, const TowerKind& kind, double paying_reserve) {
    if (kind.spec.attack() != pb::ATTACK_TYPE_PROJECTILE) return 1;
    const double plenty = (paying_reserve - combat.scarce_ore()) / (combat.plenty_ore() - combat.scarce_ore());
    return combat.scarce_bonus() + (combat.plenty_bonus() - combat.scarce_bonus()) * std::clamp(plenty, 0.0, 1.0);
}

double network_multiplier(const pb::Combat& combat, double current, double most) {
    return most > 0 ? 1 + combat.empty_network_bonus() * (1 - current / most) : 1;
}

double armor_multiplier(const pb::Combat& combat, double armor) {
    return 1 - combat.armor_factor() * armor / (1 + combat.armor_factor() * std::abs(armor));
}

double stack_damage(const pb::Combat& combat, int stacks, bool flying) {
    double damage = combat.jade_damage() * stacks;
    for (int stack = 1; stack < stacks; ++stack) damage *= combat.jade_growth();
    return flying ? damage * combat.jade_flyer_multiplier() : damage;
}

double beam_angle(const Board& board, FractionalTicks time) {
    if (board.standing.phase != pb::PHASE_WAVE) return 0;
    return board.content().combat().beam_radians_per_second() * to_seconds(time - board.standing.wave_began);
}

EnemyFigures enemy_figures(const pb::Map& map, const pb::Difficulty& difficulty, const pb::Wave& wave,
                           const pb::EnemyKind& kind) {
    constexpr double kMostHealth = 1e9;
    const double health = tabled_health(wave, kind) * difficulty.health_multiplier() * or_one(map.health_multiplier());
    EnemyFigures figures{
        .max_health = std::clamp(round_down(health), 1.0, kMostHealth),
        .speed = kind.speed() * or_one(wave.speed_multiplier()) * difficulty.speed_multiplier(),
        .physical_armor = kind.physical_armor() + wave.physical_armor_bonus() + difficulty.armor_bonus(),
        .magical_armor = kind.magical_armor() + wave.magical_armor_bonus() + difficulty.armor_bonus(),
        .boss = wave.boss() || kind.boss(),
    };
    figures.regeneration =
        (wave.regeneration() + wave.regeneration_share() * figures.max_health) * difficulty.regeneration_multiplier();
    for (const auto* list : {&kind.abilities(), &wave.abilities()}) {
        for (const int ability : *list) figures.abilities.bits |= pb::Ability_IsValid(ability) ? 1U << ability : 0;
    }
    return figures;
}

int enemy_count(const pb::Wave& wave) {
    int count = 0;
    for (const pb::Wave::Group& group : wave.groups()) count += static_cast<int>(group.count());
    return count;
}

int next_wave(const Board& board) {
    return board.standing.debug_wave > 0 ? board.standing.debug_wave : board.standing.wave + 1;
}

int last_wave(const Board& board) { return last_wave(board.content(), *board.setting.map); }

int debug_wave_of(const Board& board) { return wave_table(board.content(), *board.setting.map).size() + 1; }

int radius_of(const Setting& setting) {
    if (!setting.map->has_board()) return static_cast<int>(setting.map->radius());
    int radius = 1;
    for (int cell = 0; cell < Grid<Terrain>::kSize; ++cell) {
        if (setting.terrain.cells[cell] == Terrain::Void) continue;
        radius = std::max(radius, steps_between(Grid<Terrain>::hex(cell), {}) - 1);
    }
    return radius;
}

Level level_of(const Board& board) {
    const pb::Rounds& rounds = board.content().rounds();
    for (Level reached{.xp = board.score.kills * static_cast<int>(rounds.kill_xp())};; ++reached.level) {
        const bool listed = reached.level <= rounds.level_costs_size();
        reached.cost = static_cast<int>(listed ? rounds.level_costs(reached.level - 1)
                                               : reached.cost + rounds.later_level_cost_step());
        if (reached.xp < reached.cost) return reached;
        if (!listed && rounds.later_level_cost_step() == 0) {
            return {reached.level + reached.xp / reached.cost, reached.xp % reached.cost, reached.cost};
        }
        reached.xp -= reached.cost;
    }
}

int keeps_left(const Board& board) {
    const auto marks = static_cast<int>(std::ranges::count_if(board.towers, &Tower::marked));
    return static_cast<int>(board.content().rounds().keeps()) - board.standing.keeps_spent - marks;
}

std::vector<Tally> damage_ranking(const Board& board) {
    std::vector<Tally> ranking;
    std::ranges::copy_if(board.tallies, std::back_inserter(ranking), [](const Tally& each) { return each.damage > 0; });
    std::ranges::stable_sort(ranking, std::greater{}, &Tally::damage);
    return ranking;
}

int connected_players(const Board& board) {
    return static_cast<int>(std::ranges::count_if(board.players, &Player::connected));
}

Seat whose_turn(const Board& board) {
    constexpr int kPhasesInRound = 3;
    int ahead =
        (board.standing.phase_number / kPhasesInRound + board.standing.placed) % std::max(1, connected_players(board));
    for (std::uint32_t seat = 0; seat < board.players.size(); ++seat) {
        if (board.players[seat].connected() && ahead-- == 0) return {seat};
    }
    return {};
}

int game_speed(const Board& board) { return party_of(board).speed(); }

std::optional<int> pauses_left(const Board& board, Seat seat) { return party_of(board).pauses_left(seat); }

}  // namespace leyline::tanabata
