#pragma once

#include "client/gfx/geometry.hpp"
#include "leyline/v1/fishing/content.pb.h"
#include "shared/modes/fishing/model/catalog.hpp"

// How fish move. Lengths are pixels, and times are seconds.
namespace leyline::fishing::front {

// What a hooked fish tends to in a move.
struct Posture {
    float facing = -1;  // from -1, towards the boat, to 1
    float pitch = 0;    // degrees, nose down
    float depth = 120;
    float away = 0;  // from where the line's length puts it
    float vigour = 1;
    float beats = 7;  // of its tail, in radians a second
    float roll = 0;   // 1 is belly up
    gfx::Vec jump;    // followed at once, where the rest is eased into
};

[[nodiscard]] Posture posture_of(pb::MoveLook::Sign sign, bool telling, float seconds);

// How far a free fish has strayed from its place. It stays within 50 to either side.
[[nodiscard]] gfx::Vec stray_of(pb::BehaviourLook::Gait gait, float seconds);

}  // namespace leyline::fishing::front
