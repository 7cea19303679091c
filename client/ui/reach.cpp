#include "client/ui/reach.hpp"

namespace leyline::ui {
namespace {

bool sticks_out(const Area& area, const gfx::Rect& canvas) {
    const gfx::Rect room = gfx::inset(canvas, -1);
    // Nothing scrolls sideways.
    if (area.rect.left < room.left || gfx::right(area.rect) > gfx::right(room)) return true;
    const gfx::Rect& upright = area.scroller.empty() ? area.rect : area.shown;
    return upright.top < room.top || gfx::bottom(upright) > gfx::bottom(room);
}

bool is_covered(const Area& area, std::span<const Area> above) {
    return area.shown.height > 0 &&
           std::ranges::any_of(above, [&](const Area& other) { return other.shown.contains(gfx::centre(area.shown)); });
}

}  // namespace

std::vector<std::string> out_of_reach(const Ui& ui) {
    constexpr float kSmallestSide = 10;
    std::vector<std::string> ids;
    for (std::span<const Area> rest{ui.areas()}; !rest.empty(); rest = rest.subspan(1)) {
        const Area& area = rest.front();
        if (area.traits.kind == Traits::Kind::Inert || !area.traits.enabled) continue;
        if (std::min(area.rect.width, area.rect.height) < kSmallestSide || sticks_out(area, ui.canvas()) ||
            is_covered(area, rest.subspan(1))) {
            ids.push_back(area.id);
        }
    }
    return ids;
}

}  // namespace leyline::ui
