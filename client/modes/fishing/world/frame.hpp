#pragma once

#include <functional>

#include "client/gfx/stage.hpp"
#include "client/modes/fishing/world/light.hpp"
#include "client/modes/fishing/world/scenery.hpp"

namespace leyline::fishing::front {

// The lake is always this high. Its width follows the window.
inline constexpr float kLakeHeight = 720;
inline constexpr float kHorizon = 236;
inline constexpr float kWaterline = 312;
inline constexpr float kBoatX = 160;

// Where things are in a window of some shape.
class Projection {
public:
    explicit Projection(const gfx::Rect& canvas = {0, 0, 1280, kLakeHeight});

    [[nodiscard]] float width() const { return width_; }
    [[nodiscard]] float top() const { return top_; }
    [[nodiscard]] const sf::Transform& to_canvas() const { return to_canvas_; }

    // Takes an x of the painted backdrops, which are cropped for a narrow window and stretched for a very wide one.
    [[nodiscard]] float backdrop(float x) const;

    // Takes a share of the lake: 0 is at the bow.
    [[nodiscard]] float reach(float share) const;

private:
    float width_;
    float top_;
    sf::Transform to_canvas_;
};

// The water's near edge.
struct Surface {
    static constexpr float kGreatestSwell = 24;

    float time = 0;
    float swell = 0;  // the height of the long waves

    [[nodiscard]] float at(float x) const;
};

// What every part of the picture is drawn with.
struct Frame {
    gfx::Stage& stage;
    const gfx::Atlas& sheet;
    const pb::Content& content;
    const Scenery& scenery;
    const Projection& projection;
    const Light& light;
    float time = 0;
    float wind = 0;
    float current = 0;
    Surface surface;
    float clouds = 0;  // the share of the sky that the weather covers

    [[nodiscard]] gfx::Batch& world() const { return stage.world(); }

    // A backdrop whose origin is at its left end, at this height.
    void draw_backdrop(const gfx::Sprite& sprite, float y, gfx::Color tint = {}) const;
};

// In [0, 1), and always the same for the same arguments: scenery needs no memory.
[[nodiscard]] float scatter(int index, int trait);

// Into [0, span), also from below.
[[nodiscard]] float wrapped(float value, float span);

// Draws a sprite as a row of upright slices, or a stack of level ones, each moved by `shift(share along)`.
enum class Slices { Upright, Flat };
void draw_bent(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Pose& pose, Slices slices,
               const std::function<gfx::Vec(float)>& shift);

}  // namespace leyline::fishing::front
