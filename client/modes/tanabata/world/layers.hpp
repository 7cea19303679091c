#pragma once

#include "client/modes/tanabata/world/frame.hpp"

// The parts of the picture that keep nothing between frames, in the order in which they are drawn.
namespace leyline::tanabata::front {

void draw_sky_lights(const Frame& frame);
void draw_fires(const Frame& frame);
void draw_ore(const Frame& frame);
void draw_routes(const Frame& frame);
void draw_guides(const Frame& frame);
void draw_links(const Frame& frame);
void draw_auras(const Frame& frame);
void draw_pieces(const Frame& frame);
void draw_pulses(const Frame& frame);
void draw_attacks(const Frame& frame);
void draw_boss(const Frame& frame);
void draw_storms(const Frame& frame);
void draw_weather(const Frame& frame);
void draw_gauges(const Frame& frame);

}  // namespace leyline::tanabata::front
