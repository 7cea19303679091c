#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

// One attack as it lands. It never hits one enemy twice.
class Landing {
public:
    Landing(World& world, const Attack& attack) : world_(world), attack_(attack), stats_(attack.stats) {
        world_.marked.reset(world_.enemies);
    }

    void main_hit(Enemy& enemy) {
        const Point at = enemy.at;
        const bool steams = enemy.afflictions.burn.effect.active() && enemy.afflictions.chill > 0;
        if (!direct_hit(enemy, 1, attack_.far ? stats_[pb::STAT_FAR_BONUS] : 0)) return;
        if (stats_.has(pb::STAT_SHOCK_DAMAGE)) {
            dealt_ += hurt(world_, enemy, share_of(pb::STAT_SHOCK_DAMAGE, recast(pb::DAMAGE_TYPE_LIGHTNING)));
        }
        if (steams && stats_.has(pb::STAT_STEAM_DAMAGE)) steam(at);
        if (!enemy.alive()) return;
        if (!enemy.traits.kind->boss() && enemy.health < enemy.max_health * stats_[pb::STAT_EXECUTE]) {
            world_.report({.kind = pb::EVENT_KIND_EXECUTE, .target = enemy.id});
            return empty_bar(world_, enemy, attack_.attacker);
        }
        if (stats_.has(pb::STAT_KNOCKBACK)) knock_back(world_, enemy, stats_[pb::STAT_KNOCKBACK]);
        if (attack_.echo && stats_.has(pb::STAT_ECHO_STUN_SECONDS)) {
            stun(world_, enemy, stats_[pb::STAT_ECHO_STUN_SECONDS]);
        }
    }

    void splash(Point at, double radius) {
        for (Enemy& enemy : world_.enemies) {
            if (within(at, enemy.at, radius) && is_fresh(enemy)) direct_hit(enemy, 1, 0);
        }
    }

    void sweep(Point from, Point to, double radius) {
        const double length = distance(from, to);
        const Point along = direction(from, to);
        for (Enemy& enemy : world_.enemies) {
            const Point nearest = from + along * std::clamp(dot(enemy.at - from, along), 0.0, length);
            if (within(nearest, enemy.at, radius) && is_fresh(enemy)) direct_hit(enemy, 1, 0);
        }
    }

    void lance(Point through) {
        constexpr double kHalfWidth = 0.5;
        const Point tip = attack_.from + direction(attack_.from, through) * stats_[pb::STAT_LANCE_LENGTH];
        world_.report({.kind = pb::EVENT_KIND_LANCE,
                       .source = attack_.attacker.source,
                       .from = attack_.from,
                       .at = tip,
                       .radius = kHalfWidth,
                       .damage_type = attack_.type});
        sweep(attack_.from, tip, kHalfWidth);
    }

    // What goes on from the target, once everything that takes the whole hit has.
    void follow_through(const Enemy& target, Point at) {
        const Enemy& last = chain(target);
        if (stats_.has(pb::STAT_LINE_DAMAGE)) line(at);
        rune_jumps(last);
    }

    // Returns the last of the chain.
    const Enemy& chain(const Enemy& first) {
        const Enemy* last = &first;
        double share = 1;
        for (int links = 1; links < attack_.chain_targets; ++links) {
            Enemy* next = jump_from(*last);
            if (next == nullptr) break;
            share *= world_.combat_rules().chain_share();
            direct_hit(*next, share, 0);
            last = next;
        }
        return *last;
    }

    void line(Point start) {
        const Point along = direction(attack_.from, start);
        const double length = stats_[pb::STAT_LINE_LENGTH];
        const double half_width = stats_[pb::STAT_LINE_WIDTH] / 2;
        if (along == Point{}) return;
        world_.report({.kind = pb::EVENT_KIND_LINE,
                       .from = start,
                       .at = start + along * length,
                       .radius = half_width,
                       .damage_type = attack_.type});
        constexpr double kRounding = 1e-9;
        for (Enemy& enemy : world_.enemies) {
            const double beyond = dot(enemy.at - start, along);
            if (beyond < -kRounding || beyond > length + kRounding) continue;
            if (std::abs(cross(enemy.at - start, along)) <= half_width + kRounding && is_fresh(enemy)) {
                derived_hit(enemy, pb::STAT_LINE_DAMAGE);
            }
        }
    }

    void rune_jumps(const Enemy& first) {
        const Enemy* last = &first;
        for (int jumps = 0; jumps < stats_.count(pb::STAT_JUMPS); ++jumps) {
            Enemy* next = jump_from(*last);
            if (next == nullptr) return;
            derived_hit(*next, pb::STAT_JUMP_DAMAGE);
            last = next;
        }
    }

    [[nodiscard]] double dealt() const { return dealt_; }

private:
    [[nodiscard]] bool is_fresh(const Enemy& enemy) const {
        return can_harm(attack_, enemy) && !world_.marked.contains(enemy);
    }

    [[nodiscard]] pb::DamageType recast(pb::DamageType type) const {
        return stats_.has(pb::STAT_ARCANE) ? pb::DAMAGE_TYPE_ARCANE : type;
    }

    [[nodiscard]] Damage share_of(pb::Stat share, pb::DamageType type) const {
        return {.amount = attack_.damage * stats_[share], .type = type, .attacker = attack_.attacker};
    }

    // False if a barrier took it.
    bool direct_hit(Enemy& enemy, double share, double bonus) {
        world_.marked.insert(enemy);
        if (enemy.form.marked && attack_.damage > 0 && blocks_hit(world_, enemy)) return false;
        if (enemy.form.restless) enemy.quirks.leaps = enemy.traits.kind->leap() > 0;
        if (enemy.form.flies) bonus += stats_[pb::STAT_FLYER_BONUS];
        const bool shatters = enemy.afflictions.frozen() &&
                              (attack_.type == pb::DAMAGE_TYPE_PHYSICAL || attack_.type == pb::DAMAGE_TYPE_LIGHTNING ||
                               stats_.has(pb::STAT_ALWAYS_SHATTERS));
        bonus += stats_[pb::STAT_CHILL_BONUS] * enemy.afflictions.chill;
        if (enemy.form.phased) bonus += stats_[pb::STAT_PHASED_BONUS];
        dealt_ += hurt(world_, enemy,
                       {.amount = attack_.damage * share,
                        .type = attack_.type,
                        .attacker = attack_.attacker,
                        .bonus = bonus,
                        .derived = false,
                        .shatters = shatters});
        if (shatters) shatter(enemy);
        afflict(world_, enemy, attack_);
        return true;
    }

    void derived_hit(Enemy& enemy, pb::Stat share) {
        world_.marked.insert(enemy);
        dealt_ += hurt(world_, enemy, share_of(share, attack_.type));
    }

    void shatter(Enemy& enemy) {
        const pb::CombatRules& rules = world_.combat_rules();
        const double amount = std::min(enemy.max_health * rules.shatter_burst(), rules.shatter_burst_limit()) *
                              (1 + stats_[pb::STAT_SHATTER_BURST]);
        thaw(world_, enemy);
        burst(world_, pb::EVENT_KIND_SHATTER, enemy.at, rules.shatter_radius(),
              {.amount = amount, .type = recast(pb::DAMAGE_TYPE_ICE), .attacker = attack_.attacker});
    }

    void steam(Point at) {
        if (const Tower* tower = with_id(world_.towers, attack_.attacker.source)) {
            Ticks& ready_at = world_.work_of(*tower).steam_ready_at;
            if (world_.tick < ready_at) return;
            ready_at = world_.after(stats_[pb::STAT_STEAM_SECONDS]);
        }
        burst(world_, pb::EVENT_KIND_STEAM, at, stats_[pb::STAT_STEAM_RADIUS],
              share_of(pb::STAT_STEAM_DAMAGE, pb::DAMAGE_TYPE_ARCANE));
    }

    Enemy* jump_from(const Enemy& last) {
        const double reach =
            stats_.has(pb::STAT_JUMP_REACH) ? stats_[pb::STAT_JUMP_REACH] : world_.combat_rules().jump_reach();
        Enemy* next = nearest_enemy(world_, last.at, reach, [this](const Enemy& enemy) { return is_fresh(enemy); });
        if (next == nullptr) return nullptr;
        world_.report(
            {.kind = pb::EVENT_KIND_JUMP, .source = last.id, .target = next->id, .damage_type = attack_.type});
        return next;
    }

    World& world_;
    const Attack& attack_;
    const Stats& stats_;
    double dealt_ = 0;
};

// Null once the shot has nobody to hit.
Enemy* track(World& world, Shot& shot) {
    if (shot.target == EntityId{}) return nullptr;
    const auto harmable = [&shot](const Enemy& enemy) { return can_harm(shot.attack, enemy); };
    Enemy* target = with_id(world.enemies, shot.target, shot.target_hint);
    if (target != nullptr) shot.aim = target->at;
    if (target != nullptr && harmable(*target)) return target;

    const double radius = shot.attack.stats[pb::STAT_RETARGET_RADIUS];
    target = radius > 0 ? nearest_enemy(world, shot.aim, radius, harmable) : nullptr;
    shot.target = target != nullptr ? target->id : EntityId{};
    if (target == nullptr) return nullptr;
    shot.aim = target->at;
    world.report({.kind = pb::EVENT_KIND_RETARGET,
                  .source = shot.attack.attacker.source,
                  .target = target->id,
                  .from = shot.at,
                  .damage_type = shot.attack.type});
    return target;
}

}  // namespace

double land(World& world, const Attack& attack, Enemy* target, Point at) {
    Landing landing{world, attack};
    if (target != nullptr) landing.main_hit(*target);
    if (const double radius = attack.stats[pb::STAT_SPLASH]; radius > 0) {
        world.report({.kind = pb::EVENT_KIND_SPLASH, .at = at, .radius = radius, .damage_type = attack.type});
        landing.splash(at, radius);
        if (attack.stats.has(pb::STAT_GROUND_DAMAGE) && !attack.stats.has(pb::STAT_CORPSE_BURST)) {
            leave_on_ground(world, attack, pb::ZONE_KIND_GROUND, at, radius);
        }
    }
    if (attack.stats.has(pb::STAT_LANCE_LENGTH)) landing.lance(at);
    if (target != nullptr) landing.follow_through(*target, at);
    return landing.dealt();
}

void strike_area(World& world, const Attack& attack, Point at, double radius) {
    Landing{world, attack}.splash(at, radius);
}

void strike_along(World& world, const Attack& attack, Point from, Point to, double radius) {
    Landing{world, attack}.sweep(from, to, radius);
}

void land_nova(World& world, const Attack& attack, Enemy& target, double range) {
    world.report({.kind = pb::EVENT_KIND_NOVA,
                  .source = attack.attacker.source,
                  .at = attack.from,
                  .radius = range,
                  .damage_type = attack.type});
    const Point at = target.at;
    Landing landing{world, attack};
    landing.main_hit(target);
    landing.splash(attack.from, range);
    landing.follow_through(target, at);
}

void fly_shots(World& world) {
    const double stride = world.combat_rules().shot_speed() / kTicksPerSecond;
    std::size_t kept = 0;
    for (Shot& shot : world.shots) {
        Enemy* target = track(world, shot);
        if (step_towards(shot.at, shot.aim, stride)) {
            land(world, shot.attack, target, shot.aim);
        } else if (Shot& slot = world.shots[kept++]; &slot != &shot) {
            slot = std::move(shot);
        }
    }
    world.shots.resize(kept);
}

}  // namespace leyline::arcanum
