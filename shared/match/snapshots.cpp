#include "shared/match/snapshots.hpp"

namespace leyline {

void stamp_snapshot(const Match& match, bool keyframe, v1::Snapshot& out) {
    const Pace pace = match.pace();
    out.set_tick(pace.tick.count());
    out.set_speed(pace.over ? 0 : pace.speed);
    out.set_keyframe(keyframe);
}

void take_delta(Match& match, v1::Snapshot& out) {
    stamp_snapshot(match, false, out);
    match.write_delta(*out.mutable_payload());
}

void take_keyframe(const Match& match, v1::Snapshot& out) {
    stamp_snapshot(match, true, out);
    match.write_keyframe(*out.mutable_payload());
}

}  // namespace leyline
