#include "client/ui/widgets.hpp"

namespace leyline::ui {
namespace {

constexpr float kSmallestShrink = 0.7F;

float anchor_x(const gfx::Rect& rect, gfx::Align align) {
    return rect.left + rect.width * static_cast<float>(align) / 2;
}

std::string cut_short(Ui& ui, std::string_view text, float width, const gfx::TextStyle& style) {
    const std::u32string letters = gfx::decode_utf8(text);
    const auto first = [&](std::size_t count) { return gfx::encode_utf8(letters.substr(0, count)) + "…"; };
    std::size_t kept = 0;
    while (kept < letters.size() && ui.typesetter().measure(first(kept + 1), style).x <= width) ++kept;
    return first(kept);
}

}  // namespace

gfx::Rect panel(Ui& ui, const gfx::Rect& rect, Skin skin, float curls) {
    draw_panel(ui, rect, skin, curls);
    ui.block(gfx::inset(rect, -2));
    return gfx::inset(rect, 10 + 10 * curls, 6 + 10 * curls);
}

void label(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style) {
    if (text.empty()) return;
    ui.report().texts.emplace_back(text);
    const float fit = (rect.width + 0.5F) / std::max(1.F, ui.typesetter().measure(text, style).x);
    style.size *= std::clamp(fit, kSmallestShrink, 1.F);
    const gfx::Vec at{anchor_x(rect, style.align), gfx::centre(rect).y};
    if (fit >= kSmallestShrink) {
        ui.typesetter().draw(ui.batch(), text, at, style);
    } else {
        ui.report().overflows.emplace_back(text);
        ui.typesetter().draw(ui.batch(), cut_short(ui, text, rect.width, style), at, style);
    }
}

float paragraph_height(Ui& ui, float width, std::string_view text, gfx::TextStyle style) {
    style.wrap = width;
    return ui.typesetter().measure(text, style).y;
}

float paragraph(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style) {
    if (text.empty()) return 0;
    ui.report().texts.emplace_back(text);
    style.wrap = rect.width;
    const auto too_tall = [&] { return ui.typesetter().measure(text, style).y > rect.height + 1; };
    for (const float smallest = style.size * kSmallestShrink; too_tall() && style.size - 1 >= smallest;)
        style.size -= 1;
    if (too_tall()) ui.report().overflows.emplace_back(text);
    const gfx::Vec at{anchor_x(rect, style.align), rect.top + style.size * gfx::kLineSpacing / 2};
    ui.typesetter().draw(ui.batch(), text, at, style);
    return ui.typesetter().measure(text, style).y;
}

void centred_paragraph(Ui& ui, const gfx::Rect& rect, std::string_view text, gfx::TextStyle style) {
    const float spare = std::max(0.F, rect.height - paragraph_height(ui, rect.width, text, style));
    paragraph(ui, gfx::inset(rect, 0, spare / 2), text, style);
}

void icon_label(Ui& ui, const gfx::Rect& rect, const gfx::Sprite* icon, std::string_view text, gfx::TextStyle style) {
    const float side = icon != nullptr ? style.size * 1.2F : 0;
    const float gap = text.empty() ? 0 : side * 0.15F;
    const float width = std::min(rect.width, side + gap + ui.typesetter().measure(text, style).x);
    gfx::Rect rest{anchor_x(gfx::Rect{rect.left, 0, rect.width - width, 0}, style.align), rect.top, width, rect.height};
    const gfx::Vec icon_centre = gfx::centre(gfx::cut_left(rest, side, gap));
    if (icon != nullptr) ui.batch().fit(*icon, gfx::around(icon_centre, {side, side}), {.a = style.color.a});
    style.align = gfx::Align::Left;
    label(ui, rest, text, style);
}

void bar(Ui& ui, const gfx::Rect& rect, float share, gfx::Color color, std::string_view text) {
    nine_slice(ui.batch(), ui.sprite("badge"), rect);
    gfx::Rect filled = gfx::inset(rect, std::min(2.5F, rect.height / 5));
    filled.width *= std::clamp(share, 0.F, 1.F);
    ui.batch().gradient(filled, gfx::mix(color, gfx::kWhite, 0.3F), gfx::mix(color, gfx::kInk, 0.3F));
    label(ui, rect, text,
          {.font = gfx::Font::Number,
           .size = std::max(12.F, rect.height * 0.75F),
           .align = gfx::Align::Centre,
           .outline = 1.2F});
}

}  // namespace leyline::ui
