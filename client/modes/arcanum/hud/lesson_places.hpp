#pragma once

#include "shared/modes/arcanum/view/view.hpp"

// Good places for a lesson to point at. Each is empty if there is none.
namespace leyline::arcanum::front {

[[nodiscard]] bool is_attuned(const View& view, Tile tile);

[[nodiscard]] std::optional<Point> plain_plot(const View& view);
[[nodiscard]] std::optional<Point> attuned_plot(const View& view);
[[nodiscard]] std::optional<Point> oldest_tower(const View& view);
[[nodiscard]] std::optional<Point> ley_tile(const View& view);
[[nodiscard]] std::optional<Point> guarded_road(const View& view);

}  // namespace leyline::arcanum::front
