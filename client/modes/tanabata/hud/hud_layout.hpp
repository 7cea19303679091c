#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::tanabata::front {

// Where the parts of the battle screen go on a canvas of any size.
struct HudLayout {
    HudLayout() = default;
    HudLayout(const gfx::Rect& canvas, bool lesson);

    bool compact = false;
    gfx::Rect board;  // what the HUD leaves to it
    gfx::Rect standing;
    gfx::Rect wave;
    gfx::Rect dock;
    gfx::Rect hint;
    gfx::Rect pause_banner;
    gfx::Rect debug;
    gfx::Rect profiler;

    // These are as high as their contents, and this is the most room that they have.
    gfx::Rect ranking;  // from the top
    gfx::Rect card;     // of what is pointed at: from the bottom or, if compact, the top
    gfx::Rect prompt;   // from the bottom

    // Round buttons: a row that ends with the menu's, and one or two columns of tools.
    float knob_radius = 0;
    float knob_pitch = 0;
    gfx::Vec menu;
    gfx::Vec tools;  // the top of the first column
    bool two_tool_columns = false;

private:
    void arrange_roomy(const gfx::Rect& canvas, bool lesson);
    void arrange_compact(const gfx::Rect& canvas, bool lesson);
};

}  // namespace leyline::tanabata::front
