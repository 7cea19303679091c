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
    void emit_particles();
    void draw_sky(gfx::Batch& batch) const;
    void draw_lake(gfx::Batch& batch) const;
    void draw_crag(gfx::Batch& batch) const;
    void draw_jetty(gfx::Batch& batch) const;
    void draw_camp(gfx::Batch& batch) const;

    // From 0 to 1 and back. Things with different `which` are out of step.
    [[nodiscard]] float pulse(float rate, int which = 0) const;

    const gfx::Atlas* sheet_;
    float time_ = 0;
    float next_emission_ = 0;
    float wanted_gaze_ = 0;
    float gaze_ = 0;
    gfx::Particles fireflies_{80};
    gfx::Particles embers_{60};  // about the camp's origin
    gfx::Particles spray_{80};   // about the crag's
};

}  // namespace leyline::client
