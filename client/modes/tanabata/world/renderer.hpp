#pragma once

#include "client/modes/tanabata/world/effects.hpp"
#include "client/modes/tanabata/world/ground.hpp"
#include "client/modes/tanabata/world/night.hpp"

namespace leyline::tanabata::world {

// Draws a match. Light is painted into the sprites and the ground, so a frame needs no pass over the whole screen but
// the ground's.
class Renderer {
public:
    explicit Renderer(gfx::Assets& assets) : typesetter_(&assets.text()), looks_(assets) {}

    void set_options(Options options) { options_ = std::move(options); }

    // Once for each snapshot, as playback reaches it.
    void show_events(const View& view);

    void update(float seconds);
    void draw(gfx::Batch& screen, const View& view, FractionalTicks tick, const Camera& camera, const Guides& guides);

private:
    gfx::Typesetter* typesetter_;
    Looks looks_;
    Options options_;
    Ground ground_;
    Effects effects_{looks_};
    Fireworks fireworks_{looks_};
    std::optional<int> waves_cleared_;
    bool won_ = false;
    float time_ = 0;
};

}  // namespace leyline::tanabata::world
