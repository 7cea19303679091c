#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr float kWheelStep = 48;

void scroll_bar(Ui& ui, std::string_view id, const gfx::Rect& track, float total_height, float& scroll) {
    const Response response = ui.interact(fmt::format("{}.bar", id), track, {.kind = Traits::Kind::Sideways});
    const float farthest = total_height - track.height;
    const float thumb = std::max(28.F, track.height * track.height / total_height);
    const float travel = std::max(1.F, track.height - thumb);
    if (response.held) scroll = (ui.input().pointer.at.y - track.top - thumb / 2) / travel * farthest;
    if (response.focused && ui.take_key(Key::Left)) scroll -= kWheelStep;
    if (response.focused && ui.take_key(Key::Right)) scroll += kWheelStep;
    if (ui.repeating_key(Key::PageUp)) scroll -= track.height;
    if (ui.repeating_key(Key::PageDown)) scroll += track.height;
    scroll = std::clamp(scroll, 0.F, farthest);
    ui.batch().fill(gfx::inset(track, 4, 0), gfx::faded(gfx::kInk, 0.45F));
    draw_plate(ui, {track.left + 1, track.top + travel * scroll / farthest, track.width - 2, thumb}, gfx::kGold,
               response.glow);
}

}  // namespace

void list(Ui& ui, std::string_view id, const gfx::Rect& rect, std::size_t rows, float row_height,
          const std::function<void(std::size_t row, gfx::Rect rect)>& draw_row) {
    hover_area(ui, id, rect);
    float& scroll = ui.memory(id).position;
    const float total_height = row_height * static_cast<float>(rows);
    const bool scrolls = total_height > rect.height + 0.5F;
    gfx::Rect window = rect;
    const gfx::Rect track = scrolls ? gfx::cut_right(window, 14, 4) : gfx::Rect{};
    const Pointer& pointer = ui.input().pointer;
    if (ui.live() && rect.contains(pointer.at)) scroll -= pointer.wheel * kWheelStep;
    scroll = std::clamp(scroll, 0.F, std::max(0.F, total_height - rect.height));

    // One row past each end is drawn too, so that the keyboard can reach it.
    const auto first = static_cast<std::size_t>(std::max(0.F, scroll / row_height - 1));
    const auto end = std::min(rows, static_cast<std::size_t>((scroll + rect.height) / row_height) + 2);
    const std::size_t first_area = ui.areas().size();
    ui.set_clip(window);
    for (std::size_t row = first; row < end; ++row) {
        draw_row(row,
                 {window.left, window.top + row_height * static_cast<float>(row) - scroll, window.width, row_height});
    }
    ui.set_clip({});

    for (const Area& area : std::span{ui.areas()}.subspan(first_area)) {
        if (area.id.empty() || area.id != ui.focused()) continue;
        const float top = area.rect.top / ui.magnification();
        const float foot = gfx::bottom(area.rect) / ui.magnification();
        scroll += std::max(0.F, foot - gfx::bottom(window)) - std::max(0.F, window.top - top);
    }
    if (scrolls) scroll_bar(ui, id, track, total_height, scroll);
}

}  // namespace leyline::ui
