#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

// As its hero knows the spell now.
const pb::SpellFigures& summon_figures(World& world, const Skeleton& summon) {
    const Mastery& mastery = player_of(world, summon.totem)->mastery;
    return world.catalog->spell(*summon.spell,
                                std::ranges::find(mastery.spells, summon.spell, &KnownSpell::spell)->rank);
}

// A wall of thorns or a giant fills more of the road than a skeleton.
double wide_reach(const World& world) { return world.content().building().skeleton_reach() * 1.5; }

// One that another ally halts is the last choice, so that a pack spreads out.
Enemy* pick_prey(World& world, const Skeleton& summon, const Attack& attack, double range) {
    return best_enemy(
        world, summon.post, range, [&attack](const Enemy& enemy) { return can_harm(attack, enemy); },
        [&summon](const Enemy& enemy) {
            constexpr double kTaken = 100;
            const bool taken = enemy.halted_by != EntityId{} && enemy.halted_by != summon.id;
            return distance_squared(summon.at, enemy.at) + (taken ? kTaken : 0);
        });
}

}  // namespace

void summon_allies(World& world, const Player& player, const pb::Spell& spell, const pb::SpellFigures& figures,
                   Point at) {
    const double health = std::max(1.0, figures.summon_health()) * level_factor(world.content(), player.mastery);
    const Point tile = centre(tile_at(at));
    for (std::uint32_t i = 0; i < figures.summons() && world.skeletons.size() < kMostSkeletons; ++i) {
        const Point place = figures.summons() > 1 ? tile + centre(kNeighbours[i % kNeighbours.size()]) * 0.3 : tile;
        world.skeletons.push_back({.id = world.new_id(),
                                   .totem = player.hero.id,
                                   .at = place,
                                   .health = health,
                                   .max_health = health,
                                   .until = world.tick + period_of(figures.lasts_seconds()),
                                   .spell = &spell,
                                   .post = place});
        world.report({.kind = pb::EVENT_KIND_SUMMONED,
                      .source = player.hero.id,
                      .target = world.skeletons.back().id,
                      .at = place,
                      .subject = spell.id()});
    }
    world.has_holders = true;
}

void run_summon(World& world, Skeleton& summon) {
    const pb::BuildingRules& building = world.content().building();
    const pb::SpellFigures& figures = summon_figures(world, summon);
    const bool hunts = figures.summon_range() > 0;
    const double reach = hunts ? building.skeleton_reach() : wide_reach(world);
    const Attack attack{
        .attacker = {.source = summon.totem},
        .from = summon.at,
        .damage = figures.summon_damage() * level_factor(world.content(), player_of(world, summon.totem)->mastery),
        .type = summon.spell->damage_type()};
    Enemy* prey = pick_prey(world, summon, attack, hunts ? figures.summon_range() : reach);
    summon.target = prey != nullptr ? prey->id : EntityId{};
    if (prey == nullptr || !within(summon.at, prey->at, reach)) {
        step_towards(summon.at, prey != nullptr ? prey->at : summon.post, building.skeleton_speed() / kTicksPerSecond);
        return;
    }
    if (world.tick < summon.ready_at || attack.damage == 0) return;
    summon.ready_at = world.tick + period_of(building.skeleton_blow_seconds());
    world.report({.kind = pb::EVENT_KIND_ATTACK, .source = summon.id, .target = prey->id, .damage_type = attack.type});
    if (hunts) {
        land(world, attack, prey, prey->at);
    } else {
        strike_area(world, attack, summon.at, reach);
    }
}

void hold_crowds(World& world) {
    for (const Player& player : world.players) {
        const pb::ArchmageFigures& body = hero_figures(*world.catalog, player.mastery);
        if (body.holds() == 0 || !player.hero.on_field() || !player.hero.walk.empty()) continue;
        hold_enemies(world, player.hero.id, player.hero.at, wide_reach(world), static_cast<int>(body.holds()));
    }
    if (!world.has_holders) return;
    for (const Skeleton& skeleton : world.skeletons) {
        if (skeleton.health <= 0) continue;
        if (skeleton.spell != nullptr) {
            const pb::SpellFigures& figures = summon_figures(world, skeleton);
            const double reach =
                figures.summon_range() > 0 ? world.content().building().skeleton_reach() : wide_reach(world);
            hold_enemies(world, skeleton.id, skeleton.at, reach, static_cast<int>(figures.summon_holds()));
        } else {
            const Stats& stats =
                world.work_of(*with_id(world.towers, skeleton.totem, skeleton.tower_hint)).figures.stats;
            hold_enemies(world, skeleton.id, skeleton.at, wide_reach(world), stats.count(pb::STAT_HOLDS));
        }
    }
}

}  // namespace leyline::arcanum
