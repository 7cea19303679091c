#include "client/modes/arcanum/hud/hud_layout.hpp"

#include "client/screens/screen.hpp"

namespace leyline::arcanum::front {
namespace {

float room_on(const gfx::Rect& canvas) {
    if (!ui::is_compact(canvas)) return 1;
    const gfx::Vec tight{ui::kNarrowWidth, ui::kSmallestCanvas.y};
    const gfx::Vec spare = gfx::Vec{canvas.width, canvas.height} - tight;
    const gfx::Vec span = ui::kRoomyCanvas - tight;
    return std::max(0.F, std::min(spare.x / span.x, spare.y / span.y));
}

}  // namespace

HudLayout::HudLayout(const gfx::Rect& canvas, bool with_lessons) : canvas_(canvas), room_(room_on(canvas)) {
    margin = between(6, 14);
    place_top_bar();
    top_bar_foot_ = gfx::bottom(banner);
    if (narrow()) wrap_top_bar();
    place_bottom_bar(with_lessons);
    standings =
        compact() ? gfx::Rect{margin, gfx::bottom(next_wave) + 4, 176, 0} : gfx::Rect{margin, aside.top - 4, 236, 0};
    sends = {margin, standings.top + (compact() ? 120.F : 144.F), standings.width, compact() ? 98.F : 148.F};
}

bool HudLayout::narrow() const { return ui::is_narrow(canvas_); }

void HudLayout::make_room_for_standings(bool with_sends) {
    // The standings alone reach only into the corner that a map's diamond leaves free.
    gfx::cut_left(field, with_sends ? standings.width : standings.width / 2);
    if (compact()) notices = {gfx::right(standings) + 6, standings.top, 220, 0};
    if (narrow()) notices.top = gfx::bottom(events) + 4;
}

void HudLayout::place_top_bar() {
    resources = {margin, margin, between(200, 292), between(32, 46)};
    next_wave = {margin, gfx::bottom(resources) + between(5, 8), between(250, 336), between(36, 48)};
    banner = gfx::around({canvas_.width / 2, between(22, 41)}, {between(158, 256), between(32, 58)});
    call = {margin + 2, gfx::bottom(next_wave) + 10, between(154, 240), between(30, 38)};
    events = {gfx::right(call) + 10, call.top - 2, 200, 26};

    aside = {margin, gfx::bottom(call) + margin, 292, 0};
    const float width = std::clamp(canvas_.width - 700, 260.F, 420.F);
    notices = {(canvas_.width - width) / 2, gfx::bottom(banner) + 6, width, 0};
    chat = client::chat_button_place();
    if (!compact()) return;

    call.width = between(154, 180);
    call.left = corner_button(2).left - 8 - call.width;
    call.top = gfx::centre(resources).y - call.height / 2;
    banner.left = std::max(gfx::right(resources) + 5, std::min(banner.left, call.left - 5 - banner.width));
    banner.width = std::min(banner.width, call.left - 5 - banner.left);
    next_wave.top = std::max(next_wave.top, gfx::bottom(banner) + 2);
    // Every map leaves this corner to the trees, while a road may run right under the banner.
    notices = {margin, gfx::bottom(next_wave) + 4, 240, 0};
    events = {gfx::right(next_wave) + 6, next_wave.top, 190, 24};
    aside.top = notices.top + 42;
    chat = {aside.left + 36, aside.top + 1, chat.width, chat.height};
}

void HudLayout::wrap_top_bar() {
    const float right = zoom_button(0).left - 12;
    // Clear of the speed's badge.
    banner = {right - 174, next_wave.top, 144, 24};
    events = {right - 174, gfx::bottom(banner) + 3, 174, 24};
}

void HudLayout::place_bottom_bar(bool with_lessons) {
    constexpr float kWidestShop = 572;
    const float lesson_band = narrow() ? 84 : 70;
    const float foot = canvas_.height - margin;
    hero_bar = {between(48, 84), foot - between(40, 62), narrow() ? 180 : between(216, 318), between(40, 62)};
    const float left = gfx::right(hero_bar) + margin;
    const gfx::Vec size{std::min(kWidestShop, canvas_.width - left - margin), between(62, 94)};
    shop = {{std::max(left, (canvas_.width - size.x) / 2), foot - size.y}, size};

    // Roomy, it leaves a boss's bar free too.
    const float top = compact() ? top_bar_foot_ + 6 : 104;
    field = between_bars = {margin, top, canvas_.width - 2 * margin, shop.top - margin - top};
    lesson = aside;
    sighting = {canvas_.width - margin - between(250, 290), shop.top - margin, between(250, 290), 0};
    // Over the Archmage's bar, where it hides no plot.
    tool_hint = {112, canvas_.height - 148, 290, 30};
    if (!compact()) return;

    const float above_hero = gfx::bottom(field) - between(0, 14);
    lesson = {margin, above_hero, field.width, 0};
    if (with_lessons) field.height = above_hero - lesson_band - top;
    if (narrow() && !with_lessons) gfx::cut_top(field, gfx::bottom(banner) - top);
    tool_hint = {canvas_.width - margin - 262, above_hero - (with_lessons ? lesson_band : 0) - 32, 262, 28};
    sighting.top = tool_hint.top - 4;
    if (narrow()) sighting.left = device_button(0).left - 6 - sighting.width;
}

gfx::Rect HudLayout::corner_button(int place) const {
    const float side = between(28, 40);
    const float from_edge = between(22, 36) + between(35, 54) * static_cast<float>(place);
    return gfx::around({canvas_.width - from_edge, between(22, 37)}, {side, side});
}

gfx::Rect HudLayout::zoom_button(int place) const {
    const float side = between(24, 26);
    const float y = between(58, 86) + between(30, 35) * static_cast<float>(place);
    return gfx::around({canvas_.width - between(20, 30), y}, {side, side});
}

gfx::Rect HudLayout::device_button(int place) const {
    const float side = between(34, 46);
    const gfx::Rect zoom = zoom_button(0);
    if (narrow())
        return {canvas_.width - margin - side,
                gfx::bottom(zoom_button(1)) + 10 + (side + 16) * static_cast<float>(place), side, side};
    return {zoom.left - (side + 10) * static_cast<float>(place + 1), zoom.top + between(0, 6), side, side};
}

gfx::Rect HudLayout::tower_panel(float height, gfx::Vec subject) const {
    constexpr float kHalfTower = 24;
    const float width = compact() ? std::min(280.F, canvas_.width / 2 - margin - 2) : 262;
    float left = canvas_.width - margin - width;
    if (subject.x > std::max(left - kHalfTower, canvas_.width / 2) &&
        (compact() || subject.y + kHalfTower > shop.top - margin - height))
        left = margin;
    const float foot = left > gfx::right(shop) + 8 ? gfx::bottom(shop) : shop.top - margin;
    const float top = std::max(foot - height, top_bar_foot_ + 4);
    return {left, top, width, foot - top};
}

}  // namespace leyline::arcanum::front
