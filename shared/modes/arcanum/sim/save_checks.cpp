#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/view/transcribe.hpp"

namespace leyline::arcanum {
namespace {

// Far above what play or content can reach, and low enough that no sum of ticks or product of figures overflows.
constexpr double kGreatestSavedFigure = 1e30;
constexpr double kGreatestSavedStat = 1e6;
constexpr int kLatestWave = 1'000'000;
constexpr int kLargestSavedWave = 1'000'000;

bool is_amount(std::same_as<double> auto... figures) {
    return ((figures >= 0 && figures <= kGreatestSavedFigure) && ...);
}

template <typename Things>
void check_ids(const World& world, const Things& things) {
    EntityId last;
    for (const auto& thing : things) {
        require_sound(std::exchange(last, thing.id) < thing.id && thing.id <= world.last_id, "an order of ids");
    }
}

void check_attack(const Attack& attack) {
    require_sound(is_amount(attack.damage, attack.dealer.bounty, attack.dealer.penetration) && attack.tier <= kTiers,
                  "an attack");
    for (int number = 0; number < pb::Stat_ARRAYSIZE; ++number) {
        const double value = attack.stats[static_cast<pb::Stat>(number)];
        require_sound(value >= 0 && (value <= kGreatestSavedStat || number == pb::STAT_BURN_PER_TIER), "an attack");
    }
}

void check_saved_enemy(const World& world, const Enemy& enemy) {
    const Afflictions& all = enemy.afflictions;
    check_enemy(world, enemy.traits, enemy.anchor.route);
    require_sound(is_amount(enemy.max_health) && enemy.health <= enemy.max_health, "an enemy's health");
    require_sound(enemy.traits.wave <= kLatestWave, "an enemy's wave");
    require_sound(enemy.anchor.speed <= combat::kStep && enemy.anchor.tick <= world.tick, "an enemy's motion");
    require_sound(is_amount(enemy.blow_wait, enemy.ability_wait, enemy.killer.bounty), "an enemy's timers");
    require_sound(
        std::cmp_less_equal(all.chill, kMostChill) &&
            is_amount(all.curse.strength, all.fracture.strength, all.burn.effect.strength, all.burn.dealer.bounty,
                      all.hex.effect.strength, all.hex.burst, all.hex.burst_limit, all.hex.dealer.bounty),
        "an enemy's afflictions");
}

void check_players(const World& world) {
    const auto gone = std::ranges::count_if(world.players, [](const Player& each) { return each.presence.gone(); });
    require_sound(world.setting.players <= kMostPlayers && std::ssize(world.players) <= world.setting.players &&
                      world.standing.party == world.setting.players - gone,
                  "the party");
    for (const Player& player : world.players) {
        check_mastery(world.content(), player.mastery);
        require_sound(player.presence.speed >= 1 && player.presence.speed <= kTopSpeed, "a speed");
        require_sound(is_amount(player.gold, player.mana, player.hero.health), "a player's gold, mana or health");
    }
    require_sound(world.paused_at_ms >= 0 && world.paused_at_ms < 1e18, "the start of a pause");
}

void check_waves(const World& world) {
    require_sound(world.standing.wave <= kLatestWave && world.standing.stars <= 3, "the standing");
    require_sound(world.spawning.empty() || std::cmp_less(world.cursor.group, world.spawning.size()), "the wave");
    for (const std::vector<WaveGroup>* groups : {&world.spawning, &world.standing.next_wave}) {
        std::int64_t size = 0;
        for (const WaveGroup& group : *groups) size += group.count;
        require_sound(size <= kLargestSavedWave, "the size of a wave");
    }
    for (const OpenWave& wave : world.open_waves) {
        require_sound(wave.party >= 1 && wave.party <= kMostPlayers && wave.number <= kLatestWave, "a wave");
    }
}

void check_buildings(const World& world) {
    require_sound(world.tower_work.size() == world.towers.size() && world.towers.size() <= Field::kSize,
                  "the number of towers");
    require_sound(world.walls.size() <= Field::kSize && world.forks.size() <= Field::kSize, "the number of walls");
    for (const Tower& tower : world.towers) {
        require_sound(
            std::cmp_less(tower.owner.value, world.setting.players) && is_amount(tower.kill_power, tower.spell_power),
            "a tower");
    }
    for (const Skeleton& skeleton : world.skeletons) {
        require_sound(with_id(world.towers, skeleton.totem) != nullptr, "a skeleton's Totem");
    }
}

}  // namespace

void check_world(const World& world) {
    check_board(world);
    check_ids(world, world.towers);
    check_ids(world, world.walls);
    check_ids(world, world.rubble);
    check_ids(world, world.corpses);
    check_ids(world, world.zones);
    check_ids(world, world.enemies);
    check_ids(world, world.skeletons);
    check_ids(world, world.storms);
    check_ids(world, world.threats);
    check_players(world);
    check_waves(world);
    check_buildings(world);
    for (const Enemy& enemy : world.enemies) check_saved_enemy(world, enemy);
    for (const Shot& shot : world.shots) check_attack(shot.attack);
    for (const Echo& echo : world.echoes) check_attack(echo.attack);
    for (const Storm& storm : world.storms) {
        require_sound(with_id(world.zones, storm.id) != nullptr && storm.period > Ticks{}, "a storm");
        check_attack(storm.attack);
    }
    for (const Threat& threat : world.threats) require_sound(is_amount(threat.damage, threat.mana), "a threat");
    for (const combat::TimedEffect& warp : world.warps) require_sound(warp.strength >= 0, "a Time Warp");
}

}  // namespace leyline::arcanum
