#include "shared/modes/arcanum/model/hazards.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

void report_hazard(World& world, pb::EventKind kind, const Hazard& hazard) {
    world.report(
        {.kind = kind, .at = hazard.at, .radius = effect_of(world, hazard).radius(), .subject = id_of(world, hazard)});
}

// Where an effect that is not aimed is heard from.
Point middle_of(const World& world, const pb::MapEffect& effect) {
    if (effect.areas().empty() && effect.shifts().empty()) {
        return centre({world.setting.field.size.width / 2, world.setting.field.size.height / 2});
    }
    const pb::Area& area = effect.areas().empty() ? effect.shifts(0).area() : effect.areas(0);
    return centre({static_cast<int>(area.x() + area.width() / 2), static_cast<int>(area.y() + area.height() / 2)});
}

void add_hazard(World& world, Hazard hazard, double delay_seconds) {
    if (world.hazards.size() >= kMostHazards) return;
    hazard.id = world.new_id();
    hazard.announced = world.tick;
    hazard.begins = world.tick + period_of(delay_seconds);
    hazard.ends = hazard.begins + nearest_ticks(effect_of(world, hazard).lasts_seconds());
    world.hazards.push_back(hazard);
    report_hazard(world, pb::EVENT_KIND_HAZARD_WARNED, hazard);
}

void shift_ground(World& world, const pb::MapEffect& effect) {
    if (effect.shifts().empty()) return;
    const Field old = std::exchange(world.setting.field, shifted_field(world, effect));
    if (old == world.setting.field) return;
    for (int i = 0; i < old.area(); ++i) {
        if (old.cells[i] == world.setting.field.cells[i]) continue;
        world.report({.kind = pb::EVENT_KIND_GROUND_SHIFTED, .at = centre(old.tile(i))});
    }
    reroute(world);
}

void temper_towers(World& world, const Hazard& hazard, const pb::MapEffect& effect) {
    for (Tower& tower : world.towers) {
        if (tower.temper >= effect.temper_limit() || !covers(effect, hazard.at, centre(tower.tile))) continue;
        tower.temper = std::min(effect.temper_limit(), tower.temper + effect.temper());
        settle_purchases(world, tower);
        world.report({.kind = pb::EVENT_KIND_TEMPERED, .target = tower.id, .at = centre(tower.tile)});
    }
}

void strike_enemies(World& world, const Hazard& hazard, const pb::MapEffect& effect, double scale) {
    constexpr double kPastNextStrike = 1.1;  // seconds
    for (Enemy& enemy : world.enemies) {
        if (!enemy.alive() || enemy.afflictions.out_of_reach() || (enemy.form.flies && !effect.hits_flyers()) ||
            !covers(effect, hazard.at, enemy.at)) {
            continue;
        }
        if (effect.slow() > 0) slow_down(world, enemy, effect.slow(), kPastNextStrike);
        if (effect.stun_seconds() > 0) stun(world, enemy, effect.stun_seconds());
        if (effect.knockback() > 0) knock_back(world, enemy, effect.knockback());
        if (effect.damage() > 0) {
            hurt(world, enemy,
                 {.amount = effect.damage() * scale,
                  .type = effect.damage_type(),
                  .attacker = {.source = hazard.source}});
        }
    }
}

void strike_allies(World& world, const Hazard& hazard, const pb::MapEffect& effect, double scale) {
    const auto strike = [&](EntityId ally, Point at) {
        if (covers(effect, hazard.at, at)) hurt_ally(world, ally, effect.ally_damage() * scale, {});
    };
    // From the back, since a wall that falls is removed.
    for (std::size_t i = world.walls.size(); i-- > 0;) strike(world.walls[i].id, centre(world.walls[i].tile));
    for (const Skeleton& skeleton : world.skeletons) strike(skeleton.id, skeleton.at);
    for (const Player& player : world.players) strike(player.hero.id, player.hero.at);
}

// Says whether any was not sealed for so long yet.
bool seal_covered_towers(World& world, const Hazard& hazard, const pb::MapEffect& effect) {
    bool sealed = false;
    for (Tower& tower : world.towers) {
        if (tower.sealed_until >= hazard.ends || !covers(effect, hazard.at, centre(tower.tile))) continue;
        tower.sealed_until = hazard.ends;
        sealed = true;
    }
    return sealed;
}

// Says whether the figures of towers may have changed.
bool run_hazard(World& world, Hazard& hazard) {
    const pb::MapEffect& effect = effect_of(world, hazard);
    bool changed = !std::exchange(hazard.begun, true);
    if (changed) {
        report_hazard(world, pb::EVENT_KIND_HAZARD_BEGAN, hazard);
        shift_ground(world, effect);
        if (effect.temper() > 0) temper_towers(world, hazard, effect);
    }
    if (changed || (world.tick < hazard.ends && (world.tick - hazard.begins).count() % kTicksPerSecond == 0)) {
        const double scale = wave_factor(world.content(), std::max(1, world.standing.wave));
        strike_enemies(world, hazard, effect, scale);
        if (effect.ally_damage() > 0) strike_allies(world, hazard, effect, scale);
        if (effect.seals()) changed |= seal_covered_towers(world, hazard, effect);
    }
    if (world.tick < hazard.ends) return changed;
    report_hazard(world, pb::EVENT_KIND_HAZARD_ENDED, hazard);
    return true;
}

}  // namespace

void announce_events(World& world, int wave) {
    for (const pb::MapEvent* event : events_of_wave(world, wave)) {
        add_hazard(
            world,
            {.index = index_of(world.setting.map->events(), event->id()), .at = middle_of(world, event->effect())},
            event->delay_seconds());
    }
}

void shift_for_events(World& world, int wave) {
    for (const pb::MapEvent* event : events_of_wave(world, wave)) shift_ground(world, event->effect());
}

void use_device(World& world, Player& player, const pb::Command::UseDevice& command) {
    const int index = index_of(world.setting.map->devices(), command.device());
    const pb::Device& device = world.setting.map->devices(index);
    const pb::MapEffect& effect = device.effect();
    Point aim = effect.radius() > 0 ? to_point(command.at()) : middle_of(world, effect);
    if (effect.temper() > 0) aim = centre(tile_at(aim));
    player.gold -= device.gold();
    ++player.counts.devices_used;
    world.standing.devices_ready_at[index] = world.after(device.cooldown_seconds());
    world.report({.kind = pb::EVENT_KIND_DEVICE_USED,
                  .source = player.hero.id,
                  .from = centre(tile_of(device)),
                  .at = aim,
                  .subject = device.id()});
    add_hazard(world, {.of_device = true, .index = index, .at = aim, .source = player.hero.id}, device.delay_seconds());
}

void run_hazards(World& world) {
    bool changed = false;
    for (Hazard& hazard : world.hazards) {
        if (world.tick >= hazard.begins) changed |= run_hazard(world, hazard);
    }
    std::erase_if(world.hazards, [&world](const Hazard& hazard) { return hazard.begun && world.tick >= hazard.ends; });
    if (changed) refresh_towers(world);
}

}  // namespace leyline::arcanum
