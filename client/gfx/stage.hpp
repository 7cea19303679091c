#pragma once

#include <SFML/Graphics/RenderTexture.hpp>

#include "client/gfx/batch.hpp"

namespace leyline::gfx {

// The light and the lens of one frame.
struct Look {
    Color ambient = rgb(0x808080);  // where no light falls; 0x80 leaves a colour as painted and 0xff doubles it
    Color tint = kWhite;            // grading: multiplies all that is lit
    Color lift = kBlack;            // grading: added to everything, so it shows most in the shadows
    float vignette = 0;             // 0 to 1
    float bloom = 0;                // 0 is off and 1 is usual
    float aberration = 0;           // how far red and blue part at the edge, in logical pixels
};

// Composes a lit picture from three layers, which may be filled in any order.
//
// It needs no shaders. Light, vignette, grading and bloom are worked out at a quarter of the size or less, and reach
// the screen in two passes, which software rendering can afford.
class Stage {
public:
    // `camera` takes the layers' coordinates to those that `screen` has now.
    void begin(Batch& screen, const sf::Transform& camera, const Look& look);

    // What the light falls on. It should cover the whole screen.
    [[nodiscard]] Batch& world() { return world_; }

    // Glows drawn here add to the ambient light.
    [[nodiscard]] Batch& lights() { return lights_; }

    // What shines by itself: drawn over the lit world, and bloomed.
    [[nodiscard]] Batch& shine() { return shine_; }

    // Whatever `screen` draws after this lies on top, unlit.
    void finish();

private:
    void apply_light();
    void blur_shine();
    void apply_bloom();
    void part_colours();

    Batch* screen_ = nullptr;
    Look look_;
    Batch world_;
    Batch lights_;
    Batch shine_;
    Batch pass_;
    sf::RenderTexture light_map_;
    std::array<sf::RenderTexture, 3> blurs_;  // each half the size of the one before
    sf::RenderTexture unparted_;              // the picture before aberration, while there is any
};

}  // namespace leyline::gfx
