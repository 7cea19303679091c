#pragma once

#include <cstdint>

#include "client/modes/tanabata/world/frame.hpp"

namespace leyline::tanabata::front {

struct Beam {
    Vec from;
    Vec to;
    gfx::Color color;
    gfx::Color core;
    pb::BeamStyle style = pb::BEAM_STYLE_RAY;
    float size = 1;
    float swath = 0;  // the width of what it hurts, if it hurts all along its line
    std::uint64_t seed = 0;
};

// `strength` falls from 1 to 0 as it fades.
void draw_beam(const Frame& frame, const Beam& beam, float strength);

}  // namespace leyline::tanabata::front
