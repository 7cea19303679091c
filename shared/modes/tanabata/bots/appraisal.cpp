#include "shared/modes/tanabata/bots/appraisal.hpp"

#include "shared/modes/tanabata/bots/maze.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kOrdinaryRange = 3;
constexpr double kTypicalArmor = 22;
constexpr double kTypicalCrowd = 4;           // enemies in one tower's reach
constexpr double kTypicalScarcity = 1.8;      // T44's V
constexpr double kSecondsPerStepCovered = 1;  // of firing, in a wave
constexpr double kShareHampered = 0.08;       // of all enemies, by each target of a slowing or shredding tower
constexpr double kWorthWithoutPower = 0.03;   // it may yet be connected
constexpr double kWorthOfPromise = 0.5;
constexpr int kRoundsForeseen = 8;

// Damage a second, by what it meets.
struct Output {
    double physical = 0;
    double magical = 0;
    double pure = 0;

    void add(const Output& other, double weight) {
        physical += other.physical * weight;
        magical += other.magical * weight;
        pure += other.pure * weight;
    }
};

// Damage along one route, and what makes more of it.
struct Firepower {
    Output output;
    double physical_shred = 0;
    double magical_shred = 0;
    double delay = 0;

    [[nodiscard]] double total(const pb::Combat& combat) const {
        return 1 +
               (1 + delay) * (output.pure + output.physical * armor_multiplier(combat, kTypicalArmor - physical_shred) +
                              output.magical * armor_multiplier(combat, kTypicalArmor - magical_shred));
    }
};

double targets_of(const TowerKind& kind) {
    if (kind.spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT) return kTypicalCrowd;
    return std::clamp<double>(kind.spec.split_count(), 1, kTypicalCrowd);
}

Output output_of(const pb::Combat& combat, const TowerKind& kind, const TowerFigures& figures) {
    const pb::TowerSpec& spec = kind.spec;
    double damage = spec.damage() * figures.mvp_multiplier;
    if (spec.attack() == pb::ATTACK_TYPE_PROJECTILE) damage *= kTypicalScarcity;
    if (spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT) damage *= (1 + combat.lone_pulse_multiplier()) / 2;
    damage = (damage + figures.damage_bonus) * figures.rate * targets_of(kind);
    if (spec.impact_burst() > 0) damage *= combat.burst_multiplier() + combat.shard_share() * kTypicalCrowd / 2;

    Output output{.pure = spec.poison_per_second() * kTypicalCrowd / 2};
    if (spec.jade_poison()) {
        const int stacks = static_cast<int>(kTypicalCrowd);
        output.pure += stack_damage(combat, stacks, false) * figures.rate * combat.jade_duration();
    }
    const pb::DamageType type = spec.damage_type();
    (type == pb::DAMAGE_TYPE_PHYSICAL  ? output.physical
     : type == pb::DAMAGE_TYPE_MAGICAL ? output.magical
                                       : output.pure) += damage;
    return output;
}

void add_tower_to(Firepower& power, const TowerKind& kind, const Output& output, double steps, double heart) {
    const pb::TowerSpec& spec = kind.spec;
    power.output.add(output, steps);
    const double share = kShareHampered * targets_of(kind) * spec.rate() * steps / heart;
    power.physical_shred += spec.physical_shred() * spec.shred_duration() * share;
    power.magical_shred += spec.magical_shred() * spec.shred_duration() * share;
    power.delay += (spec.bash_chance() * spec.bash_duration()) * share;
    if (spec.slow_multiplier() > 0) power.delay += (1 - spec.slow_multiplier()) * spec.slow_duration() * share;
}

std::size_t index_of(const Catalog& catalog, const TowerKind& kind) { return &kind - catalog.towers().data(); }

}  // namespace

Appraisal::Appraisal(const Board& board, const Route& coming)
    : catalog_(board.catalog.get()), stronghold_(stronghold_of(board)) {
    for (const Route* route : {&board.ground_route, &coming}) {
        for (const Hex hex : route->hexes) traffic_[hex].ground += 0.5;
    }
    for (const Hex hex : board.setting.air_route.hexes) traffic_[hex].air += 1;
    heart_ = cover(stronghold_, kOrdinaryRange);
    heart_ = {std::max(heart_.ground, 5.0), std::max(heart_.air, 5.0)};

    const pb::Content& content = board.content();
    const auto& table = content.rounds().odds();
    const int rounds = std::clamp(last_wave(board) - round_of(board), 0, kRoundsForeseen);
    for (const std::uint32_t odds : table[std::min(level_of(board).level, table.size()) - 1].by_tower_level()) {
        const double expected = odds / 100.0 * rounds * content.rounds().placements() / content.families_size();
        chance_to_roll_.push_back(expected / (1.5 + expected));
    }
}

Appraisal::Cover Appraisal::cover(Hex hex, int range) const {
    const auto [known, is_new] = known_covers_.try_emplace({Grid<Cover>::index(hex), range});
    for (int r = -range; is_new && r <= range; ++r) {
        for (int q = std::max(-range, -range - r); q <= std::min(range, range - r); ++q) {
            const Cover there = traffic_.at(hex + Hex{q, r});
            known->second = {known->second.ground + there.ground, known->second.air + there.air};
        }
    }
    return known->second;
}

Appraisal::Cover Appraisal::cover(Hex hex, const TowerKind& kind) const {
    return cover(hex, static_cast<int>(kind.spec.range()));
}

double Appraisal::site_worth(Hex hex) const {
    const Cover own = cover(hex, kOrdinaryRange);
    return (2 * own.ground / heart_.ground + own.air / heart_.air) / 3;
}

std::vector<double> Appraisal::nourishment(const Board& board) const {
    std::vector<double> appetites(board.circuit.networks.size());
    for (std::size_t i = 0; i < board.towers.size(); ++i) {
        const Tower& tower = board.towers[i];
        if (tower.kind->role != Role::Attack) continue;
        const double price = tower.kind->pulses() ? tower.kind->spec.shot_cost()
                                                  : tower.kind->spec.shot_cost() * tower.kind->spec.rate();
        appetites[board.circuit.network_of[i]] += price * cover(tower.hex, *tower.kind).ground * kSecondsPerStepCovered;
    }
    std::vector<double> shares;
    for (std::size_t i = 0; i < appetites.size(); ++i) {
        double supply = 0;
        for (const Network::Mine& mine : board.circuit.networks[i].mines) {
            const Deposit& deposit = board.deposits[mine.deposit];
            const double yield = std::min(deposit.max_reserve, refill_of(board, deposit) + deposit.current_reserve / 4);
            supply += yield * board.towers[mine.tower].kind->miner->efficiency();
        }
        shares.push_back(supply > 0 ? supply / distance({supply, appetites[i]}, {}) : 0);
    }
    return shares;
}

double Appraisal::chance_to_get(const TowerKind& kind, const std::vector<int>& owned) const {
    if (owned[index_of(*catalog_, kind)] > 0) return 1;
    if (!kind.named()) return kind.level <= std::ssize(chance_to_roll_) ? chance_to_roll_[kind.level - 1] : 0;
    const Recipe& recipe = *std::ranges::find(catalog_->recipes(), &kind, &Recipe::result);
    // Looking no deeper also keeps modded recipes that need each other from being followed for ever.
    if (std::ranges::any_of(recipe.ingredients, &TowerKind::named)) return 0;
    return kWorthOfPromise * chance_to_craft(recipe, owned);
}

double Appraisal::chance_to_craft(const Recipe& recipe, const std::vector<int>& owned) const {
    double chance = 1;
    for (const TowerKind* ingredient : recipe.ingredients) chance *= chance_to_get(*ingredient, owned);
    return chance;
}

// The damage of the named towers that may soon be crafted.
double Appraisal::promise(const Board& board) const {
    const pb::Combat& combat = board.content().combat();
    std::vector<int> owned(catalog_->towers().size());
    for (const Tower& tower : board.towers) ++owned[index_of(*catalog_, *tower.kind)];
    Firepower power;
    for (const Recipe& recipe : catalog_->recipes()) {
        if (recipe.merge) break;
        const Output output = output_of(combat, *recipe.result, {.rate = recipe.result->spec.rate()});
        power.output.add(output,
                         kWorthOfPromise * chance_to_craft(recipe, owned) * cover(stronghold_, *recipe.result).ground);
    }
    return power.total(combat);
}

double Appraisal::worth(const Board& board) const {
    const pb::Combat& combat = board.content().combat();
    const std::vector<double> fed = nourishment(board);
    Firepower ground;
    Firepower air;
    double mining = 1;
    for (std::size_t i = 0; i < board.towers.size(); ++i) {
        const Tower& tower = board.towers[i];
        if (tower.kind->role == Role::Miner) mining += tower.kind->miner->refill() * site_worth(tower.hex);
        if (tower.kind->role != Role::Attack || tower.kind->spec.attack() == pb::ATTACK_TYPE_NONE) continue;
        const double share = std::max(kWorthWithoutPower, fed[board.circuit.network_of[i]]);
        const Output output = output_of(combat, *tower.kind, tower_figures(board, tower));
        const Cover own = cover(tower.hex, *tower.kind);
        add_tower_to(ground, *tower.kind, output, own.ground * share, heart_.ground);
        add_tower_to(air, *tower.kind, output, own.air * share, heart_.air);
    }
    // Factors, so that a tenth more counts the same early and late, and whichever is weakest gains the most.
    const double now = ground.total(combat);
    return now * (now + promise(board)) * air.total(combat) * mining;
}

}  // namespace leyline::tanabata
