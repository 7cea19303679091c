#pragma once

#include "shared/match/match.hpp"

namespace leyline {

// A frame is a sixtieth of a second on the server's clock, in which a match takes Pace::speed steps.
inline constexpr int kFramesPerSnapshot = 3;

// Sets all but the payload.
void stamp_snapshot(const Match& match, bool keyframe, v1::Snapshot& out);

// These reuse the buffer of `out`. A keyframe is taken straight after a delta.
void take_delta(Match& match, v1::Snapshot& out);
void take_keyframe(const Match& match, v1::Snapshot& out);

}  // namespace leyline
