#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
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

const pb::Family& roll_family(World& world) {
    const pb::Content& content = world.content();
    const auto pick = [&world](const auto& list) -> const auto& {
        return list[static_cast<int>(world.roll_random.below(list.size()))];
    };
    if (round_of(world) == 1) return *find_id(content.families(), pick(content.rounds().opening_families()));
    return pick(content.families());
}

const TowerKind& roll_tower(World& world) {
    const pb::Family& family = roll_family(world);
    const auto& table = world.content().rounds().odds();
    const auto& odds = table[std::min(level_of(world).level, table.size()) - 1].by_tower_level();
    int level = 1;
    for (std::size_t roll = world.roll_random.below(100); roll >= odds[level - 1]; ++level) roll -= odds[level - 1];
    const auto top = static_cast<int>(world.setting.map->top_tower_level());
    return world.catalog->base_tower(family, top > 0 ? std::min(level, top) : level);
}

const TowerKind& miner_for(const World& world) { return world.catalog->miner(level_of(world).level); }

void erect(World& world, const TowerKind& kind, Hex hex, bool temporary) {
    add_tower(world, kind, hex, temporary);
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
    const auto legal = [&world](const Deposit& ore) { return judge_site(world, ore.hex, true) == pb::REFUSAL_NONE; };
    world.standing.miner_next = world.standing.phase == pb::PHASE_BUILD && dealt_next(world) == kDealMiner &&
                                std::ranges::any_of(world.deposits, legal);
}

void place_tower(World& world, Hex hex) {
    const TowerKind* kind = world.standing.miner_next ? &miner_for(world) : world.catalog->tower(dealt_next(world));
    if (kind == nullptr) kind = &roll_tower(world);
    if (world.miners_returned > 0) {
        --world.miners_returned;
    } else {
        ++world.dealt;
    }
    ++world.standing.placed;
    erect(world, *kind, hex, true);
    if (std::cmp_greater_equal(world.standing.placed, world.content().rounds().placements())) advance_phase(world);
}

void place_debug_tower(World& world, Hex hex, pb::DebugTower tower) {
    world.standing.practice = true;
    if (tower == pb::DEBUG_TOWER_ATTACK) return erect(world, roll_tower(world), hex, false);
    erect(world, tower == pb::DEBUG_TOWER_MINER ? miner_for(world) : world.catalog->wall(), hex, false);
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
