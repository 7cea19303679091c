#pragma once

#include "client/modes/fishing/hud/hud.hpp"
#include "client/ui/tiles.hpp"
#include "shared/modes/fishing/model/tackle.hpp"

namespace leyline::fishing::front {

// What the player did in a menu in this frame.
struct DialogChoice {
    Dialog dialog = Dialog::None;  // the one to show from now on
    std::string command;           // for the server, if not empty
    bool leave = false;
};

[[nodiscard]] DialogChoice draw_dialog(const Hud& hud, Dialog dialog);

// The pages themselves. Those that return a command return an empty one until something is clicked.
[[nodiscard]] std::string draw_shop(const Hud& hud, gfx::Rect rect, Slot slot);
void draw_records(const Hud& hud, gfx::Rect rect);
void draw_requests(const Hud& hud, gfx::Rect rect);
void draw_trophies(const Hud& hud, gfx::Rect rect);
void draw_quests(const Hud& hud, gfx::Rect rect);
void draw_achievements(const Hud& hud, gfx::Rect rect);

// Travelling closes the window.
void draw_waters(const Hud& hud, gfx::Rect rect, DialogChoice& choice);

// The middle of a sprite, cropped to the shape of `over`.
void draw_cropped(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& over, gfx::Color tint = {});

inline constexpr gfx::Color kSilhouette{8, 24, 40, 217};

// Picks the twin of a sentence about the stock boss if any water has another.
[[nodiscard]] std::string about_all_bosses(const Hud& hud, const std::string& key);

// Cuts a note off the foot of a page.
void draw_footnote(const Hud& hud, gfx::Rect& rect, const std::string& text, const gfx::Sprite* icon = nullptr);

}  // namespace leyline::fishing::front
