#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::ui {

// What a 4:3 window has at the largest UI scale.
inline const gfx::Vec kSmallestCanvas{480, 360};

// What a 16:9 window has then. On less, what stood side by side takes turns or stands in a column.
inline constexpr float kNarrowWidth = 640;

// From this size up, screens have their full layout.
inline const gfx::Vec kRoomyCanvas{960, 600};

// The slack in these two is for rounding: a canvas is the window divided by a scale.
[[nodiscard]] inline bool is_compact(const gfx::Rect& canvas) {
    return canvas.width < kRoomyCanvas.x - 1 || canvas.height < kRoomyCanvas.y - 1;
}
[[nodiscard]] inline bool is_narrow(const gfx::Rect& canvas) { return canvas.width < kNarrowWidth - 1; }

// Window pixels to a logical pixel. At a UI scale of 1 the canvas is 720 high, or more in a window narrower than 4:3.
[[nodiscard]] inline float canvas_scale(sf::Vector2u window, float ui_scale) {
    return std::min(static_cast<float>(window.x) / 960, static_cast<float>(window.y) / 720) * ui_scale;
}

}  // namespace leyline::ui
