#include "client/editor/controls.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace leyline::editor {
namespace {

bool dial_arrow(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, float facing, bool enabled) {
    constexpr float kSecondsBeforeRepeats = 0.45F;
    constexpr float kSecondsARepeat = 0.08F;
    const ui::Response response = ui.interact(id, rect, {.enabled = enabled, .second_press = ui::SecondPress::Always});
    ui::draw_plate(ui, rect, enabled ? ui::kBlue : ui::kGrey, response.glow);
    const gfx::Sprite& point = ui.sprite("play");
    const float scale = 0.6F * rect.height / point.box.height;
    ui.batch().draw(point, {.at = gfx::centre(rect) - gfx::Vec{2 * scale * facing, 0},
                            .scale = {scale * facing, scale},
                            .tint = gfx::faded(gfx::kWhite, enabled ? 1 : 0.4F)});

    float& held = ui.memory(id).position;
    // A frame that repaints the map is long, and must not make a click into a hold.
    const float before = std::exchange(held, response.held ? held + std::min(ui.frame_seconds(), kSecondsARepeat) : 0);
    if (before < kSecondsBeforeRepeats) return response.clicked;
    return response.held && std::floor(held / kSecondsARepeat) > std::floor(before / kSecondsARepeat);
}

std::function<void()> draw_switch(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const Dial& dial) {
    const ui::Button look{.color = *dial.on ? ui::kGreen : gfx::rgb(0x1c2240),
                          .icon = *dial.on ? &ui.sprite("check") : nullptr};
    const bool clicked = ui::button(ui, id, rect, look);
    ui::tooltip(ui, {.title = dial.label, .text = dial.about});
    return clicked ? dial.raise : nullptr;
}

}  // namespace

std::function<void()> draw_dial(ui::Ui& ui, const std::string& id, gfx::Rect rect, const Dial& dial) {
    constexpr float kArrowWidth = 24;
    ui::label(ui, gfx::cut_top(rect, 17, 1), dial.label, {gfx::Font::Body, 14, ui::kMuted, gfx::Align::Centre});
    rect.height = std::min(rect.height, 26.F);
    if (dial.on) return draw_switch(ui, id, gfx::around(gfx::centre(rect), {40, rect.height}), dial);

    ui::draw_plate(ui, rect, gfx::rgb(0x1c2240));
    const bool lowers = dial_arrow(ui, id + ".less", gfx::cut_left(rect, kArrowWidth, 2), -1, dial.lower != nullptr);
    const bool raises = dial_arrow(ui, id + ".more", gfx::cut_right(rect, kArrowWidth, 2), 1, dial.raise != nullptr);
    ui::label(ui, rect, dial.value, {gfx::Font::Body, 16, gfx::kParchment, gfx::Align::Centre});
    ui::hover_area(ui, id, rect);
    ui::tooltip(ui, {.title = dial.label, .text = dial.about});
    if (lowers) return dial.lower;
    return raises ? dial.raise : nullptr;
}

void draw_dials(ui::Ui& ui, Editing& editing, const std::string& id, gfx::Rect& rest, std::span<const Dial> dials) {
    const float gap = ui.compact() ? 8 : 16;
    const auto text_width = [&](const std::string& text) { return ui.typesetter().measure(text, ui.body(14)).x; };
    gfx::Rect line;
    for (const Dial& dial : dials) {
        const float usual = dial.wide ? 156 : 100;
        const float width = std::max(dial.on ? 44 : usual, text_width(dial.label) + 4);
        if (line.width < width) line = gfx::cut_top(rest, kDialHeight, 2);
        const std::string own_id = fmt::format("{}.{}", id, dial.id);
        if (auto change = draw_dial(ui, own_id, gfx::cut_left(line, width, gap), dial))
            editing.edit(std::move(change), dial.on ? "" : fmt::format("{}:{}", own_id, editing.wave));
    }
}

bool icon_button(ui::Ui& ui, const ui::Dictionary& words, const std::string& id, const gfx::Rect& rect,
                 const ui::RoundButton& look) {
    const bool clicked = ui::round_button(ui, id, gfx::centre(rect), std::min(rect.width, rect.height) / 2 - 2, look);
    ui::tooltip(ui, {.text = words(id)});
    return clicked;
}

gfx::Color color_of(const Mistake& mistake) { return gfx::rgb(mistake.blocks ? 0xe0382c : 0xc87810); }

void draw_mistake_sign(ui::Ui& ui, gfx::Vec middle, float radius, const Mistake& mistake) {
    ui.batch().disc(middle, gfx::both(radius + 2), color_of(mistake));
    ui.batch().ring(middle, gfx::both(radius + 3), 2.5F, gfx::kInk);
    ui.batch().ring(middle, gfx::both(radius + 2), 1.3F, gfx::kParchment);
    ui.batch().fit(ui.sprite(mistake.blocks ? "close" : "alert"), gfx::around(middle, gfx::both(1.6F * radius)));
}

void tint_cell(gfx::Batch& batch, const MapView& view, Cell cell, gfx::Color color) {
    const std::vector<gfx::Vec> corners = view.corners_of(cell);
    std::vector<gfx::MeshPoint> triangles;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        for (const gfx::Vec corner : {corners[0], corners[last - 1], corners[last]})
            triangles.push_back({corner, {}, color});
    }
    batch.mesh(nullptr, triangles);
}

void outline_cell(gfx::Batch& batch, const MapView& view, Cell cell, gfx::Color color) {
    const std::vector<gfx::Vec> corners = view.corners_of(cell);
    for (const auto& [width, shade] : {std::pair{4.F, gfx::Color{14, 18, 32, color.a}}, {2.F, color}}) {
        for (std::size_t side = 0; side < corners.size(); ++side)
            batch.line(corners[side], corners[(side + 1) % corners.size()], width, shade);
    }
}

}  // namespace leyline::editor
