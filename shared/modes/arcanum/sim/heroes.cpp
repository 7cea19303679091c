#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

const pb::ArchmageFigures& body_of(const World& world, const Player& player) {
    return hero_figures(*world.catalog, player.mastery);
}

void walk(Hero& hero, double stride) {
    while (!hero.walk.empty()) {
        const double leg = distance(hero.at, hero.walk.back());
        if (!step_towards(hero.at, hero.walk.back(), stride)) return;
        stride = std::max(0.0, stride - leg);
        hero.walk.pop_back();
    }
}

void attack_as_hero(World& world, Player& player) {
    const pb::ArchmageFigures& body = body_of(world, player);
    Hero& hero = player.hero;
    const bool melee = world.catalog->hero(player.mastery.hero).kind->melee();
    Enemy* target = pick_target(world, hero.at, body.bolt_range(), pb::TARGETING_FIRST, [melee](const Enemy& enemy) {
        return enemy.targetable() && (!melee || enemy.grounded());
    });
    if (target == nullptr) return;
    Attack attack{.attacker = {.source = hero.id},
                  .from = hero.at,
                  .damage = body.bolt_damage() * level_factor(world.content(), player.mastery),
                  .type = melee ? pb::DAMAGE_TYPE_PHYSICAL : pb::DAMAGE_TYPE_ARCANE};
    attack.stats.set(pb::STAT_HITS_FLYERS, melee ? 0 : 1);
    attack.stats.set(pb::STAT_SPLASH, body.cleave());
    hero.ready_at = world.tick + period_of(body.bolt_seconds());
    world.report({.kind = pb::EVENT_KIND_ATTACK, .source = hero.id, .target = target->id, .damage_type = attack.type});
    if (melee) {
        land(world, attack, target, target->at);
    } else {
        world.shots.push_back({target->id, hero.at, target->at, attack});
    }
}

double mana_per_second(const World& world, const Player& player) {
    const pb::FieldRules& field = world.content().field();
    const pb::ArchmageFigures& body = body_of(world, player);
    const Hero& hero = player.hero;
    const bool on_ley = hero.on_field() && hero.walk.empty() && is_ley(world.setting.field[tile_on_map(hero.at)]);
    double flow = body.mana_per_second() + (on_ley ? body.ley_mana_per_second() : 0) +
                  std::min(field.attuned_mana_limit(), field.mana_per_attuned_tower() * player.attuned_towers);
    for (const HeldBoon& held : world.setting.boons) {
        if (std::cmp_equal(held.seat.value, &player - world.players.data())) flow += held.boon->mana_per_second();
    }
    return flow * world.setting.terms.mana;
}

}  // namespace

Point citadel_of(const World& world) {
    const Field& field = world.setting.field;
    return centre(field.tile(static_cast<int>(std::ranges::find(field.cells, Ground::Citadel) - field.cells.begin())));
}

void send_hero(World& world, Hero& hero, Point to) { find_walk(world.setting.field, tile_at(hero.at), to, hero.walk); }

void move_heroes(World& world) {
    for (Player& player : world.players) {
        if (!player.hero.away) walk(player.hero, body_of(world, player).speed() / kTicksPerSecond);
    }
}

void run_heroes(World& world) {
    for (Player& player : world.players) {
        Hero& hero = player.hero;
        if (hero.pending_cast && !hero.away) {
            try_pending_cast(world, player);
            if (!hero.pending_cast) hero.walk.clear();
            if (hero.walk.empty()) hero.pending_cast.reset();
        }
        if (hero.on_field() && hero.walk.empty() && hero.ready_at <= world.tick) attack_as_hero(world, player);
    }
}

void gain_mana(World& world, Player& player, double mana) {
    player.mana = std::clamp(player.mana + mana, 0.0, body_of(world, player).mana_limit());
}

void gain_xp(World& world, Player& player, int xp) {
    const int old_level = level_of(world.content(), player.mastery);
    const double old_health = hero_max_health(*world.catalog, player.mastery);
    player.mastery.xp += xp;
    const int level = level_of(world.content(), player.mastery);
    if (level == old_level) return;
    if (!player.hero.slain()) player.hero.health += hero_max_health(*world.catalog, player.mastery) - old_health;
    world.report({.kind = pb::EVENT_KIND_LEVEL_GAINED, .target = player.hero.id, .amount = static_cast<double>(level)});
}

void restore_heroes(World& world) {
    for (Player& player : world.players) {
        Hero& hero = player.hero;
        const double whole = hero_max_health(*world.catalog, player.mastery);
        if (defence::lapse(hero.returns_at, world.tick)) {
            hero.at = citadel_of(world);
            hero.health = whole;
            world.report({.kind = pb::EVENT_KIND_HERO_RETURNED, .target = hero.id, .at = hero.at});
        } else if (!hero.slain() && hero.rested_at < world.tick) {
            hero.health =
                std::min(whole, hero.health + whole * body_of(world, player).regeneration() / kTicksPerSecond);
        }
        if (world.standing.stage != pb::STAGE_PREPARING) {
            gain_mana(world, player, mana_per_second(world, player) / kTicksPerSecond);
        }
    }
}

}  // namespace leyline::arcanum
