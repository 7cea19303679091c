#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::ui {

// Window pixels to a logical pixel. At a UI scale of 1 the canvas is 720 high, or more in a window narrower than 4:3.
[[nodiscard]] inline float canvas_scale(sf::Vector2u window, float ui_scale, gfx::Vec smallest_canvas) {
    const auto fitting = [pixels = gfx::Vec{window}](gfx::Vec canvas) {
        return std::min(pixels.x / canvas.x, pixels.y / canvas.y);
    };
    return std::min(fitting({960, 720}) * ui_scale, fitting(smallest_canvas));
}

}  // namespace leyline::ui
