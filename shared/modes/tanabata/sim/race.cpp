#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

void keep_the_best(World& world) {
    const auto claim = [](const Tower& tower) { return tower.temporary && !tower.marked ? tower.kind->level + 1 : 0; };
    for (int keeps = keeps_left(world); keeps > 0; --keeps) {
        const auto best = std::ranges::max_element(world.towers, {}, claim);
        if (best == world.towers.end() || claim(*best) == 0) return;
        best->marked = true;
    }
}

}  // namespace

FieldState field_state_of(const World& world) {
    const Standing& standing = world.standing;
    const bool between = standing.phase == pb::PHASE_BUILD || standing.phase == pb::PHASE_SELECTION;
    const auto wave = static_cast<std::uint32_t>(standing.wave);
    return {.fallen = world.over(),
            .score = std::max(0, world.score.health),
            .tiebreak = world.score.kills,
            .round = wave,
            .between_rounds = between,
            .ready = standing.phase == pb::PHASE_SELECTION && world.players.front().votes,
            .secrets_shown = between && world.dealt > 0 ? wave + 1 : wave,
            .secrets_past = wave};
}

void seed_race_rolls(World& world) {
    if (world.setting.race) world.roll_random = Random{derive_seed(world.seed, "rolls", world.standing.wave), "rolls"};
}

void keep_race_clock(World& world) {
    Standing& standing = world.standing;
    if (standing.wave_at == Ticks{} || world.tick < standing.wave_at) return;
    standing.wave_at = {};
    if (standing.phase == pb::PHASE_BUILD) advance_phase(world);
    if (standing.phase != pb::PHASE_SELECTION) return;
    if (!world.players.front().votes) keep_the_best(world);
    advance_phase(world);
}

}  // namespace leyline::tanabata
