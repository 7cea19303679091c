#include "client/audio/crossfade.hpp"

#include <algorithm>

namespace leyline::audio {

void Crossfade::turn_to(const Loop* loop) {
    wanted_ = loop;
    if (loop != nullptr && std::ranges::count(tracks_, loop, &Track::loop) == 0)
        tracks_.push_back({loop, Playback{*loop}});
}

Block Crossfade::next() {
    constexpr float kStep = kBlockSeconds / 1.5F;
    constexpr float kSecondsRemembered = 90;
    Block sum;
    for (Track& track : tracks_) {
        const float before = track.level;
        track.level = std::clamp(before + (track.loop == wanted_ ? kStep : -kStep), 0.F, 1.F);
        track.silent_seconds = track.level > 0 ? 0 : track.silent_seconds + kBlockSeconds;
        if (track.level > 0) add_ramped(sum, track.playback.next(), before, track.level);
    }
    std::erase_if(tracks_, [](const Track& track) { return track.silent_seconds > kSecondsRemembered; });
    return sum;
}

}  // namespace leyline::audio
