#pragma once

#include <vector>

#include "client/gfx/geometry.hpp"

namespace leyline::client {

// What the hub has to find room for.
struct HubContents {
    std::size_t cards = 0;
    std::size_t links = 0;
    bool claim = false;
    float greeting_height = 0;  // of its panel at kGreetingWidth; 0 for none
};

inline constexpr float kGreetingWidth = 278;

// Where the hub's parts go on a canvas of any size.
struct HubLayout {
    HubLayout(const gfx::Rect& canvas, const HubContents& contents);

    gfx::Vec title;
    float title_scale = 1;
    gfx::Rect profile;
    gfx::Rect claim;
    gfx::Rect greeting;
    gfx::Rect join;  // a round button if it is square
    gfx::Rect settings;
    gfx::Rect quit;
    std::vector<gfx::Rect> links;
    std::vector<gfx::Rect> cards;
    float blurb_height = 0;    // on a card; with 0 the blurb is its tooltip
    float status_height = 19;  // the same

private:
    void arrange_roomy(const gfx::Rect& canvas, const HubContents& contents);
    void arrange_compact(const gfx::Rect& canvas, const HubContents& contents);
};

}  // namespace leyline::client
