#include <ranges>

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/state/checks.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kMostUndoSteps = 32;

pb::UndoKind next_undo_of(const World& world) {
    return world.undo_steps.empty() ? pb::UNDO_KIND_NONE : world.undo_steps.back().kind;
}

// Towers are known by their hexes: one that comes back takes a new id, since viewers expect ids only to grow.
void put_towers_back(Board& board, const UndoStep& step, EntityId& last_id) {
    std::erase_if(board.towers,
                  [&step](const Tower& tower) { return std::ranges::count(step.empty_hexes, tower.hex) > 0; });
    for (Tower tower : step.towers) {
        const auto there = std::ranges::find(board.towers, tower.hex, &Tower::hex);
        if (there != board.towers.end()) {
            tower.id = there->id;
            *there = tower;
        } else {
            tower.id = {++last_id.value};
            board.towers.push_back(tower);
        }
    }
    rewire(board);
}

}  // namespace

UndoStep state_before(const World& world, pb::UndoKind kind) {
    UndoStep step{.kind = kind,
                  .towers = world.towers,
                  .placed = world.standing.placed,
                  .keeps_spent = world.standing.keeps_spent,
                  .spare_walls = world.standing.spare_walls,
                  .miners_returned = world.miners_returned};
    for (const Deposit& deposit : world.deposits) step.reserves.push_back(deposit.current_reserve);
    return step;
}

void remember_for_undo(World& world, UndoStep before) {
    for (const Tower& tower : world.towers) {
        if (with_id(before.towers, tower.id) == nullptr) before.empty_hexes.push_back(tower.hex);
    }
    std::erase_if(before.towers, [&world](const Tower& tower) {
        const Tower* now = world.tower_at(tower.hex);
        return now != nullptr && *now == tower;
    });
    if (before.towers.empty() && before.empty_hexes.empty()) return;
    if (world.undo_steps.size() >= kMostUndoSteps) world.undo_steps.erase(world.undo_steps.begin());
    world.undo_steps.push_back(std::move(before));
    world.standing.next_undo = next_undo_of(world);
}

void forget_undo_steps(World& world) {
    world.undo_steps.clear();
    world.standing.next_undo = pb::UNDO_KIND_NONE;
}

void undo(World& world) {
    const UndoStep step = std::move(world.undo_steps.back());
    world.undo_steps.pop_back();
    put_towers_back(world, step, world.last_id);
    for (std::size_t i = 0; i < world.deposits.size(); ++i) world.deposits[i].current_reserve = step.reserves[i];
    world.standing.placed = step.placed;
    world.standing.keeps_spent = step.keeps_spent;
    world.standing.spare_walls = step.spare_walls;
    world.standing.next_undo = next_undo_of(world);
    world.miners_returned = step.miners_returned;
    towers_moved(world);
    world.report({.kind = pb::EVENT_KIND_UNDONE,
                  .source = step.towers.empty() ? EntityId{} : world.tower_at(step.towers.front().hex)->id,
                  .amount = static_cast<std::uint32_t>(step.kind)});
}

void check_undo_steps(const World& world) {
    constexpr std::string_view kWhat = "a step to undo";
    state::require_sound(world.standing.next_undo == next_undo_of(world) && world.undo_steps.size() <= kMostUndoSteps,
                         kWhat);
    if (world.undo_steps.empty()) return;
    state::require_sound(world.standing.phase < pb::PHASE_WAVE, kWhat);
    Board board = static_cast<const Board&>(world);
    EntityId last_id = world.last_id;
    for (const UndoStep& step : world.undo_steps | std::views::reverse) {
        const auto on_open_ground = [&board](const Tower& tower) {
            return board.setting.terrain.at(tower.hex) == Terrain::Open;
        };
        state::require_sound(step.reserves.size() == board.deposits.size() &&
                                 std::ranges::all_of(step.reserves, [](double ore) { return ore >= 0; }) &&
                                 std::ranges::all_of(step.towers, on_open_ground),
                             kWhat);
        put_towers_back(board, step, last_id);
        state::require_sound(find_ground_route(open_hexes(board), board.setting.waypoints).has_value(), kWhat);
    }
}

}  // namespace leyline::tanabata
