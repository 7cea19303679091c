#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

// Nothing survives even this many doublings.
constexpr int kMostDoublings = 30;

EntityId victim_of(const World& world, const Enemy& enemy) {
    if (enemy.halted_by != EntityId{}) return enemy.halted_by;
    for (const Player& player : world.players) {
        const Hero& hero = player.hero;
        if (hero.on_field() && within(enemy.at, hero.at, world.combat_rules().blow_reach())) return hero.id;
    }
    return {};
}

void strike_blow(World& world, Enemy& enemy) {
    const EntityId victim = victim_of(world, enemy);
    const pb::EnemyKind& kind = *enemy.traits.kind;
    if (victim == EntityId{} || kind.blow() == 0 || enemy.afflictions.burrowed()) return;
    const pb::Content& content = world.content();
    const int doublings = std::min(kMostDoublings, enemy.halted_for / period_of(content.combat().fury_seconds()));
    const double blow = blow_of(world, enemy.traits) * (1 << doublings) *
                        (with_id(world.walls, victim) != nullptr ? 1 + kind.wall_blow_bonus() : 1) *
                        (player_of(world, victim) != nullptr ? 1 + kind.hero_blow_bonus() : 1);
    enemy.blow_wait = period_of(content.combat().blow_seconds()).count();
    enemy.changed();
    hurt_ally(world, victim, blow, enemy.id);
}

// An ability's user, copied because raising moves the enemies in memory.
struct Caster {
    EntityId id;
    Point at;
    int wave = 0;
    std::uint32_t route = 0;
    defence::Progress progress = 0;
};

void raise_enemy(World& world, const Caster& caster, const pb::EnemyKind& kind, std::uint32_t route,
                 defence::Progress progress, bool brood = false) {
    if (world.enemies.size() >= kMostEnemies) return;
    const Enemy& risen =
        add_enemy(world, {.kind = &kind, .wave = caster.wave, .risen = !brood, .brood = brood}, route, progress);
    if (OpenWave* wave = open_wave(world, caster.wave)) ++wave->left;
    world.report({.kind = brood ? pb::EVENT_KIND_BROOD : pb::EVENT_KIND_RAISE,
                  .source = caster.id,
                  .target = risen.id,
                  .subject = kind.id()});
}

bool raise_corpses(World& world, const Caster& caster, const pb::Ability& ability) {
    for (std::uint32_t raised = 0; raised < ability.count(); ++raised) {
        const Corpse* corpse =
            nearest_corpse(world, caster.at, ability.range(), [](const Corpse& each) { return !each.cursed; });
        if (corpse == nullptr) return raised > 0;
        raise_enemy(world, caster, *corpse->kind, corpse->route, corpse->progress);
        erase_one(world.corpses, *corpse);
    }
    return true;
}

void warn(World& world, const Caster& caster, const pb::Ability& ability, pb::ZoneKind kind, Point at, double damage) {
    if (world.threats.size() >= kMostThreats) return;
    const EntityId id = world.new_id();
    world.threats.push_back({id, damage, ability.mana(), period_of(ability.lasts_seconds())});
    world.zones.push_back({.id = id,
                           .kind = kind,
                           .source = caster.id,
                           .at = snapped(at),
                           .radius = ability.radius(),
                           .begins = world.tick,
                           .ends = world.after(ability.warning_seconds())});
}

void mark_nearest_ally(World& world, const Caster& caster, const pb::Ability& ability) {
    if (world.threats.size() >= kMostThreats) return;
    std::optional<Point> mark;
    EntityId marked;
    const auto consider = [&](EntityId id, Point at) {
        const auto rank = [&caster](Point place, EntityId who) {
            return std::pair{distance_squared(caster.at, place), who};
        };
        if (!within(caster.at, at, ability.range()) || (mark && rank(*mark, marked) < rank(at, id))) return;
        mark = at;
        marked = id;
    };
    for (const Wall& wall : world.walls) consider(wall.id, centre(wall.tile));
    for (const Skeleton& skeleton : world.skeletons) consider(skeleton.id, skeleton.at);
    for (const Player& player : world.players) {
        if (player.hero.on_field()) consider(player.hero.id, player.hero.at);
    }
    if (!mark) return;
    warn(world, caster, ability, pb::ZONE_KIND_BREATH, *mark,
         ability.damage() * wave_factor(world.content(), caster.wave));
}

void mark_richest_towers(World& world, const Caster& caster, const pb::Ability& ability) {
    const auto richer = [](const Tower& a, const Tower& b) {
        return a.invested != b.invested ? a.invested > b.invested : a.id < b.id;
    };
    const Tower* previous = nullptr;
    for (std::uint32_t marks = 0; marks < ability.count() && world.threats.size() < kMostThreats; ++marks) {
        const Tower* next = nullptr;
        for (const Tower& tower : world.towers) {
            if (!within(caster.at, centre(tower.tile), ability.range())) continue;
            if ((previous == nullptr || richer(*previous, tower)) && (next == nullptr || richer(tower, *next))) {
                next = &tower;
            }
        }
        if (next == nullptr) return;
        warn(world, caster, ability, pb::ZONE_KIND_SEAL, centre(next->tile), 0);
        previous = next;
    }
}

// False if it should be tried again as soon as possible.
bool use_ability(World& world, Enemy& enemy, const pb::Ability& ability) {
    const Caster caster{enemy.id, enemy.at, enemy.traits.wave, enemy.anchor.route, enemy.progress};
    switch (ability.kind()) {
        case pb::ABILITY_KIND_RAISE: return raise_corpses(world, caster, ability);
        case pb::ABILITY_KIND_BREATH: mark_nearest_ally(world, caster, ability); break;
        case pb::ABILITY_KIND_SEAL: mark_richest_towers(world, caster, ability); break;
        case pb::ABILITY_KIND_RING:
            warn(world, caster, ability, pb::ZONE_KIND_RING, caster.at, ability.damage());
            break;
        case pb::ABILITY_KIND_SUMMON:
        case pb::ABILITY_KIND_BROOD:
            for (std::uint32_t i = 0; i < ability.count() && world.enemies.size() < kMostEnemies; ++i) {
                raise_enemy(world, caster, *find_id(world.content().enemies(), ability.enemy()), caster.route,
                            caster.progress, ability.kind() == pb::ABILITY_KIND_BROOD);
            }
            break;
        default: return use_quick_ability(world, enemy, ability);
    }
    return true;
}

// Each searches all the corpses, so a crowd of raisers takes turns: kMostRaisers of them in each tick.
class RaisersQueue {
public:
    bool lets_in(const World& world) {
        if (turns_ == 0) {
            const auto raises = [](const Enemy& enemy) {
                return enemy.form.ability != nullptr && enemy.form.ability->kind() == pb::ABILITY_KIND_RAISE;
            };
            turns_ = (static_cast<int>(std::ranges::count_if(world.enemies, raises)) + kMostRaisers - 1) / kMostRaisers;
        }
        return asked_++ % turns_ == world.tick.count() % turns_;
    }

private:
    int turns_ = 0;
    int asked_ = 0;
};

void blast(World& world, const Zone& zone, const Threat& threat) {
    // From the back, since a wall that falls is removed.
    for (std::size_t i = zone.kind == pb::ZONE_KIND_BREATH ? world.walls.size() : 0; i-- > 0;) {
        const Wall& wall = world.walls[i];
        if (within(zone.at, centre(wall.tile), zone.radius)) hurt_ally(world, wall.id, threat.damage, zone.source);
    }
    for (const Skeleton& skeleton : world.skeletons) {
        if (within(zone.at, skeleton.at, zone.radius)) hurt_ally(world, skeleton.id, threat.damage, zone.source);
    }
    for (Player& player : world.players) {
        if (!player.hero.on_field() || !within(zone.at, player.hero.at, zone.radius)) continue;
        gain_mana(world, player, -threat.mana);
        hurt_ally(world, player.hero.id, threat.damage, zone.source);
    }
}

void fulfil(World& world, const Zone& zone, const Threat& threat) {
    Event strike{.kind = pb::EVENT_KIND_SEAL, .source = zone.source, .at = zone.at, .radius = zone.radius};
    if (zone.kind != pb::ZONE_KIND_SEAL) {
        strike.kind = zone.kind == pb::ZONE_KIND_RING ? pb::EVENT_KIND_RING : pb::EVENT_KIND_BREATH;
        blast(world, zone, threat);
    } else if (Tower* tower = on_tile(world.towers, tile_at(zone.at))) {
        tower->sealed_until = world.tick + threat.lasts;
        refresh_towers(world);
    }
    world.report(strike);
}

void run_threats(World& world) {
    for (const Threat& threat : world.threats) {
        const Zone* zone = with_id(world.zones, threat.id);
        if (zone == nullptr || world.tick < zone->ends) continue;
        fulfil(world, *zone, threat);
        erase_one(world.zones, *zone);
    }
    std::erase_if(world.threats, [&world](const Threat& threat) { return with_id(world.zones, threat.id) == nullptr; });
}

}  // namespace

void take_form(World& world, Enemy& enemy) {
    enemy.form = form_of(world, enemy.traits);
    enemy.regenerates = enemy.traits.kind->regeneration() > 0;
    world.has_restless |= enemy.form.restless;
}

void run_enemies(World& world) {
    const double warp = warp_rate(world);
    const double shocked = warp * world.combat_rules().shock_rate();
    // Most enemies have nobody to strike, and a box around the heroes rules them out cheaply.
    const double reach = world.combat_rules().blow_reach() + 1;
    Point low{kLargestMap.width + reach, kLargestMap.height + reach};
    Point high{-reach, -reach};
    for (const Player& player : world.players) {
        low = {std::min(low.x, player.hero.at.x - reach), std::min(low.y, player.hero.at.y - reach)};
        high = {std::max(high.x, player.hero.at.x + reach), std::max(high.y, player.hero.at.y + reach)};
    }
    RaisersQueue raisers;
    // Those raised in this tick first act in the next.
    for (std::size_t i = 0, count = world.enemies.size(); i < count; ++i) {
        Enemy& enemy = world.enemies[i];
        const double outside =
            std::max({low.x - enemy.at.x, enemy.at.x - high.x, low.y - enemy.at.y, enemy.at.y - high.y});
        if (outside > 0 && enemy.only_walks()) [[likely]]
            continue;
        if (!enemy.alive() || enemy.afflictions.helpless()) continue;
        const double rate = enemy.afflictions.shocked() ? shocked : warp;
        enemy.blow_wait = std::max(0.0, enemy.blow_wait - rate);
        if (enemy.blow_wait == 0) strike_blow(world, enemy);

        const pb::Ability* ability = enemy.form.ability;
        if (ability == nullptr) continue;
        enemy.ability_wait = std::max(0.0, enemy.ability_wait - rate);
        if (enemy.ability_wait > 0 || (ability->kind() == pb::ABILITY_KIND_RAISE && !raisers.lets_in(world))) continue;
        if (use_ability(world, enemy, *ability)) {
            world.enemies[i].ability_wait = period_of(ability->every_seconds()).count();
        }
    }
    run_threats(world);
    if (world.towers_stale) refresh_towers(world);
}

}  // namespace leyline::arcanum
