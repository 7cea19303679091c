#pragma once

#include "client/gfx/particles.hpp"
#include "client/modes/arcanum/world/covers.hpp"
#include "client/modes/arcanum/world/frame.hpp"

namespace leyline::arcanum::front {

// A short-lived shape. Each kind says which of `to`, `size` and `sprite` it uses.
struct EffectShape {
    enum class Kind {
        Bolt,     // lightning to `to`, `size` wide
        Streak,   // a straight line to `to`, `size` wide
        Wisp,     // a mote of radius `size` that travels to `to`
        Wave,     // a ring on the ground that spreads to the radius `size`
        Sigil,    // a circle of runes on the ground, of radius `size`
        Pillar,   // a shaft of light, `size` high
        Flash,    // light on all within `size`
        Stain,    // a mark on the ground, of radius `size`
        Fall,     // `sprite` topples; `to` is its scale
        Missile,  // `sprite` flies to `to`, in an arc `size` high
    };

    Kind kind = Kind::Flash;
    Vec at;
    Vec to;
    float size = 0;
    Color color;
    float life = 0.4F;
    const Sprite* sprite = nullptr;
    float age = 0;
};

// A number that floats up from where it was earned or dealt.
struct FloatingNumber {
    Vec at;
    double amount = 0;
    Color color;
    float size = 1;
    const Sprite* icon = nullptr;
    EntityId subject;  // further amounts for the same subject join it while it is young
    float life = 0.85F;
    float age = 0;
};

// The cover of something that was over at once, such as an avalanche.
struct PassingCover {
    Cover cover;
    float life = 1;
    float age = 0;
};

// Everything that events leave on the field for a moment. Each pool is bounded, and drops what does not fit.
class Effects {
public:
    void add(const EffectShape& shape);
    void add(const FloatingNumber& number);
    void add(const PassingCover& cover);

    // From 0 to 1: shakes the picture and parts its colours.
    void jolt(float strength) { shaking_ = std::max(shaking_, strength); }
    [[nodiscard]] float shaking() const { return shaking_; }

    void update(float seconds);
    void draw(const Frame& frame) const;
    void draw_numbers(const Frame& frame, gfx::Batch& overlay) const;

    gfx::Particles sparks{900};  // shine over everything
    gfx::Particles dust{160};    // is lit, and lies behind the figures

private:
    std::vector<EffectShape> shapes_;
    std::vector<FloatingNumber> numbers_;
    std::vector<PassingCover> covers_;
    float shaking_ = 0;
};

}  // namespace leyline::arcanum::front
