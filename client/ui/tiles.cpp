#include "client/ui/tiles.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/widgets.hpp"

namespace leyline::ui {

void tiles(Ui& ui, std::string_view id, const gfx::Rect& rect, const Grid& grid,
           const std::function<void(int, gfx::Rect)>& draw_tile) {
    const int columns = std::clamp(static_cast<int>(rect.width / grid.least_tile.x), 1, grid.columns);
    const auto rows = static_cast<std::size_t>((grid.count + columns - 1) / columns);
    const float height = std::max(grid.least_tile.y, std::floor(rect.height / static_cast<float>(grid.rows_in_sight)));
    list(ui, id, rect, rows, height, [&](std::size_t row, gfx::Rect rest) {
        const float width = rest.width / static_cast<float>(columns);
        const int first = static_cast<int>(row) * columns;
        for (int index = first; index < std::min(grid.count, first + columns); ++index) {
            const gfx::Rect tile = gfx::inset(gfx::cut_left(rest, width), 4);
            ui.batch().fill(tile, gfx::faded(gfx::rgb(0x8a6430), 0.45F));
            ui.batch().gradient(gfx::inset(tile, 1), gfx::rgb(0xf6ecd2), gfx::rgb(0xe6d4ac));
            ui.set_skin(Skin::Parchment);
            draw_tile(index, gfx::inset(tile, 8));
        }
    });
}

void goal_emblem(Ui& ui, gfx::Rect& rest, const gfx::Sprite& emblem, bool reached) {
    const gfx::Vec medal = gfx::centre(gfx::cut_left(rest, 58, 12));
    draw_medal(ui, medal, 26, reached ? kGreen : gfx::rgb(0x30364c));
    ui.batch().fit(emblem, gfx::around(medal, {42, 38}));
    if (reached) ui.batch().fit(ui.sprite("check"), gfx::around(medal + gfx::Vec{19, 19}, {26, 26}));
}

void goal_standing(Ui& ui, gfx::Rect rect, double share, std::string_view figures) {
    label(ui, gfx::cut_right(rect, rect.height * 4.8F, 6), figures, ui.number(rect.height * 0.9F, gfx::Align::Right));
    bar(ui, gfx::inset(rect, 0, 2), static_cast<float>(share), share >= 1 ? gfx::rgb(0x48a060) : gfx::rgb(0xe0a838));
}

void goal(Ui& ui, gfx::Rect inside, const Goal& look) {
    goal_emblem(ui, inside, look.emblem != nullptr ? *look.emblem : ui.sprite("star"), look.reached);
    label(ui, gfx::cut_top(inside, 22), look.name, ui.heading(18, gfx::Align::Left));
    if (look.figures.empty()) {
        paragraph(ui, gfx::cut_top(inside, 40), look.task, ui.body(15));
    } else {
        label(ui, gfx::cut_top(inside, 20), look.task, ui.body(15));
    }
    label(ui, gfx::cut_top(inside, 20, 3), look.reward, {.size = 15, .color = kDeepTeal});
    if (!look.figures.empty()) goal_standing(ui, gfx::cut_top(inside, 17), look.share, look.figures);
}

}  // namespace leyline::ui
