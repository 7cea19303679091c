#pragma once

#include <span>
#include <string>

#include "client/modes/fishing/hud/hud_layout.hpp"
#include "client/modes/fishing/hud/wording.hpp"
#include "client/modes/fishing/input/keys.hpp"
#include "client/modes/fishing/world/looks.hpp"
#include "client/modes/fishing/world/moment.hpp"
#include "client/screens/context.hpp"
#include "client/ui/mode_words.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/fishing/view/view.hpp"

namespace leyline::fishing::front {

// After the welcome come the pages of the shop, and then those of the books.
enum class Dialog {
    None,
    Welcome,
    Rods,
    Reels,
    Lines,
    Lures,
    Baits,
    Records,
    Requests,
    Quests,
    Trophies,
    Achievements,
    Waters
};

// What the HUD and the menus draw with, in one frame.
struct Hud {
    ui::Ui& ui;
    client::Context& context;
    const gfx::Atlas& sheet;
    const pb::Content& content;
    std::span<const Water> waters;
    const View& newest;
    HudLayout layout;
    ui::ModeWords words{context.words, kModeId};
    const Water& water = water_in(waters, newest);
    bool by_behaviours = fights_by_behaviours(content, newest);
    bool living = is_living_water(content, newest);

    [[nodiscard]] const pb::Progress& progress() const { return *newest.progress; }
    [[nodiscard]] const gfx::Sprite& icon(const std::string& name) const { return sheet["icon/" + name]; }

    [[nodiscard]] std::string name(std::string_view kind, const std::string& id) const {
        return name_in(context.words, kind, id);
    }
    [[nodiscard]] bool idle() const { return newest.status.activity() == pb::ACTIVITY_IDLE; }
    [[nodiscard]] bool can_travel() const { return waters.size() > 1; }
    [[nodiscard]] std::string leave_words() const { return words(can_travel() ? "welcome.go_home" : "welcome.leave"); }

    [[nodiscard]] std::string rod_key() const { return ui::key_words(context.words, ui.key(keys::kRod)); }
};

// The settings and the way out. Returns whether the player leaves.
[[nodiscard]] bool draw_corner_buttons(const Hud& hud, bool spectating);
void draw_menu_buttons(const Hud& hud, Dialog& open);

// Where there are several waters: the name of this one, which for the player leads to the others.
void draw_water_sign(const Hud& hud, bool spectating, Dialog& open);

// Between casts. Returns a command once the player changes it.
[[nodiscard]] std::string draw_drag_setting(const Hud& hud);

// What to do next: a lesson, or a short reminder, or why nothing bites. Returns whether it took the prompt's place.
bool draw_hint(const Hud& hud, const Moment& moment);

// A parchment in the prompt's place, as high as its text needs.
void draw_prompt(const Hud& hud, const gfx::Sprite& icon, const std::string& title, const std::string& text);
void draw_speech(const Hud& hud, const pb::Character& speaker, const std::string& text);

// For words that stand straight on the picture.
[[nodiscard]] inline gfx::TextStyle outlined(gfx::Font font, float size, gfx::Color colour = gfx::kParchment,
                                             gfx::Align align = gfx::Align::Centre) {
    return {.font = font, .size = size, .color = colour, .align = align, .outline = 1 + size / 20};
}

}  // namespace leyline::fishing::front
