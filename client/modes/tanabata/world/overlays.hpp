#pragma once

#include "client/modes/tanabata/world/frame.hpp"

// The planning aids that go over the pieces.
namespace leyline::tanabata::front {

void draw_air_route(const Frame& frame);

// The one that the player has chosen, if any.
void draw_diagram(const Frame& frame);

// Its parts.
void draw_power_diagram(const Frame& frame);
void draw_route_diagram(const Frame& frame);

// A hex filled with one colour, and a figure in its middle.
void fill_hex(const Frame& frame, Hex hex, gfx::Color color);
void write_on_hex(const Frame& frame, Hex hex, const std::string& text, gfx::Color color = gfx::kWhite);

// A tower laid flat on its hex, where it hides no other.
void draw_flat_tower(const Frame& frame, const Tower& tower);

// How many towers that have power can hit each hex.
[[nodiscard]] Grid<int> towers_in_range(const Board& board);

}  // namespace leyline::tanabata::front
