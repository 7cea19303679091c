#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/odds.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

std::string_view dealt_next(const World& world) {
    if (world.miners_returned > 0) return kDealMiner;
    for (const pb::Map::Deal& deal : world.setting.map->deals()) {
        const bool applies = std::ranges::count(deal.waves(), static_cast<std::uint32_t>(round_of(world))) > 0;
        if (applies && world.dealt < deal.towers_size()) return deal.towers(world.dealt);
    }
    return kDealAny;
}

const TowerKind& roll_tower(World& world) {
    const RollOdds odds = roll_odds(world);
    const pb::Family& family = *odds.families[world.roll_random.below(odds.families.size())];
    auto roll = static_cast<int>(world.roll_random.below(100));
    int level = 1;
    for (; roll >= odds.level_percents[level - 1]; ++level) roll -= odds.level_percents[level - 1];
    return world.catalog->base_tower(family, level);
}

const TowerKind& gift_or_roll(World& world) {
    if (!std::exchange(world.standing.gift_due, false)) return roll_tower(world);
    return *world.catalog->tower(world.setting.opening->first_tower());
}

const TowerKind& miner_for(const World& world) { return world.catalog->miner(level_of(world).level); }

void erect(World& world, const TowerKind& kind, Hex hex, bool temporary) {
    const bool over_wall = std::erase_if(world.towers, [hex](const Tower& wall) { return wall.hex == hex; }) > 0;
    add_tower(world, kind, hex, temporary);
    if (over_wall) world.report({.kind = pb::EVENT_KIND_BUILT_OVER, .source = world.towers.back().id});
    world.report({.kind = pb::EVENT_KIND_PLACED, .source = world.towers.back().id});
    towers_moved(world);
}

}  // namespace

void add_tower(World& world, const TowerKind& kind, Hex hex, bool temporary) {
    const bool marked = temporary && kind.role == Role::Miner && keeps_left(world) > 0;
    world.towers.push_back({.id = world.new_id(), .kind = &kind, .hex = hex, .temporary = temporary, .marked = marked});
}

void towers_moved(World& world) {
    rewire(world);
    world.ground_route = find_ground_route(open_hexes(world), world.setting.waypoints).value();
    foresee_placement(world);
}

void foresee_placement(World& world) {
    const auto legal = [&world](const Deposit& ore) {
        return judge_placement(world, ore.hex, true) == pb::REFUSAL_NONE;
    };
    world.standing.miner_next = world.standing.phase == pb::PHASE_BUILD && dealt_next(world) == kDealMiner &&
                                std::ranges::any_of(world.deposits, legal);
}

void place_tower(World& world, Hex hex) {
    const TowerKind* kind = world.standing.miner_next ? &miner_for(world) : world.catalog->tower(dealt_next(world));
    if (kind == nullptr) kind = &gift_or_roll(world);
    if (world.miners_returned > 0) {
        --world.miners_returned;
    } else {
        ++world.dealt;
    }
    ++world.standing.placed;
    erect(world, *kind, hex, true);
    if (world.standing.placed >= placements_of(world.content(), world.setting)) advance_phase(world);
}

void place_debug_tower(World& world, Hex hex, pb::DebugTower tower) {
    world.standing.practice = true;
    if (tower == pb::DEBUG_TOWER_ATTACK) return erect(world, roll_tower(world), hex, false);
    erect(world, tower == pb::DEBUG_TOWER_MINER ? miner_for(world) : world.catalog->wall(), hex, false);
}

void place_spare_wall(World& world, Hex hex) {
    --world.standing.spare_walls;
    erect(world, world.catalog->wall(), hex, false);
}

void reroll_tower(World& world, Hex hex) {
    Tower& tower = world.towers[world.occupants[hex] - 1];
    --world.standing.rerolls;
    pay_ore(world, world.content().economy().reroll_ore());
    tower.kind = &roll_tower(world);
    world.report({.kind = pb::EVENT_KIND_REROLLED, .source = tower.id});
}

void downgrade_tower(World& world, Hex hex) {
    Tower& tower = world.towers[world.occupants[hex] - 1];
    tower.kind = &world.catalog->base_tower(*tower.kind->family, tower.kind->level - 1);
    world.report({.kind = pb::EVENT_KIND_DOWNGRADED, .source = tower.id});
}

void remove_tower(World& world, Hex hex) {
    const auto tower = world.towers.begin() + (world.occupants[hex] - 1);
    if (tower->temporary && tower->kind->role == Role::Miner) {
        --world.standing.placed;
        ++world.miners_returned;
    }
    world.report({.kind = pb::EVENT_KIND_REMOVED, .source = tower->id});
    world.towers.erase(tower);
    towers_moved(world);
}

}  // namespace leyline::tanabata
