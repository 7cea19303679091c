#include "client/screens/keys_page.hpp"

#include <fmt/format.h>

#include "client/ui/widgets.hpp"

namespace leyline::client {

KeysPage::KeysPage(Context& context, std::string_view screen) : context_(&context) {
    for (std::size_t mode = 0; mode < context.modes.size(); ++mode) {
        if (screen.starts_with(context.modes[mode]->id())) mode_ = mode;
    }
}

void KeysPage::draw(ui::Ui& ui, gfx::Rect rest) {
    constexpr float kGutter = 22;
    const ui::Dictionary& words = context_->words;
    std::vector<std::string> titles;
    for (const ClientMode* mode : context_->modes) titles.push_back(words(fmt::format("control.{}.title", mode->id())));
    gfx::Rect head = gfx::cut_top(rest, 30, 10);
    const gfx::Rect reset = gfx::cut_right(head, 150, kGutter);
    ui::tabs(ui, "keys.mode", head, titles, mode_);
    if (ui::button(ui, "keys.reset", reset, {.label = words("keys.reset"), .color = ui::kRed})) {
        for (const ui::Control& control : controls()) context_->settings.keys.erase(std::string{control.id});
    }
    ui::label(ui, gfx::cut_bottom(rest, 18, 4), words("keys.help"),
              {.size = 15, .color = ui::kDeepTeal, .align = gfx::Align::Centre});

    const std::span<const ui::Control> listed = controls();
    ui::list(ui, fmt::format("keys.list.{}", mode_), rest, (listed.size() + 1) / 2, 32,
             [&](std::size_t row, gfx::Rect line) {
                 draw_control(ui, gfx::cut_left(line, (line.width - kGutter) / 2, kGutter), listed[2 * row]);
                 if (2 * row + 1 < listed.size()) draw_control(ui, line, listed[2 * row + 1]);
             });
}

void KeysPage::draw_control(ui::Ui& ui, gfx::Rect cell, const ui::Control& control) const {
    const ui::Dictionary& words = context_->words;
    const std::string id = fmt::format("control.{}", control.id);
    const gfx::Rect place = gfx::inset(gfx::cut_right(cell, 104, 6), 2, 3);
    ui::label(ui, cell, words(id), ui.body(17));
    if (const auto key = ui::key_catcher(ui, id, place, ui::key_words(words, ui.key(control)), words("keys.press"))) {
        ui::rebind(context_->settings.keys, control, *key, controls());
    }
}

}  // namespace leyline::client
