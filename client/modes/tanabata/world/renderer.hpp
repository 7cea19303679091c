#pragma once

#include "client/modes/tanabata/world/effects.hpp"
#include "client/modes/tanabata/world/ground.hpp"
#include "client/modes/tanabata/world/night.hpp"

namespace leyline::tanabata::front {

// Draws a match. Light is painted into the sprites and the ground, so a frame needs no pass over the whole screen but
// the ground's.
class Renderer {
public:
    // The settings must outlive it.
    Renderer(gfx::Assets& assets, const client::Settings& settings)
        : typesetter_(&assets.text()), looks_(assets), settings_(settings) {}

    // Once for each snapshot, as playback reaches it. `miss` is the word over an enemy that evades.
    void show_events(const View& view, const std::string& miss);

    void update(float seconds);
    void draw(gfx::Batch& screen, const View& view, FractionalTicks tick, const Camera& camera, const Guides& guides);

private:
    gfx::Typesetter* typesetter_;
    Looks looks_;
    const client::Settings& settings_;
    Ground ground_;
    Effects effects_{looks_, settings_};
    Fireworks fireworks_{looks_};
    std::optional<int> waves_cleared_;
    bool won_ = false;
    float time_ = 0;
};

}  // namespace leyline::tanabata::front
