#include "shared/modes/tanabata/model/figures.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"

namespace leyline::tanabata {
namespace {

double list_price(const Board& board, const TowerKind& kind) {
    const pb::Economy& economy = board.content().economy();
    const pb::Map& map = *board.setting.map;
    double price = kind.spec.shot_cost() * (map.has_board() ? or_one(map.price_multiplier()) : map.price_multiplier());
    if (kind.named()) price *= economy.named_price_factor();
    if (kind.has_aura() || kind.pulses()) price *= economy.field_price_factor();
    if (kind.spec.speed_multiplier() > 0) price *= economy.speed_aura_price_factor();
    return kind.pulses() ? price / kind.spec.rate() : price;
}

double tabled_health(const pb::Wave& wave, const pb::EnemyKind& kind) {
    if (wave.health_override() > 0) return wave.health_override();
    const bool apart = kind.flying() && wave.flying_health_multiplier() > 0;
    return kind.health() * (apart ? wave.flying_health_multiplier() : wave.health_multiplier());
}

}  // namespace

bool aura_reaches(const Tower& giver, const Tower& taker) {
    return giver.kind->has_aura() && taker.kind->aims() && giver.hex != taker.hex &&
           steps_between(giver.hex, taker.hex) <= static_cast<int>(giver.kind->spec.aura_radius());
}

TowerFigures tower_figures(const Board& board, const Tower& tower) {
    TowerFigures figures{.mvp_multiplier = 1 + board.content().rounds().mvp_bonus() * tower.mvp};
    for (const Tower& giver : board.towers) {
        if (!aura_reaches(giver, tower) || !powered(board, giver)) continue;
        const pb::TowerSpec& aura = giver.kind->spec;
        if (aura.speed_multiplier() > 0) figures.speed_multiplier *= aura.speed_multiplier();
        figures.damage_bonus = std::max<double>(figures.damage_bonus, aura.damage_bonus());
    }
    figures.rate = tower.kind->spec.rate() * figures.speed_multiplier;
    figures.price = list_price(board, *tower.kind) / figures.speed_multiplier;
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

DamageSpan shot_damage(const Board& board, const Tower& tower) {
    const pb::Combat& combat = board.content().combat();
    const TowerFigures figures = tower_figures(board, tower);
    const auto damage = [&](double multiplier) {
        return round_down(tower.kind->spec.damage() * multiplier * figures.mvp_multiplier) + figures.damage_bonus;
    };
    if (!powered(board, tower)) return {damage(1), damage(1)};

    const Network& network = *network_of(board, tower);
    const Reserves reserves = reserves_of(board, network);
    DamageSpan span{.least = std::numeric_limits<double>::max()};
    for (const Network::Mine& mine : network.mines) {
        const Deposit& deposit = board.deposits[mine.deposit];
        if (depleted(board, deposit)) continue;
        const double paid = damage(scarcity_multiplier(combat, *tower.kind, deposit.current_reserve) *
                                   network_multiplier(combat, reserves.current, reserves.most));
        span = {std::min(span.least, paid), std::max(span.most, paid)};
    }
    return span;
}

double armor_multiplier(const pb::Combat& combat, double armor) {
    return 1 - combat.armor_factor() * armor / (1 + combat.armor_factor() * std::abs(armor));
}

double stack_damage(const pb::Combat& combat, int stacks, bool flying) {
    double damage = combat.jade_damage() * stacks;
    for (int stack = 1; stack < stacks; ++stack) damage *= combat.jade_growth();
    return flying ? damage * combat.jade_flyer_multiplier() : damage;
}

// Ore refills only between waves, so a beam that has power has had it since the wave began.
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
        .regeneration = wave.regeneration() * difficulty.regeneration_multiplier(),
    };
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

const pb::Wave& wave_of(const Board& board, int number) {
    const WaveTable& table = wave_table(board.content(), *board.setting.map);
    if (number <= table.size()) return table[number - 1];
    return table[std::min(static_cast<int>(board.content().rounds().debug_wave_repeats()), table.size()) - 1];
}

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
