#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::ui {

// What a 16:9 window has at the largest UI scale.
inline const gfx::Vec kSmallestCanvas{640, 360};

// From this size up, screens have their full layout.
inline const gfx::Vec kRoomyCanvas{960, 600};

[[nodiscard]] inline bool is_compact(const gfx::Rect& canvas) {
    // The slack is for rounding: a canvas is the window divided by a scale.
    return canvas.width < kRoomyCanvas.x - 1 || canvas.height < kRoomyCanvas.y - 1;
}

// The most window pixels to a logical pixel that leave the canvas this large.
[[nodiscard]] inline float fitting_scale(sf::Vector2u window, gfx::Vec canvas) {
    return std::min(static_cast<float>(window.x) / canvas.x, static_cast<float>(window.y) / canvas.y);
}

// At a UI scale of 1 the canvas is 720 high, or more in a window narrower than 4:3.
[[nodiscard]] inline float wanted_scale(sf::Vector2u window, float ui_scale) {
    return fitting_scale(window, {960, 720}) * ui_scale;
}

// As much of the wanted scale as leaves the screens room: all of it at 16:9, and up to 150% at 4:3.
[[nodiscard]] inline float canvas_scale(sf::Vector2u window, float ui_scale) {
    return std::min(wanted_scale(window, ui_scale), fitting_scale(window, kSmallestCanvas));
}

// The UI scale beyond which screens do not grow in this window, but only what is magnified.
[[nodiscard]] inline float largest_screen_scale(sf::Vector2u window) {
    return fitting_scale(window, kSmallestCanvas) / wanted_scale(window, 1);
}

// About the canvas's corner.
[[nodiscard]] inline gfx::Rect scaled(const gfx::Rect& rect, float factor) {
    return {rect.left * factor, rect.top * factor, rect.width * factor, rect.height * factor};
}

}  // namespace leyline::ui
