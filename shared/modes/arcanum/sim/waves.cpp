#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

Affixes draw_affixes(const World& world, Random& random) {
    std::vector<const pb::Affix*> pool;
    for (const pb::Affix& affix : world.content().affixes()) pool.push_back(&affix);
    Affixes drawn{};
    for (std::size_t i = 0; i < world.setting.difficulty->affixes(); ++i) {
        const std::size_t pick = random.below(pool.size());
        drawn[i] = pool[pick];
        std::erase(pool, drawn[i]);
    }
    return drawn;
}

void open_gates(World& world) {
    for (const Tile gate : tiles_of(world.setting.field, Ground::Gate)) {
        world.setting.field[gate] = Ground::Road;
        world.report({.kind = pb::EVENT_KIND_GATE_OPENED, .at = centre(gate)});
    }
    reroute(world);
}

}  // namespace

bool wave_is_out(const World& world) {
    return world.spawning.empty() &&
           std::ranges::none_of(world.enemies, [](const Enemy& enemy) { return enemy.traits.kind->boss(); });
}

std::vector<WaveGroup> compose_wave(const World& world, int number) {
    Random random{world.seed, "affixes:" + std::to_string(number)};
    std::vector<WaveGroup> groups = wave_groups(world, number);
    for (WaveGroup& group : groups) {
        if (group.elite) group.affixes = draw_affixes(world, random);
    }
    return groups;
}

void stir_map(World& world) {
    // The sandbox sends its waves in any order.
    const std::uint32_t gate_wave = world.setting.map->gates_open_wave();
    const bool overdue = world.setting.sandbox && gate_wave > 0 && std::cmp_less_equal(gate_wave, world.standing.wave);
    if (overdue || gates_open_next(world)) open_gates(world);
    announce_events(world, world.standing.wave + 1);
}

void start_next_wave(World& world) {
    Standing& standing = world.standing;
    stir_map(world);
    if (standing.stage == pb::STAGE_PREPARING) {
        standing.endless = world.setting.versus();
        standing.stage = standing.endless ? pb::STAGE_ENDLESS : pb::STAGE_DEFENDING;
    }
    ++standing.wave;
    standing.next_wave_at = kNever;
    world.spawning = std::exchange(standing.next_wave, {});
    world.cursor = {};
    if (standing.wave != last_wave(world) || world.setting.versus())
        standing.next_wave = compose_wave(world, standing.wave + 1);
    for (Player& player : world.players) player.gold += player.presence.gone() ? 0 : player.income;

    OpenWave& wave = world.open_waves.emplace_back(OpenWave{.number = standing.wave, .party = standing.party});
    for (const WaveGroup& group : world.spawning) wave.left += group.count;
    defence::clear_votes(world, {pb::VOTE_ONWARD});
    for (Tower& tower : world.towers) tower.kill_power = 0;
    refresh_towers(world);
    world.report({.kind = pb::EVENT_KIND_WAVE_STARTED, .amount = static_cast<double>(standing.wave)});
}

void skip_to_wave(World& world, int number) {
    Standing& standing = world.standing;
    for (; standing.wave + 1 < number; ++standing.wave) {
        if (gates_open_next(world)) open_gates(world);
        shift_for_events(world, standing.wave + 1);
    }
    world.events.clear();
    standing.waves_cleared = standing.wave;
    standing.next_wave = compose_wave(world, number);
}

void run_waves(World& world) {
    Standing& standing = world.standing;
    if (standing.next_wave.empty()) return;
    if (standing.next_wave_at != kNever) {
        if (world.tick >= standing.next_wave_at) start_next_wave(world);
    } else if (standing.stage != pb::STAGE_PREPARING && !world.setting.versus() && wave_is_out(world)) {
        standing.next_wave_at =
            world.after(world.content().pacing().countdown_seconds() * world.setting.terms.countdown);
    }
}

void spawn_enemies(World& world) {
    if (world.setting.map->has_siege()) return top_up_siege(world);
    defence::SpawnCursor& cursor = world.cursor;
    while (!world.spawning.empty() && cursor.next_at <= world.tick && world.enemies.size() < kMostEnemies) {
        const WaveGroup& group = world.spawning[cursor.group];
        add_enemy(world,
                  {.kind = group.enemy, .wave = world.standing.wave, .elite = group.elite, .affixes = group.affixes},
                  next_spawn_route(world, group.gate), 0);
        cursor.next_at = world.tick;
        cursor.advance({.count = group.count,
                        .gap = nearest_ticks(group.pattern->gap_seconds()),
                        .pack = static_cast<int>(group.pattern->pack()),
                        .pack_gap = nearest_ticks(group.pattern->pack_gap_seconds()),
                        .rest = nearest_ticks(world.content().pacing().group_gap_seconds())});
        if (std::cmp_equal(cursor.group, world.spawning.size())) world.spawning.clear();
    }
}

Enemy& add_enemy(World& world, EnemyTraits traits, std::uint32_t route, defence::Progress progress) {
    const OpenWave* wave = open_wave(world, traits.wave);
    const int party = wave != nullptr ? wave->party : world.standing.party;
    const double health = enemy_max_health(world, *traits.kind, traits.wave, traits.elite, party) *
                          (traits.risen ? world.combat_rules().risen_health() : 1);
    traits.max_health = static_cast<int>(std::ceil(health));
    // Enemies are most of a match's memory, so their list grows by less than the usual double.
    const std::size_t count = world.enemies.size();
    if (count == world.enemies.capacity()) world.enemies.reserve(count + count / 4 + 8);
    Enemy& enemy = world.enemies.emplace_back(
        Enemy{.id = world.new_id(), .health = health, .anchor = {.route = route}, .traits = traits});
    enemy.max_health = health;
    enemy.chosen = (progress + defence::kStep / 2) / defence::kStep;
    enemy.quirks.barrier = barrier_of(world, *traits.kind);
    take_form(world, enemy);
    enemy.ability_wait = nearest_ticks(traits.kind->ability().every_seconds()).count();
    place(world, enemy, progress);
    return enemy;
}

OpenWave* open_wave(World& world, int number) {
    const auto found = std::ranges::lower_bound(world.open_waves, number, {}, &OpenWave::number);
    return found != world.open_waves.end() && found->number == number ? &*found : nullptr;
}

}  // namespace leyline::arcanum
