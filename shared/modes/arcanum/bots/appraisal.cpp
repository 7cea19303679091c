#include "shared/modes/arcanum/bots/appraisal.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kUsualRange = 3.2;

// Rules of thumb: how much of each effect's face value comes true.
constexpr double kStreamTime = 0.74;
constexpr double kBunching = 0.11;
constexpr double kSplashYield = 0.5;
constexpr double kChainYield = 0.65;
constexpr double kLineYield = 0.23;
constexpr double kBurnYield = 0.6;
constexpr double kChillYield = 0.37;
constexpr double kShatterYield = 0.23;
constexpr double kDebuffYield = 1.3;
constexpr double kHexBurstYield = 0.67;
constexpr double kHaltYield = 0.55;
constexpr double kKnockbackYield = 0.2;
constexpr double kSkeletonUptime = 0.8;
constexpr double kKillPowerYield = 0.33;
constexpr double kKillManaYield = 0.038;
constexpr double kBlessingYield = 1.2;
constexpr double kCrowdYield = 0.9;
constexpr double kLanceYield = 0.45;
constexpr double kGroundYield = 0.8;
constexpr double kCorpseYield = 0.6;
constexpr double kTitheYield = 0.25;
constexpr double kSeenByHero = 0.3;
constexpr double kHeroDps = 16;

double share_through(double defence) { return 1 - std::clamp(defence, -25.0, 90.0) / 100; }

// One tower against one group.
class Matchup {
public:
    Matchup(const Tower& tower, const TowerFigures& figures, const Coverage& coverage, const ExpectedGroup& expected)
        : tower_(tower), figures_(figures), stats_(figures.stats), expected_(expected) {
        rate_ = (1 + figures.blessing) * figures.echo_factor / figures.cooldown_seconds;
        if (tower.role() == pb::ROLE_SUMMON) rate_ *= tower.row().skeletons() * kSkeletonUptime;
        in_range_ = std::max(1.0, std::min(expected.count, coverage.tiles * expected.density));
        seconds_ = coverage.touched * expected.seconds * kStreamTime + coverage.tiles / expected.speed;
        const double crowd = 1 + (in_range_ - 1) * kCrowdYield + kBunching;
        targets_ = is_pulse() || tower.role() == pb::ROLE_NOVA
                       ? crowd
                       : std::min(crowd, 1 + stats_[pb::STAT_TARGETS] * kCrowdYield) *
                             (1 + kSplashYield * neighbours(stats_[pb::STAT_SPLASH]) +
                              kLanceYield * neighbours(stats_[pb::STAT_LANCE_LENGTH] / 3));
        shares_ = targets_;
        double share = 1;
        for (std::uint32_t link = 1; link < tower.row().chain_targets(); ++link) {
            share *= 0.7;
            targets_ += jump_chance(link);
            shares_ += share * jump_chance(link) * kChainYield;
        }
    }

    [[nodiscard]] bool harms() const {
        return (!expected_.kind->flies() || stats_.has(pb::STAT_HITS_FLYERS)) && !(expected_.phased && is_physical());
    }

    [[nodiscard]] double direct(const Surroundings& around) const {
        const double burn = stats_[pb::STAT_BURN] * figures_.damage + stats_[pb::STAT_BURN_PER_TIER] * tower_.tier;
        const double burning =
            std::min(in_range_, targets_ * std::min(3.0, rate_ * kBurnYield * figures_.cooldown_seconds)) *
            (1 + 0.1 * stats_[pb::STAT_BURN_SECONDS] + 0.1 * stats_[pb::STAT_BURN_SPREAD] * jump_chance(1));
        const double burn_through = stats_.has(pb::STAT_BURN_IGNORES_RESIST) ? 1 : share_through(expected_.fire_resist);
        const double burn_dps = useful(burn * burn_through) * burning / (1 + 0.6 * around.givers[BurnBoon]);
        const double hits = rate_ * per_attack(around) + corpse_dps();
        return seconds_ * (burn_dps * sign_of(pb::DAMAGE_TYPE_FIRE) + hits * sign_of(figures_.damage_type)) *
               seen_share(around.givers[SightBoon]);
    }

    // What it adds to the damage of all towers there, its own included.
    [[nodiscard]] double support(const Surroundings& around, std::size_t index, double own) const {
        const double physical = around.physical[index] + (is_physical() ? own : 0);
        const double magic = around.magic[index] + (is_physical() ? 0 : own);
        const auto reach = [&](Boon boon, double seconds) {
            const double spread = std::min(1.0, targets_ * rate_ * seconds / in_range_);
            return (0.35 + 0.65 * spread) / ((1 + around.givers[boon]) * (1 + around.givers[boon]));
        };
        const auto stripped = [](double defence, double by) {
            return share_through(defence - by) / share_through(defence) - 1;
        };
        const double shock = stats_[pb::STAT_SHOCK_SECONDS];
        const double fracture = std::min(stats_[pb::STAT_FRACTURE_LIMIT],
                                         stats_[pb::STAT_FRACTURE] * (1 + 3 * rate_ * targets_ / in_range_));
        const double debuffs =
            (physical + magic) * stats_[pb::STAT_CURSE] * reach(CurseBoon, 4) +
            physical * (shock > 0 ? 0.2 * std::min(1.0, shock * rate_) * reach(ShockBoon, shock) : 0) +
            physical * stripped(expected_.armour, fracture) * reach(FractureBoon, 4) +
            magic * stripped(expected_.resist, stats_[pb::STAT_HEX_RESIST]) * reach(HexBoon, 4);
        const double burst = std::min(stats_[pb::STAT_HEX_BURST], stats_[pb::STAT_HEX_BURST_LIMIT] / expected_.health) *
                             neighbours(1.2) * reach(HexBoon, 4) * kHexBurstYield;
        const double execute = expected_.kind->boss() ? 0 : stats_[pb::STAT_EXECUTE] * 0.5;
        const double mana = (stats_[pb::STAT_KILL_MANA] * own + stats_[pb::STAT_DEATH_MANA] * (physical + magic)) *
                            kKillManaYield * std::min(1.0, 100 / expected_.health);
        const double tithe = stats_[pb::STAT_TITHE] * kTitheYield / std::max(4U, expected_.kind->gold());
        const double sight = seen_share(around.givers[SightBoon]) / seen_by_others(around.givers[SightBoon]) - 1;
        return debuffs * kDebuffYield + mana + physical * chill_rate() * shatter_share(around) +
               (physical + magic) * (burst + execute + tithe + sight + delay(around));
    }

private:
    [[nodiscard]] bool is_pulse() const { return tower_.kind->role() == pb::ROLE_PULSE; }
    [[nodiscard]] bool is_physical() const { return figures_.damage_type == pb::DAMAGE_TYPE_PHYSICAL; }

    // Less what is wasted on the last blow.
    [[nodiscard]] double useful(double damage) const { return damage / (1 + 0.5 * damage / expected_.health); }

    // Less, also, the hits that a barrier takes.
    [[nodiscard]] double useful_hit(double damage) const {
        return damage / (1 + (0.5 + expected_.barrier) * damage / expected_.health);
    }

    [[nodiscard]] double sign_of(pb::DamageType type) const {
        return expected_.kind->has_absorbs() && expected_.kind->absorbs() == type ? -0.5 : 1;
    }

    [[nodiscard]] double seen_by_others(double revealers) const {
        return expected_.kind->hidden() ? std::min(1.0, kSeenByHero + revealers) : 1;
    }

    [[nodiscard]] double seen_share(double revealers) const {
        return stats_.has(pb::STAT_REVEALS) ? 1 : seen_by_others(revealers);
    }

    [[nodiscard]] double through() const {
        const double defence = is_physical()                                  ? expected_.armour
                               : figures_.damage_type == pb::DAMAGE_TYPE_FIRE ? expected_.fire_resist
                                                                              : expected_.resist;
        return share_through(std::max(0.0, defence - figures_.penetration));
    }

    // Shares of D that one patch of ground deals, to all who cross it.
    [[nodiscard]] double ground_shares(double radius) const {
        const double standing_there = std::clamp(2 * radius * expected_.density, 0.5, expected_.count + 0.5);
        return stats_[pb::STAT_GROUND_DAMAGE] * stats_[pb::STAT_GROUND_SECONDS] * standing_there * kGroundYield;
    }

    [[nodiscard]] double corpse_dps() const {
        const double radius = stats_[pb::STAT_CORPSE_BURST];
        if (radius == 0 || figures_.raise_seconds == 0) return 0;
        const double corpses = kCorpseYield * (expected_.kind->leaves_corpse() ? 1 : 0.3) / figures_.raise_seconds;
        return corpses * useful_hit(figures_.damage * through()) * (0.5 * neighbours(radius) + ground_shares(radius));
    }

    // The mean factor of an attack that grows while it keeps to one target.
    [[nodiscard]] double ramp_factor(double hit) const {
        const double ramp = stats_[pb::STAT_RAMP];
        if (ramp <= 0) return 1;
        const double attacks = std::min(std::sqrt(expected_.health / (std::max(1.0, hit) * ramp)),
                                        rate_ * 2 * figures_.range / expected_.speed);
        return 1 + std::min(ramp * attacks / 2, 0.7 * stats_[pb::STAT_RAMP_LIMIT]);
    }

    [[nodiscard]] double neighbours(double radius) const {
        return std::min(expected_.count - 1, 1.5 * radius * expected_.density) + kBunching * radius;
    }

    [[nodiscard]] double jump_chance(double link) const {
        const double reach = std::max(1.8, stats_[pb::STAT_JUMP_REACH]);
        return link < expected_.count ? std::min(1.0, 0.5 * reach * expected_.density) : kBunching / link;
    }

    [[nodiscard]] double per_attack(const Surroundings& around) const {
        const double power = 1 + stats_[pb::STAT_KILL_POWER_LIMIT] * kKillPowerYield / figures_.power;
        const double hit = figures_.damage * power * through() * (is_pulse() ? stats_[pb::STAT_SMITE] : 1);
        if (hit <= 0) return 0;
        const double chilled = std::min(1.0, around.givers[ChillBoon] + stats_[pb::STAT_CHILL] / 2 + 0.2);
        const double bonus = 1 + 3 * chilled * stats_[pb::STAT_CHILL_BONUS] +
                             0.15 * stats_[pb::STAT_FRENZY_SECONDS] / 2 +
                             (expected_.phased ? stats_[pb::STAT_PHASED_BONUS] : 0) + 0.5 * stats_[pb::STAT_BOUNTY] +
                             (expected_.kind->flies() ? stats_[pb::STAT_FLYER_BONUS] : 0);
        const double extras =
            stats_[pb::STAT_SHOCK_DAMAGE] + stats_[pb::STAT_FAR_BONUS] * std::max(0.0, 1 - 1.8 / figures_.range) +
            stats_[pb::STAT_LINE_DAMAGE] * kLineYield * neighbours(stats_[pb::STAT_LINE_LENGTH] / 2 + 1) +
            stats_[pb::STAT_JUMP_DAMAGE] * stats_[pb::STAT_JUMPS] * jump_chance(targets_) * kChainYield +
            stats_[pb::STAT_STEAM_DAMAGE] * chilled * (1 + neighbours(1)) * std::min(1.0, 0.5 / rate_) +
            stats_[pb::STAT_ECHO_TARGETS] * (1 - 1 / figures_.echo_factor) * shares_ * jump_chance(1);
        const double ground = stats_.has(pb::STAT_SPLASH) ? ground_shares(stats_[pb::STAT_SPLASH]) : 0;
        return useful_hit(hit * bonus * ramp_factor(hit)) * (shares_ + extras + ground);
    }

    // Near 1 where it keeps the enemies in range fully Chilled.
    [[nodiscard]] double chill_rate() const {
        if (expected_.kind->unstoppable()) return 0;
        const double stacks =
            stats_[pb::STAT_CHILL] + stats_[pb::STAT_PERIODIC_CHILL] / std::max(1.0, stats_[pb::STAT_CHILL_PERIOD]);
        const double rate = stacks * rate_ * (0.4 + 0.6 * std::min(1.0, targets_ / in_range_)) *
                            (stats_.has(pb::STAT_FREEZE_STACKS) ? 1.3 : 1);
        return 2 * rate / (rate + 2);
    }

    [[nodiscard]] double shatter_share(const Surroundings& around) const {
        if (expected_.kind->boss()) return 0;
        return kShatterYield * (1 + stats_[pb::STAT_SHATTER_BURST]) / (1 + around.givers[ChillBoon]);
    }

    // The share by which it keeps enemies longer under fire.
    [[nodiscard]] double delay(const Surroundings& around) const {
        if (expected_.kind->unstoppable()) return 0;
        const double chill_givers = around.givers[ChillBoon];
        if (expected_.kind->boss()) return chill_rate() * kChillYield / ((1 + chill_givers) * (1 + chill_givers));
        const double shoved = (stats_[pb::STAT_KNOCKBACK] / expected_.speed + stats_[pb::STAT_ECHO_STUN_SECONDS]) *
                              kKnockbackYield / std::sqrt(in_range_);
        double halted = 0;
        if (!expected_.phased && !expected_.kind->flies()) {
            const double holds = std::min(8.0, figures_.skeleton_health / std::max(1.0, expected_.blow)) / 8;
            const double held = tower_.row().skeletons() * (1 + stats_[pb::STAT_HOLDS]);
            halted = std::min(1.0, held / in_range_) * holds / (1 + around.givers[HaltBoon]);
        }
        return chill_rate() * kChillYield / (1 + chill_givers) + shoved + halted * kHaltYield;
    }

    const Tower& tower_;
    const TowerFigures& figures_;
    const Stats& stats_;
    const ExpectedGroup& expected_;
    double rate_ = 0;      // attacks a second
    double in_range_ = 0;  // enemies at a time
    double seconds_ = 0;   // of fire
    double targets_ = 0;   // of an attack's direct hits
    double shares_ = 0;    // of D, over all of them
};

std::array<bool, BoonCount> boons_of(const TowerFigures& figures) {
    const Stats& stats = figures.stats;
    return {stats.has(pb::STAT_BURN) || stats.has(pb::STAT_BURN_PER_TIER),
            stats.has(pb::STAT_CHILL) || stats.has(pb::STAT_PERIODIC_CHILL),
            stats.has(pb::STAT_SHOCK_SECONDS),
            stats.has(pb::STAT_CURSE),
            stats.has(pb::STAT_FRACTURE),
            stats.has(pb::STAT_HEX_RESIST),
            figures.skeleton_health > 0,
            stats.has(pb::STAT_REVEALS)};
}

ByLane lanes_of(const Coverage& coverage) {
    ByLane lanes = coverage.lane_tiles;
    for (double& lane : lanes) lane /= std::max(1e-9, coverage.tiles);
    return lanes;
}

}  // namespace

Appraisal::Appraisal(const Board& board, const Traffic& traffic, int waves_ahead)
    : board_(board), traffic_(traffic), expected_groups_(forecast(board, waves_ahead)) {
    standing_.reserve(board.towers.size());
    std::bitset<128> revealed;
    for (const Tower& tower : board.towers) {
        Standing& entry = standing_.emplace_back(Standing{&tower, tower_figures(board, tower)});
        entry.coverage = &traffic.coverage(tower.tile, entry.figures.range);
        entry.boons = boons_of(entry.figures);
        if (entry.boons[SightBoon]) revealed |= entry.coverage->roads;
    }
    for (Standing& entry : standing_) {
        const auto& roads = entry.coverage->roads;
        Surroundings around;
        around.givers[SightBoon] =
            static_cast<double>((roads & revealed).count()) / std::max(1.0, static_cast<double>(roads.count()));
        const ByLane lanes = lanes_of(*entry.coverage);
        for (std::size_t i = 0; i < expected_groups_.size(); ++i) {
            const ExpectedGroup& expected = expected_groups_[i];
            const Matchup matchup{*entry.tower, entry.figures, coverage_of(entry.tower->tile, entry.figures, expected),
                                  expected};
            if (matchup.harms()) entry.direct[i] = matchup.direct(around);
            for (std::size_t lane = 0; lane < kMostLanes; ++lane) totals_[lane][i] += entry.direct[i] * lanes[lane];
        }
    }
    const double hero_dps =
        kHeroDps * wave_factor(board.content(), board.standing.wave + 1) * (board.setting.terms.no_hero ? 0.3 : 1);
    for (std::size_t i = 0; i < expected_groups_.size(); ++i) {
        const double by_hero = hero_dps * (expected_groups_[i].seconds + 10 / expected_groups_[i].speed);
        for (std::size_t lane = 0; lane < kMostLanes; ++lane)
            totals_[lane][i] = std::max(0.0, totals_[lane][i]) + by_hero * traffic.lane_shares()[lane];
    }
}

const Coverage& Appraisal::coverage_of(Tile plot, const TowerFigures& figures, const ExpectedGroup& expected) const {
    return traffic_.coverage(plot, expected.kind->flies() ? figures.reach : figures.range);
}

Surroundings Appraisal::surroundings(Tile plot) const {
    const auto& roads = traffic_.coverage(plot, kUsualRange).roads;
    const auto own_tiles = static_cast<double>(roads.count());
    Surroundings around;
    for (const Standing& other : standing_) {
        const auto common = roads & other.coverage->roads;
        if (other.tower->tile == plot || common.none()) continue;
        const auto shared = static_cast<double>(common.count());
        const double share = shared / static_cast<double>(other.coverage->roads.count());
        Harm& harm = other.figures.damage_type == pb::DAMAGE_TYPE_PHYSICAL ? around.physical : around.magic;
        for (std::size_t i = 0; i < expected_groups_.size(); ++i) harm[i] += other.direct[i] * share;
        for (std::size_t boon = 0; boon < BoonCount; ++boon)
            around.givers[boon] += other.boons[boon] ? shared / own_tiles : 0;
    }
    return around;
}

Worth Appraisal::worth(const Tower& tower, const Surroundings& around) const {
    const TowerFigures figures = tower_figures(board_, tower);
    const Coverage& coverage = traffic_.coverage(tower.tile, figures.range);
    Harm harm{};
    for (std::size_t i = 0; i < expected_groups_.size() && coverage.tiles > 0; ++i) {
        const ExpectedGroup& expected = expected_groups_[i];
        const Matchup matchup{tower, figures,
                              figures.reach > figures.range ? coverage_of(tower.tile, figures, expected) : coverage,
                              expected};
        if (!matchup.harms()) continue;
        const double own = matchup.direct(around);
        harm[i] = own + matchup.support(around, i, own);
    }
    if (figures.gives_blessing > 0) add_blessings(tower, figures, harm);
    return {harm, coverage.tiles > 0 ? lanes_of(coverage) : traffic_.lane_shares()};
}

void Appraisal::add_blessings(const Tower& giver, const TowerFigures& figures, Harm& harm) const {
    const Stats& stats = figures.stats;
    const double reach = figures.range + 0.3 * stats[pb::STAT_BLESSED_BEYOND];
    const Tower* present = on_tile(board_.towers, giver.tile);
    const double given_now = present != nullptr ? standing_[present - board_.towers.data()].figures.gives_blessing : -1;
    for (const Standing& other : standing_) {
        if (other.figures.gives_blessing > 0 || !within(centre(giver.tile), centre(other.tower->tile), reach)) continue;
        const double blessing = other.figures.blessing;
        const double from_others = blessing == given_now ? 0 : blessing;
        const double share = std::max(0.0, figures.gives_blessing - from_others) / (1 + blessing) +
                             stats[pb::STAT_BLESSED_RANGE] * 0.7 + stats[pb::STAT_BLESSED_PENETRATION] / 120;
        for (std::size_t i = 0; i < expected_groups_.size(); ++i) harm[i] += other.direct[i] * share * kBlessingYield;
    }
}

double Appraisal::gain(const Worth& before, const Worth& after) const {
    double sum = 0;
    for (std::size_t lane = 0; lane < kMostLanes; ++lane) {
        const double share = traffic_.lane_shares()[lane];
        for (std::size_t i = 0; i < expected_groups_.size() && share > 0; ++i) {
            const double health = share * expected_groups_[i].count * expected_groups_[i].health;
            const double total = totals_[lane][i];
            const double added = after.harm[i] * after.lanes[lane] - before.harm[i] * before.lanes[lane];
            const double was = health / total;
            const double will_be = health / std::max(total / 2, total + added);
            sum += share * expected_groups_[i].weight * (was * was - will_be * will_be);
        }
    }
    return sum;
}

double Appraisal::need_of(const Coverage& coverage) const {
    double all = 0;
    for (const Harm& total : totals_) all += total[0];
    double need = 0;
    for (std::size_t lane = 0; lane < kMostLanes; ++lane) {
        if (totals_[lane][0] <= 0) continue;
        const double weakness = all * traffic_.lane_shares()[lane] / totals_[lane][0];
        need += coverage.lane_tiles[lane] * weakness * weakness;
    }
    return need;
}

double Appraisal::congregation(Tile plot) const {
    double gold = 0;
    for (const Standing& other : standing_) {
        if (other.figures.blessing == 0 && within(centre(plot), centre(other.tower->tile), kUsualRange - 0.5)) {
            gold += other.tower->invested;
        }
    }
    return gold;
}

}  // namespace leyline::arcanum
