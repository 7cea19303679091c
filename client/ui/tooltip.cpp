#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr float kTipPadding = 14;
constexpr float kTipMargin = 8;
constexpr float kTipWidest = 280;
constexpr float kTipGutter = 18;

struct TipLayout {
    float widest = kTipWidest;
    float text_size = 16;
    std::size_t columns = 1;  // of its rows

    [[nodiscard]] float title_height() const { return text_size + 10; }
    [[nodiscard]] float row_height() const { return text_size * 1.31F; }
    [[nodiscard]] std::size_t lines(const Tooltip& tip) const { return (tip.rows.size() + columns - 1) / columns; }
};

gfx::Vec tip_size(Ui& ui, const Tooltip& tip, const TipLayout& layout) {
    const auto width_of = [&](const std::string& text, const gfx::TextStyle& style) {
        return ui.typesetter().measure(text, style).x;
    };
    const gfx::TextStyle body = ui.body(layout.text_size);
    float width = std::min(layout.widest, std::max(width_of(tip.text, body), width_of(tip.note, body)));
    width = std::max(width, width_of(tip.title, ui.heading(layout.text_size + 2)));
    for (const Tooltip::Row& row : tip.rows) {
        const float cell = width_of(row.name, body) + width_of(row.value, ui.number(layout.text_size));
        width = std::max(width, layout.columns > 1 ? 2 * (cell + 6) + kTipGutter : cell + 24);
    }
    float height =
        (tip.title.empty() ? 0 : layout.title_height()) + layout.row_height() * static_cast<float>(layout.lines(tip));
    for (const std::string* text : {&tip.text, &tip.note}) {
        if (!text->empty()) height += paragraph_height(ui, width, *text, body) + 4;
    }
    return {width + 2 * kTipPadding, height + kTipPadding + 4};
}

// Rather than run off the screen, a long one grows sideways, then sets its rows in two columns, and then shrinks.
TipLayout fitting_layout(Ui& ui, const Tooltip& tip) {
    constexpr int kSmallestText = 10;
    const gfx::Rect room = gfx::inset(ui.canvas(), kTipMargin);
    TipLayout layout;
    const gfx::Vec usual = tip_size(ui, tip, layout);
    if (usual.x <= room.width && usual.y <= ui.canvas().height * 0.7F) return layout;
    layout.widest = std::min(2 * kTipWidest, room.width - 2 * kTipPadding);
    for (auto size = static_cast<int>(layout.text_size); size >= kSmallestText; --size) {
        for (const std::size_t columns : {1, 2}) {
            layout = {layout.widest, static_cast<float>(size), columns};
            const gfx::Vec needed = tip_size(ui, tip, layout);
            if (needed.x <= room.width + 1 && needed.y <= room.height) return layout;
        }
    }
    ui.report().overflows.push_back(tip.title);
    if (tip_size(ui, tip, layout).x > room.width + 1) layout.columns = 1;
    return layout;
}

// Above its subject if there is room, else below, else beside it; always on the canvas.
gfx::Rect tip_place(const gfx::Rect& canvas, const gfx::Rect& subject, gfx::Vec size) {
    constexpr float kClearance = 16;
    const gfx::Rect room = gfx::inset(canvas, kTipMargin);
    gfx::Vec at{gfx::centre(subject).x - size.x / 2, subject.top - kClearance - size.y};
    if (at.y < room.top) at.y = gfx::bottom(subject) + kClearance;
    if (at.y + size.y > gfx::bottom(room)) {
        const bool leftwards = gfx::centre(subject).x > gfx::centre(room).x;
        at = {leftwards ? subject.left - kClearance - size.x : gfx::right(subject) + kClearance, subject.top};
    }
    return {{std::max(room.left, std::min(at.x, gfx::right(room) - size.x)),
             std::max(room.top, std::min(at.y, gfx::bottom(room) - size.y))},
            size};
}

void paint_rows(Ui& ui, gfx::Rect rest, const Tooltip& tip, const TipLayout& layout) {
    const float width = (rest.width + kTipGutter) / static_cast<float>(layout.columns) - kTipGutter;
    gfx::Rect column;
    for (std::size_t index = 0; index < tip.rows.size(); ++index) {
        if (index % layout.lines(tip) == 0) column = gfx::cut_left(rest, width, kTipGutter);
        const Tooltip::Row& row = tip.rows[index];
        const gfx::Rect line = gfx::cut_top(column, layout.row_height());
        label(ui, line, row.name, gfx::in_color(ui.body(layout.text_size), kMuted));
        label(ui, line, row.value, {gfx::Font::Number, layout.text_size, row.color, gfx::Align::Right});
    }
}

void draw_tip(Ui& ui, const gfx::Rect& subject, const Tooltip& tip) {
    const TipLayout layout = fitting_layout(ui, tip);
    const gfx::Rect rect = tip_place(ui.canvas(), subject, tip_size(ui, tip, layout));
    draw_panel(ui, rect, Skin::Navy, 0);
    gfx::Rect rest = gfx::inset(rect, kTipPadding, 9);
    if (!tip.title.empty())
        label(ui, gfx::cut_top(rest, layout.title_height()), tip.title,
              ui.heading(layout.text_size + 2, gfx::Align::Left));
    const gfx::TextStyle body = ui.body(layout.text_size);
    if (!tip.text.empty()) gfx::cut_top(rest, paragraph(ui, rest, tip.text, body), 4);
    paint_rows(ui, gfx::cut_top(rest, layout.row_height() * static_cast<float>(layout.lines(tip)), 2), tip, layout);
    paragraph(ui, rest, tip.note, gfx::in_color(body, tip.note_color));
}

}  // namespace

void tooltip(Ui& ui, Tooltip tip) {
    if (ui.wants_tooltip()) tooltip_at(ui, ui.last_widget(), std::move(tip));
}

void tooltip_at(Ui& ui, const gfx::Rect& subject, Tooltip tip) {
    if (!ui.live()) return;
    ui.show_tooltip([&ui, subject, shown = std::move(tip)] { draw_tip(ui, subject, shown); });
}

void hover_area(Ui& ui, std::string_view id, const gfx::Rect& rect) {
    ui.interact(id, rect, {.kind = Traits::Kind::Inert});
}

}  // namespace leyline::ui
