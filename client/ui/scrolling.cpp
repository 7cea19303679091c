#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr float kScrollStep = 48;

void scroll_bar(Ui& ui, std::string_view id, const gfx::Rect& track, float total_height, float& offset) {
    const Response response = ui.interact(fmt::format("{}.bar", id), track, {.kind = Traits::Kind::Upright});
    const float farthest = total_height - track.height;
    const float thumb = std::max(28.F, track.height * track.height / total_height);
    const float travel = std::max(1.F, track.height - thumb);
    if (response.held) offset = (ui.input().pointer.at.y - track.top - thumb / 2) / travel * farthest;
    if (response.focused && ui.take_key(Key::Up)) offset -= kScrollStep;
    if (response.focused && ui.take_key(Key::Down)) offset += kScrollStep;
    if (ui.repeating_key(Key::PageUp)) offset -= track.height * 0.85F;
    if (ui.repeating_key(Key::PageDown)) offset += track.height * 0.85F;
    offset = std::clamp(offset, 0.F, farthest);
    nine_slice(ui.batch(), ui.sprite("badge"), gfx::inset(track, 3, 0), gfx::faded(gfx::kWhite, 0.75F));
    const gfx::Rect knob{track.left + 1, track.top + travel * offset / farthest, track.width - 2, thumb};
    draw_plate(ui, knob, gfx::kGold, response.glow);
    ui.batch().fit(ui.sprite("diamond"), gfx::around(gfx::centre(knob), {7, 7}), kSepia);
}

// A shadow along each edge that has more beyond it.
void shade_edges(Ui& ui, const gfx::Rect& window, float hidden_above, float hidden_below) {
    constexpr float kDepth = 12;
    const auto shade = [](float hidden) { return gfx::faded(gfx::kInk, 0.3F * gfx::ease(hidden / kDepth)); };
    ui.batch().gradient({window.left, window.top, window.width, kDepth}, shade(hidden_above), shade(0));
    ui.batch().gradient({window.left, gfx::bottom(window) - kDepth, window.width, kDepth}, shade(0),
                        shade(hidden_below));
}

// How far to scroll to show the focused widget, if it is among `inside`. It does so once, lest it fight the wheel.
float way_to_focus(Ui& ui, std::span<const Area> inside, const gfx::Rect& window, Memory& memory) {
    const auto area = std::ranges::find(inside, ui.focused(), &Area::id);
    const bool holds_focus = !ui.focused().empty() && area != inside.end();
    const std::string before = std::exchange(memory.revealed, holds_focus ? ui.focused() : "");
    if (!holds_focus || (before == memory.revealed && ui.input().typed.empty())) return 0;
    const gfx::Rect& widget = area->rect;
    // The margin shows a label or a note that belongs to it.
    const float margin = std::clamp((window.height - widget.height) / 2, 0.F, 24.F);
    return std::max(0.F, gfx::bottom(widget) + margin - gfx::bottom(window)) -
           std::max(0.F, window.top - widget.top + margin);
}

}  // namespace

void scroll(Ui& ui, std::string_view id, const gfx::Rect& rect, float height,
            const std::function<void(gfx::Rect whole)>& contents) {
    Memory& memory = ui.memory(id);
    float& offset = memory.position;
    const float farthest = height - rect.height;
    if (farthest < 0.5F) {
        offset = 0;
        contents(rect);
        return;
    }
    gfx::Rect window = rect;
    const gfx::Rect track = gfx::cut_right(window, 14, 6);
    // A flick can begin and end between two frames. It is taken before the contents see its end as a click.
    const bool let_go = ui.input().pointer.left.released;
    offset = std::clamp(offset - (let_go ? ui.take_drag(id, window) : 0), 0.F, farthest);
    ui.block(rect);
    const std::size_t first_area = ui.areas().size();
    // Badges and glows overhang their widgets a little.
    const gfx::Rect opening = gfx::inset(window, -4, 0);
    ui.through(id, opening, [&] { contents({window.left, window.top - offset, window.width, height}); });
    shade_edges(ui, opening, offset, farthest - offset);

    // After the contents, so that whatever scrolls among them has the first call on the wheel.
    offset += way_to_focus(ui, std::span{ui.areas()}.subspan(first_area), window, memory);
    offset -= ui.take_wheel(rect) * kScrollStep + (let_go ? 0 : ui.take_drag(id, window));
    scroll_bar(ui, id, track, height, offset);
}

void flow(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::function<void(gfx::Rect& rest)>& contents) {
    constexpr float kEndless = 100'000;
    float& height = ui.memory(id).extent;
    scroll(ui, id, rect, height, [&](const gfx::Rect& whole) {
        gfx::Rect rest{whole.left, whole.top, whole.width, kEndless};
        // Until it has been measured, it might run out over its neighbours.
        if (height == 0) {
            ui.through(id, gfx::inset(rect, -4, 0), [&] { contents(rest); });
        } else {
            contents(rest);
        }
        height = rest.top - whole.top;
    });
}

void list(Ui& ui, std::string_view id, const gfx::Rect& rect, std::size_t rows, float row_height,
          const std::function<void(std::size_t row, gfx::Rect rect)>& draw_row) {
    hover_area(ui, id, rect);
    scroll(ui, id, rect, row_height * static_cast<float>(rows), [&](const gfx::Rect& whole) {
        // One row past each end is drawn too, so that the keyboard can reach it.
        const float offset = rect.top - whole.top;
        const auto first = static_cast<std::size_t>(std::max(0.F, offset / row_height - 1));
        const auto end = std::min(rows, static_cast<std::size_t>((offset + rect.height) / row_height) + 2);
        for (std::size_t row = first; row < end; ++row) {
            draw_row(row, {whole.left, whole.top + row_height * static_cast<float>(row), whole.width, row_height});
        }
    });
}

}  // namespace leyline::ui
