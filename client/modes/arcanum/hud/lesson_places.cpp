#include "client/modes/arcanum/hud/lesson_places.hpp"

#include "client/modes/arcanum/input/hand.hpp"

namespace leyline::arcanum::front {
namespace {

// The tile that passes the test and has the most road around it.
std::optional<Point> best_tile(const View& view, const std::function<bool(Tile)>& suits) {
    constexpr double kNearby = 3;
    const std::vector<Tile> road = tiles_of(view.setting.field, Ground::Road);
    std::optional<Point> best;
    std::ptrdiff_t most = 0;
    for (int index = 0; index < view.setting.field.area(); ++index) {
        const Tile tile = view.setting.field.tile(index);
        if (!suits(tile)) continue;
        const auto near =
            std::ranges::count_if(road, [&](Tile step) { return within(centre(step), centre(tile), kNearby); });
        if (near > most) {
            most = near;
            best = centre(tile);
        }
    }
    return best;
}

}  // namespace

bool is_attuned(const View& view, Tile tile) { return attunement(view.setting.field, tile) != Attunement::None; }

std::optional<Point> plain_plot(const View& view) {
    return best_tile(view, [&](Tile tile) { return is_free_plot(view, tile) && !is_attuned(view, tile); });
}

std::optional<Point> attuned_plot(const View& view) {
    return best_tile(view, [&](Tile tile) {
        return is_free_plot(view, tile) && attunement(view.setting.field, tile) == Attunement::Line;
    });
}

std::optional<Point> oldest_tower(const View& view) {
    return view.towers.empty() ? std::nullopt : std::optional{centre(view.towers.front().tile)};
}

// The first waves die at the first tower, and the next lesson needs them within reach of a spell.
std::optional<Point> ley_tile(const View& view) {
    constexpr double kSpellReach = 5;
    const auto on_line = [&](Tile tile) { return view.setting.field[tile] == Ground::LeyLine; };
    const std::optional<Point> tower = oldest_tower(view);
    const auto at_the_front =
        best_tile(view, [&](Tile tile) { return on_line(tile) && tower && within(centre(tile), *tower, kSpellReach); });
    return at_the_front ? at_the_front : best_tile(view, on_line);
}

// Far enough from the portal, if it can be, that the elites have not passed by the time the lesson is read.
std::optional<Point> guarded_road(const View& view) {
    constexpr double kCovered = 1.5;
    constexpr double kHeadStart = 7;
    const auto guarded = [&](Tile tile) {
        const bool far_enough = judge(view, Seat{}, wall_command(tile)) != pb::REFUSAL_NEAR_SPAWN;
        return view.setting.field[tile] == Ground::Road && far_enough &&
               std::ranges::any_of(
                   view.towers, [&](const Tower& tower) { return within(centre(tower.tile), centre(tile), kCovered); });
    };
    const std::vector<Tile> portals = tiles_of(view.setting.field, Ground::Spawn);
    const auto in_time = best_tile(view, [&](Tile tile) {
        return guarded(tile) && std::ranges::none_of(portals, [&](Tile portal) {
                   return within(centre(portal), centre(tile), kHeadStart);
               });
    });
    return in_time ? in_time : best_tile(view, guarded);
}

}  // namespace leyline::arcanum::front
