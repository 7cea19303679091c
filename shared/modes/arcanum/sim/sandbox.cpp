#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

constexpr double kSandboxGold = 99'999;

void queue_group(World& world, const WaveGroup& group) {
    if (world.spawning.empty()) world.cursor = {};
    if (std::ssize(world.spawning) < kLongestList) world.spawning.push_back(group);
}

}  // namespace

void begin_sandbox(World& world) {
    world.standing.stage = pb::STAGE_DEFENDING;
    world.standing.wave = 1;
    world.standing.practice = true;
}

void top_up_sandbox(World& world) {
    for (Player& player : world.players) {
        player.gold = kSandboxGold;
        player.mana = hero_figures(*world.catalog, player.mastery).mana_limit();
    }
}

void send_enemies(World& world, const pb::Command::SendEnemies& command) {
    // Valid content has a pattern, since its common table has a group.
    queue_group(world, {.enemy = find_id(world.content().enemies(), command.enemy()),
                        .count = static_cast<int>(command.count()),
                        .elite = command.elite(),
                        .pattern = &world.content().patterns(0)});
}

void send_wave(World& world, int number) {
    world.standing.wave = number - 1;
    stir_map(world);
    world.standing.wave = number;
    for (const WaveGroup& group : compose_wave(world, number)) queue_group(world, group);
    world.report({.kind = pb::EVENT_KIND_WAVE_STARTED, .amount = static_cast<double>(number)});
}

}  // namespace leyline::arcanum
