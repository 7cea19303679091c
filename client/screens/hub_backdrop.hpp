#pragma once

#include "client/gfx/batch.hpp"
#include "client/gfx/particles.hpp"

namespace leyline::client {

// The valley behind the hub: painted layers that shift with the pointer, under drifting clouds and fireflies.
class HubBackdrop {
public:
    explicit HubBackdrop(const gfx::Atlas& sheet) : sheet_(&sheet) {}

    void update(float seconds);

    // Fills the batch's target, whatever its shape. `gaze` is from -1 to 1 across the screen.
    void draw(gfx::Batch& batch, float gaze);

private:
    const gfx::Atlas* sheet_;
    float time_ = 0;
};

}  // namespace leyline::client
