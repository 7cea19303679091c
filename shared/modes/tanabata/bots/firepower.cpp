#include "shared/modes/tanabata/bots/firepower.hpp"

namespace leyline::tanabata {
namespace {

constexpr double kTypicalArmor = 22;
constexpr double kTypicalScarcity = 1.8;   // T44's V
constexpr double kShareNotOverkill = 0.8;  // of projectiles, which also fly at those who die meanwhile
constexpr double kEnemiesPerHex = 1.3;     // of a line's width or a blast's radius
constexpr double kFocusKeptInCrowd = 0.25;
constexpr double kFocusKeptOnBoss = 0.7;
constexpr double kWorthOfTrueAim = 0.06;
constexpr double kWorthOfGuard = 0.04;
constexpr double kWorthOfSilence = 0.12;
constexpr double kWorthOfStoppedHealing = 0.12;
constexpr double kLongestHold = 1.5;  // the delay by a bash that is renewed without end

// Rises as `amount` does at first, and never reaches 1.
double saturated(double amount) { return amount / std::sqrt(1 + amount * amount); }

// The enemies that one shot strikes, each weighted by its share of the damage.
double enemies_struck(const pb::Combat& combat, const pb::TowerSpec& spec, double in_range, double others) {
    if (spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT) return in_range;
    if (spec.attack() == pb::ATTACK_TYPE_BEACON) return in_range * combat.beam_degrees() / 360;
    double each = 1 + std::min(others, kEnemiesPerHex * spec.line_width()) +
                  spec.splash_share() * std::min(others, kEnemiesPerHex * spec.splash_radius());
    double share = 1;
    for (std::uint32_t jump = 1; jump <= spec.chain_count() && jump <= others; ++jump) {
        share *= spec.chain_share();
        each += share;
    }
    return each * std::min<double>(std::max(1U, spec.split_count()), in_range);
}

double damage_of_hit(const pb::Combat& combat, const Shooter& shooter, Threat threat) {
    const pb::TowerSpec& spec = shooter.kind->spec;
    const TowerFigures& figures = shooter.figures;
    const double others = threat.count - 1;
    double damage = (spec.damage() + figures.kill_bonus) * figures.mvp_multiplier;
    if (spec.attack() == pb::ATTACK_TYPE_PROJECTILE) damage *= kTypicalScarcity * (others > 0 ? kShareNotOverkill : 1);
    if (spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT) {
        damage *= others > 0 ? (1 + combat.lone_pulse_multiplier()) / 2 : 1;
    }
    damage *= 1 + spec.critical_chance() * (spec.critical_multiplier() - 1);
    damage += figures.damage_bonus;
    damage *= 1 + spec.focus_share() * spec.most_focus() * (others > 0 ? kFocusKeptInCrowd : kFocusKeptOnBoss);
    if (spec.impact_burst() > 0) {
        damage *= combat.burst_multiplier() + combat.shard_share() * std::min<double>(spec.impact_burst(), others / 3);
    }
    if (others > 0) damage *= 1 + 2 * spec.execute_below() + spec.explosion_share() * spec.explosion_radius();
    if (threat.flying) damage *= or_one(spec.flyer_multiplier());
    return damage * (1 + (figures.true_aim ? kWorthOfTrueAim : 0) + (figures.guarded ? kWorthOfGuard : 0));
}

}  // namespace

Firepower::Firepower(const pb::Combat& combat, Threat threat, double fight_steps)
    : combat_(&combat), threat_(threat), fight_steps_(fight_steps) {}

void Firepower::add(const Shooter& shooter, Cover cover, double fed) {
    const pb::TowerSpec& spec = shooter.kind->spec;
    if (cover.busy <= 0 || spec.attack() == pb::ATTACK_TYPE_NONE) return;
    const double seconds = cover.busy / kTypicalSpeed * fed;
    const double in_range = std::max(1.0, threat_.count * cover.steps / cover.busy);
    const double hits = shooter.figures.rate * seconds * enemies_struck(*combat_, spec, in_range, threat_.count - 1);
    const double direct = hits * damage_of_hit(*combat_, shooter, threat_);
    const bool afflicts = threat_.flying || !spec.afflicts_only_flyers();
    const double lasting = afflicts && seconds > 0 ? damage_over_time(shooter, hits, seconds) : 0;
    if (afflicts) add_effects(shooter, cover, hits);

    pure_ += lasting;
    fed_damage_ += (direct + lasting) * fed * fed;
    if (spec.meets_weaker_armor()) {
        pure_ += direct * armor_multiplier(*combat_, kTypicalArmor / 2);
    } else if (spec.damage_type() == pb::DAMAGE_TYPE_PHYSICAL) {
        physical_ += direct;
    } else {
        (spec.damage_type() == pb::DAMAGE_TYPE_MAGICAL ? magical_ : pure_) += direct;
    }
}

double Firepower::damage_over_time(const Shooter& shooter, double hits, double seconds) const {
    const pb::TowerSpec& spec = shooter.kind->spec;
    const double victims = std::min(threat_.count, 4.0);
    double damage = spec.poison_per_second() * std::min(hits * spec.poison_duration(), victims * seconds);
    if (!threat_.flying) damage += spec.fire_per_second() * seconds * std::min(victims, 1 + spec.splash_radius());
    if (spec.jade_poison()) {
        const double ticks = std::min(hits * combat_->jade_duration(), victims * seconds * combat_->jade_most_stacks());
        const int stacks = static_cast<int>(std::ceil(ticks / (victims * seconds)));
        damage += ticks * stack_damage(*combat_, stacks, threat_.flying);
    }
    return damage * shooter.figures.mvp_multiplier;
}

void Firepower::add_effects(const Shooter& shooter, Cover cover, double hits) {
    const pb::TowerSpec& spec = shooter.kind->spec;
    const double reach = std::min(1.0, cover.steps / fight_steps_);
    const double hit_rate = hits / (threat_.count * cover.steps / kTypicalSpeed);  // on one enemy in range
    const auto uptime = [&](double seconds) { return reach * saturated(hit_rate * seconds); };
    physical_shred_ += spec.physical_shred() * spec.shred_duration() * hit_rate * reach;
    magical_shred_ += spec.magical_shred() * spec.shred_duration() * hit_rate * reach;
    if (spec.slow_multiplier() > 0) delay_ += (1 / spec.slow_multiplier() - 1) * uptime(spec.slow_duration());
    if (spec.bash_chance() > 0) delay_ += kLongestHold * uptime(spec.bash_chance() * spec.bash_duration());
    if (spec.knockback_chance() > 0 && threat_.count > 1) {
        const double rest = std::max(1.0, combat_->knockback_rest());
        delay_ += spec.knockback_hexes() / (kTypicalSpeed * rest) * uptime(spec.knockback_chance() * rest);
    }
    if (spec.exposure() > 0) exposure_ = std::max(exposure_, spec.exposure() * uptime(spec.exposure_duration()));
    if (spec.silences() && threat_.count > 1) silence_ = std::max(silence_, kWorthOfSilence * reach);
    if (spec.stops_healing()) withering_ = std::max(withering_, kWorthOfStoppedHealing * reach);
}

double Firepower::total() const {
    const double fed = fed_damage_ / (1 + pure_ + physical_ + magical_);
    const double lingering = std::sqrt(1 + 2 * delay_);  // slows overlap
    const double shots = lingering / std::sqrt(fed + (1 - fed) * lingering * lingering);
    const double damage = pure_ + physical_ * armor_multiplier(*combat_, kTypicalArmor - physical_shred_) +
                          magical_ * armor_multiplier(*combat_, kTypicalArmor - magical_shred_);
    return 1 + damage * shots * (1 + exposure_) * (1 + silence_ + withering_);
}

}  // namespace leyline::tanabata
