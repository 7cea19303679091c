#include "client/modes/arcanum/input/picking.hpp"

#include <algorithm>

#include "client/modes/arcanum/input/hand.hpp"
#include "client/modes/arcanum/world/projection.hpp"
#include "shared/modes/arcanum/model/hazards.hpp"

namespace leyline::arcanum::front {
namespace {

bool is_covered(Tile plot, std::span<const Silhouette> silhouettes) {
    return std::ranges::any_of(silhouettes, [&](const Silhouette& each) { return each.box.contains(project(plot)); });
}

}  // namespace

std::vector<Silhouette> silhouettes_of(const Board& board, const std::function<float(const Tower&)>& height) {
    constexpr float kHalfBody = 27;
    constexpr float kPlinth = 12;
    constexpr float kWallHeight = 42;
    constexpr float kDeviceHeight = 84;
    std::vector<Silhouette> found;
    const auto add = [&](Tile tile, float top) {
        found.push_back({tile, {project(tile) - Vec{kHalfBody, top}, {2 * kHalfBody, top + kPlinth}}});
    };
    for (const Tower& tower : board.towers) add(tower.tile, height(tower));
    for (const Wall& wall : board.walls) add(wall.tile, kWallHeight);
    for (const pb::Device& device : board.setting.map->devices()) add(tile_of(device), kDeviceHeight);
    std::ranges::stable_sort(found, std::greater{}, [](const Silhouette& each) { return gfx::bottom(each.box); });
    return found;
}

std::vector<Tile> covered_plots(const Board& board, std::span<const Silhouette> silhouettes) {
    std::vector<Tile> plots = tiles_of(board.setting.field, Ground::Plot);
    std::erase_if(plots, [&](Tile plot) { return !is_free_plot(board, plot) || !is_covered(plot, silhouettes); });
    return plots;
}

std::optional<Tile> pick_tile(const Board& board, std::span<const Silhouette> silhouettes, Vec at,
                              std::optional<Tile> selected) {
    const Field& field = board.setting.field;
    const Tile ground = tile_at(unproject(at));
    if (is_free_plot(board, ground) && gfx::length(at - project(ground)) <= kHandleRadius) return ground;
    std::vector<Tile> stack;
    for (const Silhouette& each : silhouettes) {
        if (each.box.contains(at)) stack.push_back(each.tile);
    }
    const bool on_plot = field.contains(ground) && field[ground] == Ground::Plot;
    if (on_plot && std::ranges::count(stack, ground) == 0) stack.push_back(ground);
    if (stack.empty()) return field.contains(ground) ? std::optional{ground} : std::nullopt;
    const auto held = std::ranges::find(stack, selected.value_or(Tile{-1, -1}));
    if (held == stack.end()) return stack.front();
    return held + 1 == stack.end() ? *held : *(held + 1);
}

EntityId pick_enemy(const View& view, FractionalTicks time, Vec at) {
    constexpr float kChest = 26;
    constexpr float kFlight = 44;
    EntityId nearest;
    float least = 1;
    for (const EnemySeen& enemy : view.enemies) {
        const float reach = enemy.traits.kind->boss() ? 2.2F * kChest : kChest;
        const Vec foot = project(view.pose(enemy, time).at);
        const float away = gfx::length(at - above(foot, reach + (enemy.traits.kind->flies() ? kFlight : 0))) / reach;
        if (away >= least) continue;
        least = away;
        nearest = enemy.id;
    }
    return nearest;
}

}  // namespace leyline::arcanum::front
