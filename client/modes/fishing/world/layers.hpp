#pragma once

#include "client/modes/fishing/world/frame.hpp"

// The lake without the angler, from the back to the front. All of it is a function of the time.
namespace leyline::fishing::front {

void draw_sky_and_shore(const Frame& frame);
void draw_surface(const Frame& frame);
void draw_depths(const Frame& frame);

// What a water's look has `with`, for the three layers above. Each is drawn with its layer.
void draw_sky_extras(const Frame& frame);
void draw_air_and_surface_extras(const Frame& frame);
void draw_depth_extras(const Frame& frame);

// Over the boat and the fish: the water's near edge and the nearest weed.
void draw_foreground(const Frame& frame);

}  // namespace leyline::fishing::front
