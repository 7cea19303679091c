#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

void clear_wave(World& world, int number) {
    const double gold = clearing_gold(world.content(), number) * world.setting.terms.income;
    ++world.standing.waves_cleared;
    pay(world, gold);
    world.report({.kind = pb::EVENT_KIND_WAVE_CLEARED, .amount = static_cast<double>(number)});
    world.report({.kind = pb::EVENT_KIND_GOLD, .amount = gold});
    const int xp = wave_xp(world.content(), *world.setting.map, number);
    for (Player& player : world.players) gain_xp(world, player, xp);
    if (world.standing.endless) reward_endless_wave(world);
    reward_feats(world);
}

void win(World& world) {
    Standing& standing = world.standing;
    standing.stage = pb::STAGE_VICTORY;
    standing.stars = stars_for(world.content(), standing.citadel);
    world.report({.kind = pb::EVENT_KIND_VICTORY, .amount = static_cast<double>(standing.stars)});
    show_tallies(world);
    reward_victory(world);
    reward_feats(world);
}

}  // namespace

double purse_share(const World& world) {
    return world.content().party().gold(world.standing.party - 1) / world.standing.party;
}

void pay(World& world, double gold) {
    for (Player& player : world.players) {
        if (!player.presence.gone()) player.gold += gold * purse_share(world);
    }
}

void run_economy(World& world) {
    if (world.setting.sandbox) return top_up_sandbox(world);
    for (const OpenWave& wave : world.open_waves) {
        if (wave.left == 0) clear_wave(world, wave.number);
    }
    std::erase_if(world.open_waves, [](const OpenWave& wave) { return wave.left == 0; });

    Standing& standing = world.standing;
    if (standing.citadel == 0) {
        standing.stage = pb::STAGE_OVER;
        show_tallies(world);
        world.report({.kind = pb::EVENT_KIND_DEFEAT});
    } else if (standing.stage == pb::STAGE_DEFENDING && standing.waves_cleared == standing.wave &&
               standing.wave == last_wave(world)) {
        win(world);
    }
}

}  // namespace leyline::arcanum
