#include "client/editor/editor_layout.hpp"

#include "client/ui/canvas.hpp"

namespace leyline::editor {

EditorLayout::EditorLayout(const gfx::Rect& canvas) : compact(ui::is_compact(canvas)) {
    const auto by_size = [this](float roomy, float small) { return compact ? small : roomy; };
    gfx::Rect rest = gfx::inset(canvas, by_size(12, 6));
    gfx::Rect bar = gfx::cut_top(rest, by_size(52, 38), by_size(12, 8));
    actions = gfx::cut_right(bar, ui::is_narrow(canvas) ? 100 : by_size(290, 244), 12);
    pages = gfx::cut_left(bar, std::min(bar.width, by_size(450, 376)), 12);
    if (bar.width >= 170) {
        const float width = std::min(bar.width, 250.F);
        title = {std::clamp(gfx::centre(canvas).x - width / 2, bar.left, gfx::right(bar) - width), bar.top, width,
                 bar.height};
    }

    gfx::Rect foot = rest;
    palette = gfx::cut_bottom(foot, by_size(92, 46));
    foot = rest;
    dock = gfx::cut_bottom(foot, by_size(134, 116));
    dock = gfx::around(gfx::centre(dock), {std::min(dock.width, 1040.F), dock.height});

    column = gfx::cut_right(rest, by_size(44, 32), 6);
    sheet = rest;
    field = {rest.left, rest.top - 6, rest.width + column.width, palette.top - rest.top};
    mistakes = {rest.left, rest.top, by_size(300, 270), dock.top - rest.top - 10};
}

}  // namespace leyline::editor
