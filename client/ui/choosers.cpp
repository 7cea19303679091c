#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::ui {

bool stepper(Ui& ui, std::string_view id, const gfx::Rect& rect, const std::vector<std::string>& names,
             std::size_t& chosen) {
    const std::size_t before = chosen;
    gfx::Rect rest = rect;
    const gfx::Rect previous = gfx::cut_left(rest, rect.height + 6, 6);
    const gfx::Rect next = gfx::cut_right(rest, rect.height + 6, 6);
    draw_plate(ui, rest, gfx::rgb(0x1c2240));
    label(ui, gfx::inset(rest, 8, 0), names.at(chosen), {.size = 18, .align = gfx::Align::Centre});
    const auto arrow = [&](const char* name, const gfx::Rect& place, float facing) {
        const bool clicked = button(ui, fmt::format("{}.{}", id, name), place, {});
        const gfx::Sprite& point = ui.sprite("play");
        const float scale = 0.6F * place.height / point.box.height;
        const gfx::Vec middle = gfx::centre(point.box) * scale;
        ui.batch().draw(point, {.at = gfx::centre(place) - gfx::Vec{middle.x * facing, middle.y},
                                .scale = {scale * facing, scale}});
        return clicked;
    };
    if (arrow("previous", previous, -1)) chosen = (chosen + names.size() - 1) % names.size();
    if (arrow("next", next, 1)) chosen = (chosen + 1) % names.size();
    return chosen != before;
}

std::optional<Key> key_catcher(Ui& ui, std::string_view id, const gfx::Rect& rect, std::string_view text,
                               std::string_view prompt) {
    bool& listening = ui.memory(id).listening;
    const Response response = ui.interact(id, rect, {.kind = listening ? Traits::Kind::Catcher : Traits::Kind::Button});
    std::optional<Key> caught;
    if (response.clicked) {
        listening = true;
        ui.focus(id);
    } else if (listening) {
        const Key pressed = ui.input().press.key;
        if (response.focused && !key_name(pressed).empty() && ui.hotkey(pressed)) caught = pressed;
        listening = response.focused && !caught && !ui.hotkey(Key::Escape);
    }
    draw_plate(ui, rect, listening ? gfx::rgb(0x9a6224) : gfx::rgb(0x2c3458), listening ? 1 : response.glow);
    label(ui, gfx::inset(rect, 6, 0), listening ? prompt : text,
          {.font = gfx::Font::Heading, .size = 15, .align = gfx::Align::Centre});
    return caught;
}

}  // namespace leyline::ui
