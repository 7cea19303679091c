#pragma once

#include "client/modes/tanabata/world/guides.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "client/modes/tanabata/world/reactions.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {

// What every layer of one frame draws from. The batch takes the picture's coordinates.
struct Frame {
    gfx::Batch& batch;
    gfx::Typesetter& typesetter;
    const Looks& looks;
    const View& view;
    const Guides& guides;
    const Reactions& reactions;
    FractionalTicks tick;
    float time = 0;   // of the wall clock, for what moves even in a pause
    float scale = 1;  // logical pixels on the screen to one of the picture
    float halo = 1;   // how strongly things glow

    // For signs that must stay legible when the whole board is in view.
    [[nodiscard]] float legible() const { return std::max(1.F, 0.8F / scale); }
};

[[nodiscard]] inline bool in_boss_wave(const View& view) {
    return view.standing.wave > 0 && has_boss(view.content(), wave_of(view, view.standing.wave));
}

[[nodiscard]] float enemy_scale(const EnemySeen& enemy);

// The newest that reaches the place, or null.
[[nodiscard]] const Fire* fire_at(const View& view, Point place);

// Above the tower that a thunderbolt strikes.
inline constexpr float kThundercloudHeight = 135;

}  // namespace leyline::tanabata::front
