#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::tanabata::front {

// Where the parts of the battle screen go on a canvas of any size.
struct HudLayout {
    HudLayout() = default;
    // On a narrow canvas a spectator has the shell's bar along the whole foot.
    HudLayout(gfx::Rect canvas, bool lesson, bool spectating = false);

    bool compact = false;
    bool narrow = false;  // one button then steps through the speeds
    gfx::Rect board;      // what the HUD leaves to it
    gfx::Rect standing;
    gfx::Rect wave;
    gfx::Rect dock;
    gfx::Rect hint;  // if narrow, it is as high as its contents, from the bottom
    gfx::Rect pause_banner;
    gfx::Rect debug;
    gfx::Rect profiler;
    gfx::Rect terms;  // the run's modifiers and opening
    gfx::Rect results;
    gfx::Rect board_beside_results;

    // These are as high as their contents, and this is the most room that they have.
    gfx::Rect ranking;  // from the top
    gfx::Rect card;     // of what is pointed at: from the bottom or, if compact, the top
    gfx::Rect prompt;   // from the bottom

    // Round buttons: a row that ends with the menu's, two columns of tools, and a row over the dock.
    float knob_radius = 0;
    float knob_pitch = 0;
    gfx::Vec menu;
    gfx::Vec tools;        // the top of the first column
    gfx::Vec round_tools;  // the middle of the first

private:
    void arrange_roomy(const gfx::Rect& canvas, bool lesson);
    void arrange_compact(const gfx::Rect& canvas, bool lesson);
};

}  // namespace leyline::tanabata::front
