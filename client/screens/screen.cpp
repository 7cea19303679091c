#include "client/screens/screen.hpp"

namespace leyline::client {

gfx::Rect Screen::chat_place(const gfx::Rect& canvas) const {
    gfx::Rect place = chat_button_place();
    if (ui::is_compact(canvas)) place = {8, canvas.height * 0.4F, place.width, place.height};
    return place;
}

gfx::Rect Screen::standings_place(const gfx::Rect& canvas) const {
    return ui::is_compact(canvas) ? gfx::Rect{6, 80, 190, 0} : gfx::Rect{14, 108, 236, 0};
}

gfx::Rect Screen::spectator_bar_place(const gfx::Rect& canvas) const {
    if (ui::is_narrow(canvas)) return {6, canvas.height - kCompactBarRoom, canvas.width - 12, 40};
    // Elsewhere every mode keeps a panel in the bottom right corner.
    const float right = std::min(canvas.width / 2 + 345, canvas.width - 300);
    if (ui::is_compact(canvas)) return {6, canvas.height - kCompactBarRoom, right - 6, 40};
    const float left = std::max(14.F, right - 690);
    return {left, canvas.height - 64, right - left, 52};
}

}  // namespace leyline::client
