#pragma once

#include "client/modes/arcanum/world/biome.hpp"
#include "client/modes/arcanum/world/depth_list.hpp"
#include "client/modes/arcanum/world/enchantments.hpp"
#include "client/modes/arcanum/world/projection.hpp"
#include "client/modes/arcanum/world/sprite_cache.hpp"
#include "client/screens/settings.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

using gfx::Blend;
using gfx::faded;
using gfx::rgb;

inline constexpr Color kLeyLight = rgb(0x6edcf0);
inline constexpr Color kHolyLight = rgb(0xffdc80);
inline constexpr Color kGraveLight = rgb(0x70f070);
inline constexpr Color kCurseLight = rgb(0xd850f0);
inline constexpr Color kArcaneLight = rgb(0xb080ff);
inline constexpr Color kBarrierLight = rgb(0x98d0ff);
inline constexpr Color kDust = rgb(0xc8b498);
inline constexpr Color kDanger = rgb(0xff4430);

[[nodiscard]] inline bool on_field(const HeroSeen& hero) { return !hero.slain() && !hero.away; }

// What one frame is drawn from, and its layers from the bottom up.
struct Frame {
    const View& view;
    FractionalTicks time;
    float clock;  // wall seconds, for what moves in a pause too
    const SpriteCache& sprites;
    const client::Settings& settings;

    gfx::Batch& floor;    // lit, and under all that stands
    DepthList& standing;  // lit
    gfx::Batch& lights;
    gfx::Batch& shine;        // unlit and bloomed, over everything: keep it small or faint, so that it hides no enemy
    Enchantments& enchanted;  // part of the shine

    [[nodiscard]] bool in_full_detail() const { return floor.detail() == gfx::Detail::Full; }

    // Between 0 and 1, so many times a second.
    [[nodiscard]] float pulse(float rate, float lag = 0) const {
        return 0.5F + 0.5F * std::sin((clock * rate - lag) * gfx::kTau);
    }

    // A pool of light on the ground and on what stands there: `color` is what it adds to plain daylight.
    // Pools blend towards their colour instead of adding up, or a crowd of towers would burn the field white.
    void light(Vec at, float radius, Color color, float strength = 1) const {
        const auto lit = [](int channel) { return static_cast<std::uint8_t>(std::min(255, 0x7a + channel)); };
        lights.glow(at, {radius, radius * 0.75F}, faded({lit(color.r), lit(color.g), lit(color.b)}, 0.85F * strength),
                    Blend::Normal);
    }
};

}  // namespace leyline::arcanum::front
