#pragma once

#include "client/modes/fishing/world/easel.hpp"

// The lake without the angler, from the back to the front. All of it is a function of the time.
namespace leyline::fishing {

void draw_sky_and_shore(const Easel& easel);
void draw_surface(const Easel& easel);
void draw_depths(const Easel& easel);

// Over the boat and the fish: the water's near edge and the nearest weed.
void draw_foreground(const Easel& easel);

}  // namespace leyline::fishing
