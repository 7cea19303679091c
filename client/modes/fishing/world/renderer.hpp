#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/fishing/world/boat.hpp"
#include "client/modes/fishing/world/hazards.hpp"
#include "client/modes/fishing/world/hooked_fish.hpp"
#include "client/modes/fishing/world/swimmers.hpp"
#include "client/modes/fishing/world/weather.hpp"
#include "client/screens/settings.hpp"

namespace leyline::fishing::front {

// Everything under the HUD (F41, F42, F45).
class Renderer {
public:
    Renderer(const gfx::Atlas& sheet, const client::Settings& settings)
        : sheet_(&sheet), settings_(&settings), fish_(sheet) {}

    void show(const pb::Event& event, const pb::Content& content, const Water& water, const View& view);
    void update(const Moment& moment, float seconds);
    void draw(gfx::Batch& screen, const Moment& moment);

    // On the canvas.
    [[nodiscard]] gfx::Vec float_place() const { return projection_.to_canvas().transformPoint(float_); }
    [[nodiscard]] gfx::Vec place_of(gfx::Vec in_lake) const { return projection_.to_canvas().transformPoint(in_lake); }

private:
    struct Ripple {
        float x = 0;
        float size = 0;
        float age = 0;
    };

    // Puts everything where it is heading: for the first frame, and when the window changes its shape.
    void settle(const Moment& moment);
    [[nodiscard]] Surface surface() const { return {time_, swell_ + hazards_.swell()}; }
    void move_figures(const Moment& moment, float seconds);
    void move_float(const Moment& moment, float seconds);
    void stir_water(const Moment& moment, float seconds);
    void splash(float x, float size);
    void draw_line(const Frame& frame, const Moment& moment) const;
    void draw_broken_line(const Frame& frame, const Moment& moment) const;
    void draw_float_and_bait(const Frame& frame, const Moment& moment) const;
    void draw_bite_ring(const Frame& frame, const Moment& moment) const;

    const gfx::Atlas* sheet_;
    const client::Settings* settings_;
    gfx::Stage stage_;
    Projection projection_;
    Boat boat_;
    HookedFish fish_;
    Swimmers swimmers_;
    Hazards hazards_;
    Sky sky_;
    gfx::Particles spray_{500};
    std::vector<Ripple> ripples_;

    float time_ = 0;
    float swell_ = 0;
    float arrival_ = 1;  // from 0, as the boat comes to another water
    bool placed_ = false;
    bool airborne_ = false;
    gfx::Vec float_;
    gfx::Vec bait_;
    gfx::Vec thrown_from_;
    float float_tilt_ = 0;
    float until_stir_ = 0;
    float gloom_ = 0;  // while the boss dives, or any fish plunges
    float jolt_ = 0;
};

}  // namespace leyline::fishing::front
