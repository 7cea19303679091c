#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::fishing::front {

// Where the HUD's parts lie on a canvas of some size. A compact one keeps the strip of water where the float and the
// fish are free: the prompt moves into the sky, and the foot holds either the buttons or the fight's meters.
struct HudLayout {
    // A spectator has the shell's bar along the foot.
    HudLayout(const gfx::Rect& canvas, bool spectating);

    bool compact = false;
    bool crowded = false;  // the foot has room for the buttons or for the fight's meters, and not both
    float button_radius = 0;
    float button_pitch = 0;
    gfx::Vec corner_button;  // the next one is to its left
    gfx::Vec menu_button;    // the next one is to its right
    gfx::Rect conditions;    // with the coins
    gfx::Rect water_sign;
    gfx::Rect prompt;
    gfx::Rect fight_prompt;  // the same, clear of the tension
    gfx::Rect forecast;
    gfx::Rect tackle;  // the first item; the next is to its right
    gfx::Rect drag;
    gfx::Rect quests;  // they run up from here
    gfx::Rect hint;
    gfx::Rect notice;        // its title; the reason goes below
    gfx::Rect fight_notice;  // the same, clear of a fish that is telling its move
    gfx::Rect tension;
    gfx::Rect fight;
    gfx::Rect grip;  // the prompt of a fight by behaviours
    gfx::Vec boss_stage;
    gfx::Vec escape;
    gfx::Rect card;
};

}  // namespace leyline::fishing::front
