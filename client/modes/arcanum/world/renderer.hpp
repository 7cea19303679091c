#pragma once

#include <memory>

#include "client/gfx/assets.hpp"
#include "client/gfx/batch.hpp"
#include "client/modes/arcanum/world/camera.hpp"
#include "client/modes/arcanum/world/guides.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::world {

// The player's comfort switches.
struct Options {
    bool bloom = true;
    bool shake = true;
    bool flashes = true;
    bool aberration = true;
    bool numbers = true;
    bool motion = true;  // of weather, water and trees
};

// Draws one match's battlefield over the whole screen. The HUD goes on top.
class Renderer {
public:
    explicit Renderer(gfx::Assets& assets);
    ~Renderer();

    void set_options(const Options& options);

    // Starts the effects of the view's events. Call it once for each snapshot, as playback reaches it.
    void show_events(const View& view);

    // Moves effects on by this much of the wall clock, so that they play out in a pause too.
    void update(float seconds);

    // `view` must be ready. The ground is painted at the first call, and again if its tiles change.
    void draw(gfx::Batch& screen, const View& view, FractionalTicks time, const Camera& camera, const Guides& guides);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace leyline::arcanum::world
