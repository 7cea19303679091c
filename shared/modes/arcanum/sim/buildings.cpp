#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/sim/targeting.hpp"

namespace leyline::arcanum {
namespace {

void report_works(World& world, pb::EventKind kind, const auto& building, std::string_view subject, int gold = 0) {
    world.report({.kind = kind,
                  .target = building.id,
                  .at = centre(building.tile),
                  .amount = static_cast<double>(gold),
                  .subject = subject});
}

// Call it before the tower changes.
void invest(World& world, Tower& tower, std::uint32_t cost, bool is_new = false) {
    const auto price = static_cast<int>(cost);
    std::vector<Purchase>& purchases = world.work_of(tower).purchases;
    if (purchases.size() >= kMostPurchasesUndone) purchases.erase(purchases.begin());
    purchases.push_back({price, is_new ? 0 : tower.tier, tower.specialisation, tower.runes, tower.invested});
    world.players[tower.owner.value].gold -= price;
    tower.invested += price;
    tower.undo_gold = price;
}

void remove_tower(World& world, const Tower& tower) {
    show_tallies(world);
    Deeds& deeds = world.players[tower.owner.value].deeds;
    deeds.sold_damage += tower.damage;
    deeds.sold_kills += tower.kills;
    for (Skeleton& skeleton : world.skeletons) {
        if (skeleton.totem == tower.id) skeleton.health = 0;
    }
    bury_skeletons(world);
    erase_one(world.tower_work, world.work_of(tower));
    erase_one(world.towers, tower);
    refresh_towers(world);
}

void pay_back(World& world, pb::EventKind kind, const auto& building, std::string_view subject, int gold) {
    world.players[building.owner.value].gold += gold;
    report_works(world, kind, building, subject, gold);
}

void undo_for_tower(World& world, Tower& tower) {
    std::vector<Purchase>& purchases = world.work_of(tower).purchases;
    const Purchase last = purchases.back();
    purchases.pop_back();
    pay_back(world, pb::EVENT_KIND_UNDONE, tower, tower.kind->id(), last.price);
    if (last.tier == 0) return remove_tower(world, tower);
    tower.tier = last.tier;
    tower.specialisation = last.specialisation;
    tower.runes = last.runes;
    tower.invested = last.invested;
    tower.undo_gold = purchases.empty() ? std::nullopt : std::optional{purchases.back().price};
    refresh_towers(world);
}

}  // namespace

void add_tower(World& world, Seat owner, const pb::TowerKind& kind, Tile tile) {
    world.towers.push_back({.id = world.new_id(), .owner = owner, .kind = &kind, .tile = tile});
    world.tower_work.push_back({.raised_at = world.tick});
}

void remove_wall(World& world, const Wall& wall) {
    if (world.standing.stage != pb::STAGE_PREPARING) {
        world.rubble.push_back({world.new_id(), wall.tile, world.after(world.content().building().rubble_seconds())});
    }
    erase_one(world.walls, wall);
}

void build_tower(World& world, Seat seat, const pb::Command::Build& command) {
    add_tower(world, seat, *find_id(world.content().towers(), command.tower()), to_tile(command.tile()));
    Tower& tower = world.towers.back();
    invest(world, tower, tower.row().cost(), true);
    refresh_towers(world);
    report_works(world, pb::EVENT_KIND_BUILT, tower, tower.kind->id());
}

void build_wall(World& world, Seat seat, Tile tile) {
    const pb::BuildingRules& building = world.content().building();
    Player& player = world.players[seat.value];
    player.gold -= building.wall_cost();
    ++player.counts.walls_built;
    world.walls.push_back(
        {.id = world.new_id(), .owner = seat, .tile = tile, .health = building.wall_health(), .undoable = true});
    report_works(world, pb::EVENT_KIND_BUILT, world.walls.back(), {});
}

void upgrade_tower(World& world, Tower& tower) {
    invest(world, tower, upgrade_price(tower));
    ++tower.tier;
    refresh_towers(world);
    report_works(world, pb::EVENT_KIND_UPGRADED, tower, tower.kind->id());
}

void specialise_tower(World& world, const pb::Command::Specialise& command) {
    Tower& tower = *on_tile(world.towers, to_tile(command.tile()));
    const pb::Specialisation& chosen = *find_id(tower.kind->specialisations(), command.specialisation());
    invest(world, tower, chosen.tier().cost());
    tower.specialisation = &chosen;
    refresh_towers(world);
    report_works(world, pb::EVENT_KIND_SPECIALISED, tower, chosen.id());
}

void inscribe_rune(World& world, const pb::Command::Inscribe& command) {
    Tower& tower = *on_tile(world.towers, to_tile(command.tile()));
    const pb::Rune& rune = *find_id(world.content().runes(), command.rune());
    const std::uint32_t price = world.content().building().rune_cost();
    invest(world, tower, price);
    if (std::exchange(tower.runes[command.slot()], &rune) != nullptr) {
        // A rune that is destroyed no longer counts towards the refund, and the power won with it goes.
        tower.invested -= static_cast<int>(price);
        tower.kill_power = std::min(tower.kill_power, tower_figures(world, tower).stats[pb::STAT_KILL_POWER_LIMIT]);
    }
    refresh_towers(world);
    report_works(world, pb::EVENT_KIND_INSCRIBED, tower, rune.id());
}

void sell_building(World& world, Tile tile) {
    if (const Wall* wall = on_tile(world.walls, tile)) {
        pay_back(world, pb::EVENT_KIND_SOLD, *wall, {}, refund(world, *wall));
        return remove_wall(world, *wall);
    }
    const Tower& tower = *on_tile(world.towers, tile);
    pay_back(world, pb::EVENT_KIND_SOLD, tower, tower.kind->id(), refund(world, tower));
    remove_tower(world, tower);
}

void undo_purchase(World& world, Tile tile) {
    const Wall* wall = on_tile(world.walls, tile);
    if (wall == nullptr) return undo_for_tower(world, *on_tile(world.towers, tile));
    pay_back(world, pb::EVENT_KIND_UNDONE, *wall, {}, static_cast<int>(world.content().building().wall_cost()));
    int& built = world.players[wall->owner.value].counts.walls_built;
    built = std::max(0, built - 1);
    erase_one(world.walls, *wall);
}

void settle_purchases(World& world, const Tower& tower) {
    if (!tower.undo_gold) return;
    world.towers[&tower - world.towers.data()].undo_gold.reset();
    world.work_of(tower).purchases.clear();
    world.rebuilt = true;
}

}  // namespace leyline::arcanum
