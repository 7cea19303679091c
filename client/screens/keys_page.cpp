#include "client/screens/keys_page.hpp"

#include <fmt/format.h>

#include "client/ui/menu_keys.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::client {

KeysPage::KeysPage(Context& context, std::string_view screen) : context_(&context) {
    if (const ClientMode* mode = context.mode_of_screen(screen)) {
        tab_ = std::ranges::find(context.modes, mode) - context.modes.begin();
    }
}

std::span<const ui::Control> KeysPage::controls() const {
    return shows_menus() ? ui::menu_keys::kAll : context_->modes[tab_]->controls;
}

void KeysPage::draw(ui::Ui& ui, gfx::Rect rest) {
    constexpr float kGutter = 22;
    const ui::Dictionary& words = context_->words;
    std::vector<std::string> titles;
    for (const ClientMode* mode : context_->modes) titles.push_back(words(fmt::format("control.{}.title", mode->id)));
    titles.push_back(words("control.menu.title"));
    gfx::Rect head = gfx::cut_top(rest, 30, 10);
    const gfx::Rect reset = gfx::cut_right(head, 130, kGutter);
    ui::tabs(ui, "keys.mode", head, titles, tab_);
    if (ui::button(ui, "keys.reset", reset, {.label = words("keys.reset"), .color = ui::kRed})) {
        for (const ui::Control& control : controls()) context_->settings.keys.erase(std::string{control.id});
    }
    ui::label(ui, gfx::cut_bottom(rest, 18, 4), words(shows_menus() ? "keys.menu_help" : "keys.help"),
              {.size = 15, .color = ui::kDeepTeal, .align = gfx::Align::Centre});

    const std::span<const ui::Control> listed = controls();
    const std::size_t columns = ui.narrow() ? 1 : 2;
    ui::list(ui, fmt::format("keys.list.{}", tab_), rest, (listed.size() + columns - 1) / columns, 32,
             [&](std::size_t row, gfx::Rect line) {
                 const float width = (line.width + kGutter) / static_cast<float>(columns) - kGutter;
                 for (std::size_t index = row * columns; index < std::min(listed.size(), (row + 1) * columns); ++index)
                     draw_control(ui, gfx::cut_left(line, width, kGutter), listed[index]);
             });
}

void KeysPage::draw_control(ui::Ui& ui, gfx::Rect cell, const ui::Control& control) const {
    const ui::Dictionary& words = context_->words;
    ui::KeyBindings& keys = context_->settings.keys;
    const std::string id = fmt::format("control.{}", control.id);
    const gfx::Rect place = gfx::inset(gfx::cut_right(cell, shows_menus() ? 150 : 104, 6), 2, 3);
    ui::label(ui, cell, words(id), ui.body(17));
    const std::string shown =
        shows_menus() ? ui::menu_keys::words_for(words, keys, control) : ui::key_words(words, ui.key(control));
    const std::optional<ui::Key> key = ui::key_catcher(ui, id, place, shown, words("keys.press"));
    if (!key) return;
    if (!shows_menus()) {
        ui::rebind(keys, control, *key, controls());
    } else if (!ui::menu_keys::bind(keys, control, *key)) {
        context_->toasts.warn(words("keys.kept", {{"key", ui::key_words(words, *key)}}));
    }
}

}  // namespace leyline::client
