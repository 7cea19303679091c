#pragma once

#include "client/modes/fishing/hud/hud_layout.hpp"
#include "client/modes/fishing/keys.hpp"
#include "client/modes/fishing/looks.hpp"
#include "client/screens/context.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing {

// What the HUD and the menus draw with, in one frame.
struct Page {
    ui::Ui& ui;
    client::Context& context;
    const gfx::Atlas& sheet;
    const pb::Content& content;
    const View& newest;
    HudLayout layout;

    [[nodiscard]] const ui::Dictionary& words() const { return context.words; }
    [[nodiscard]] const pb::Progress& progress() const { return *newest.progress; }
    [[nodiscard]] const gfx::Sprite& icon(const std::string& name) const { return sheet["icon/" + name]; }

    [[nodiscard]] std::string rod_key() const { return ui::key_words(words(), ui.key(keys::kRod)); }

    // The dictionary's entry "fishing.<key>".
    [[nodiscard]] std::string say(const std::string& key, const std::vector<ui::Argument>& arguments = {}) const {
        return context.words("fishing." + key, arguments);
    }
};

// For words that stand straight on the picture.
[[nodiscard]] inline gfx::TextStyle outlined(gfx::Font font, float size, gfx::Color colour = gfx::kParchment,
                                             gfx::Align align = gfx::Align::Centre) {
    return {.font = font, .size = size, .color = colour, .align = align, .outline = 1 + size / 20};
}

}  // namespace leyline::fishing
