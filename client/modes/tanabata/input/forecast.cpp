#include "client/modes/tanabata/input/forecast.hpp"

#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata::front {
namespace {

void foresee_placement(Forecast& result, const Board& board, Hex hex, pb::DebugTower what) {
    const Catalog& catalog = *board.catalog;
    result.rolled = what == pb::DEBUG_TOWER_ATTACK;
    const TowerKind& kind = result.rolled                   ? catalog.base_tower(board.content().families(0), 1)
                            : what == pb::DEBUG_TOWER_MINER ? catalog.miner(level_of(board).level)
                                                            : catalog.wall();
    result.newcomer = {
        .id = EntityId{std::numeric_limits<std::uint32_t>::max()}, .kind = &kind, .hex = hex, .temporary = true};
    result.over_wall = std::erase_if(result.after->towers, [hex](const Tower& old) { return old.hex == hex; }) > 0;
    result.after->towers.push_back(*result.newcomer);
    if (!result.over_wall) result.after->ground_route = route_with_tower(board, hex).value_or(board.ground_route);
}

bool can_fight(const Board& board) {
    return std::ranges::any_of(board.towers, [&](const Tower& tower) {
        return tower.kind->spec.attack() != pb::ATTACK_TYPE_NONE && powered(board, tower);
    });
}

}  // namespace

Forecast forecast(const Board& board, Seat seat, const pb::Command& command) {
    Forecast result{.refusal = judge(board, seat, command)};
    if (result.refusal != pb::REFUSAL_NONE) return result;
    Board& after = result.after.emplace(board);
    if (command.has_place()) {
        foresee_placement(result, board, to_hex(command.place()),
                          board.standing.miner_next ? pb::DEBUG_TOWER_MINER : pb::DEBUG_TOWER_ATTACK);
    } else if (command.has_place_wall()) {
        foresee_placement(result, board, to_hex(command.place_wall()), pb::DEBUG_TOWER_WALL);
    } else if (command.has_debug_place()) {
        foresee_placement(result, board, to_hex(command.debug_place().hex()), command.debug_place().tower());
    } else if (command.has_remove()) {
        std::erase_if(after.towers, [&](const Tower& tower) { return tower.hex == to_hex(command.remove()); });
        after.ground_route = route_without_tower(board, to_hex(command.remove()));
    } else if (command.has_craft()) {
        const std::vector<Hex> group = to_hexes(command.craft().ingredients());
        craft(after, *recipe_for(board, command.craft().result(), group), group);
        result.newcomer = *after.tower_at(group.front());
    } else if (board.standing.phase == pb::PHASE_SELECTION) {
        after = after_selection(board);
    }
    rewire(after);
    for (const Tower& tower : after.towers) {
        const Tower* before = board.tower_at(tower.hex);
        if (tower.kind->role != Role::Attack || before == nullptr) continue;
        if (powered(board, *before) && !powered(after, tower)) result.losing_power.push_back(tower.hex);
    }
    return result;
}

WaveForecast forecast_wave(const Board& board, Seat seat) {
    if (board.standing.phase != pb::PHASE_SELECTION) return {};
    const Forecast start = forecast(board, seat, advance_command(board));
    return {start.losing_power, start.after && !can_fight(*start.after)};
}

bool out_of_reach(const Board& board, const Tower& tower) {
    if (tower.kind->spec.attack() == pb::ATTACK_TYPE_NONE) return false;
    const int range = tower_figures(board, tower).range;
    return std::ranges::none_of(board.ground_route.hexes,
                                [&](Hex hex) { return steps_between(hex, tower.hex) <= range; });
}

int silent_towers(const View& view) {
    return static_cast<int>(std::ranges::count_if(view.towers, [&](const Tower& tower) {
        return tower.kind->role == Role::Attack && !is_spare_ingredient(view, tower) &&
               (view.silence(tower) != Silence::None || out_of_reach(view, tower));
    }));
}

std::vector<Hex> swapped_in(const Board& board, std::vector<Hex> group, const Tower& tower) {
    const auto twin = std::ranges::find(group, tower.kind, [&](Hex hex) { return board.tower_at(hex)->kind; });
    if (twin == group.end()) return group;
    group.erase(twin);
    group.push_back(tower.hex);
    return group;
}

std::vector<Hex> led_by(std::vector<Hex> group, Hex result) {
    std::ranges::stable_partition(group, [&](Hex hex) { return hex == result; });
    return group;
}

}  // namespace leyline::tanabata::front
