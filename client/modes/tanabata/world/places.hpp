#pragma once

#include <span>
#include <string_view>

#include "client/modes/tanabata/world/looks.hpp"
#include "shared/modes/tanabata/model/board.hpp"

// What a map's look puts in the gaps of its board and around it. `hexes` are the board's, from the back to the front.
namespace leyline::tanabata::front {

// A fixed choice for each hex.
[[nodiscard]] int variant_of(Hex hex, int count);

// The gaps that lie between two shores, on a map with a river or a pond.
[[nodiscard]] Grid<bool> water_of(const Setting& setting);
[[nodiscard]] bool is_bridge(const Grid<bool>& water, Hex hex);

[[nodiscard]] const gfx::Sprite& tile_of(const Looks& looks, const pb::MapLook& look, Hex hex);
[[nodiscard]] const gfx::Sprite& rock_of(const Looks& looks, const pb::MapLook& look, Hex hex);

// All of it lies under the terrace.
void paint_surroundings(gfx::Batch& batch, const Looks& looks, const Setting& setting, std::span<const Hex> hexes);
void paint_water(gfx::Batch& batch, const Looks& looks, const Setting& setting, const Grid<bool>& water);

void paint_railings(gfx::Batch& batch, const Grid<bool>& water, Hex bridge);

}  // namespace leyline::tanabata::front
