#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/ui/tiles.hpp"

namespace leyline::fishing::front {

// What the player did in a menu in this frame.
struct DialogChoice {
    Dialog dialog = Dialog::None;  // the one to show from now on
    std::string command;           // for the server, if not empty
    bool leave = false;
};

[[nodiscard]] DialogChoice draw_dialog(const Hud& hud, Dialog dialog);

// The pages themselves. Those that return a command return an empty one until something is clicked.
[[nodiscard]] std::string draw_shop(const Hud& hud, gfx::Rect rect, bool rods);
void draw_records(const Hud& hud, gfx::Rect rect);
void draw_quests(const Hud& hud, gfx::Rect rect);
void draw_achievements(const Hud& hud, gfx::Rect rect);

// Travelling closes the window.
void draw_waters(const Hud& hud, gfx::Rect rect, DialogChoice& choice);

// A silhouette until one has been caught.
void draw_fish_as_known(const Hud& hud, const std::string& species, const gfx::Rect& within);

// Cuts a note off the foot of a page.
void draw_footnote(const Hud& hud, gfx::Rect& rect, const std::string& text, const gfx::Sprite* icon = nullptr);

}  // namespace leyline::fishing::front
