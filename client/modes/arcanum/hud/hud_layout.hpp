#pragma once

#include "client/gfx/geometry.hpp"

namespace leyline::arcanum::front {

// Where the HUD's parts lie on a canvas of some size.
//
// As the canvas shrinks, so do frames, pictures and gaps, but not running text. Once it is `compact`, ornaments go and
// the left column gives its room to the field. Once it is `narrow`, the banner and what follows it move down a row.
class HudLayout {
public:
    // A compact layout keeps a band free for the lessons, so that they never cover the plot that they point at.
    explicit HudLayout(const gfx::Rect& canvas, bool with_lessons = false);

    [[nodiscard]] bool compact() const { return room_ < 1; }
    [[nodiscard]] bool narrow() const;

    // A length, given as it is on 640x360 or less and as it is when there is room.
    [[nodiscard]] float between(float tight, float roomy) const { return std::lerp(tight, roomy, room_); }

    // The round buttons in the top right corner, counted from the corner.
    [[nodiscard]] gfx::Rect corner_button(int place) const;
    [[nodiscard]] gfx::Rect zoom_button(int place) const;
    [[nodiscard]] gfx::Rect device_button(int place) const;

    // At the right, unless it would hide the tower at `subject`. It may be lower than asked.
    [[nodiscard]] gfx::Rect tower_panel(float height, gfx::Vec subject) const;

    void make_room_for_standings(bool with_sends);

    float margin = 0;
    gfx::Rect resources;
    gfx::Rect next_wave;  // at its widest
    gfx::Rect call;
    gfx::Rect events;    // they run down from here
    gfx::Rect sighting;  // the card of a new enemy runs up from here, if `aside` is taken
    gfx::Rect banner;
    gfx::Rect notices;  // they run down from here
    gfx::Rect aside;    // partners or the debug overlay run down from here
    gfx::Rect lesson;   // it runs down from here, or up if compact
    gfx::Rect chat;
    gfx::Rect standings;  // of a versus match; they run down from here
    gfx::Rect sends;      // under a duel's standings
    gfx::Rect tool_hint;
    gfx::Rect hero_bar;
    gfx::Rect shop;
    gfx::Rect between_bars;
    gfx::Rect field;  // in which the whole map should lie

private:
    void place_top_bar();
    void wrap_top_bar();
    void place_bottom_bar(bool with_lessons);

    gfx::Rect canvas_;
    float room_;  // from 0 on 640x360 or less to 1
    float top_bar_foot_ = 0;
};

}  // namespace leyline::arcanum::front
