#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr float kTipPadding = 14;
constexpr float kTipMargin = 8;
constexpr float kTipWidest = 280;
constexpr float kTipTitleHeight = 26;
constexpr float kTipRowHeight = 21;
constexpr float kTipTextSize = 16;

gfx::Vec tip_size(Ui& ui, const Tooltip& tip, float widest) {
    const auto width_of = [&](const std::string& text, const gfx::TextStyle& style) {
        return ui.typesetter().measure(text, style).x;
    };
    const gfx::TextStyle body = ui.body(kTipTextSize);
    float width = std::min(widest, std::max(width_of(tip.text, body), width_of(tip.note, body)));
    width = std::max(width, width_of(tip.title, ui.heading(18)));
    for (const Tooltip::Row& row : tip.rows) {
        width = std::max(width, width_of(row.name, body) + width_of(row.value, ui.number(kTipTextSize)) + 24);
    }
    float height = (tip.title.empty() ? 0 : kTipTitleHeight) + kTipRowHeight * static_cast<float>(tip.rows.size());
    for (const std::string* text : {&tip.text, &tip.note}) {
        if (!text->empty()) height += paragraph_height(ui, width, *text, body) + 4;
    }
    return {width + 2 * kTipPadding, height + kTipPadding + 4};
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

void paint_tip(Ui& ui, const gfx::Rect& rect, const Tooltip& tip) {
    draw_panel(ui, rect, Skin::Navy, 0);
    gfx::Rect rest = gfx::inset(rect, kTipPadding, 9);
    if (!tip.title.empty()) label(ui, gfx::cut_top(rest, kTipTitleHeight), tip.title, ui.heading(18, gfx::Align::Left));
    gfx::TextStyle body = ui.body(kTipTextSize);
    if (!tip.text.empty()) gfx::cut_top(rest, paragraph(ui, rest, tip.text, body), 4);
    body.color = kMuted;
    for (const Tooltip::Row& row : tip.rows) {
        const gfx::Rect line = gfx::cut_top(rest, kTipRowHeight);
        label(ui, line, row.name, body);
        label(ui, line, row.value, {gfx::Font::Number, kTipTextSize, row.color, gfx::Align::Right});
    }
    body.color = tip.note_color;
    gfx::cut_top(rest, 2);
    paragraph(ui, rest, tip.note, body);
}

void draw_tip(Ui& ui, const gfx::Rect& subject, const Tooltip& tip) {
    gfx::Vec size = tip_size(ui, tip, kTipWidest);
    // A long one grows sideways rather than off the screen.
    if (size.y > ui.canvas().height * 0.7F) {
        size = tip_size(ui, tip, std::min(2 * kTipWidest, ui.canvas().width - 2 * (kTipPadding + kTipMargin)));
    }
    if (size.x > ui.canvas().width || size.y > ui.canvas().height) ui.report().overflows.push_back(tip.title);
    paint_tip(ui, tip_place(ui.canvas(), subject, size), tip);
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
