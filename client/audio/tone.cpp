#include "client/audio/tone.hpp"

#include <algorithm>
#include <cmath>

namespace leyline::audio {

Layers::Layers() = default;

Layers::Layers(std::initializer_list<Tone> tones) : tones_(tones) {
    std::ranges::stable_sort(tones_, {}, &Tone::start);
}

Layers& Layers::operator+=(const Layers& more) {
    if (more.tones_.empty()) return *this;
    const auto in_place =
        std::ranges::upper_bound(tones_, more.tones_.front().start, {}, &Tone::start) - tones_.begin();
    const auto added = tones_.insert(tones_.end(), more.tones_.begin(), more.tones_.end());
    std::ranges::inplace_merge(tones_.begin() + in_place, added, tones_.end(), {}, &Tone::start);
    return *this;
}

Layers Layers::operator+(const Layers& more) const {
    Layers sum = *this;
    sum += more;
    return sum;
}

Layers Layers::after(float seconds) const {
    Layers later = *this;
    for (Tone& tone : later.tones_) tone.start += seconds;
    return later;
}

Layers Layers::wrapped_at(float seconds) const {
    Layers wrapped = *this;
    for (Tone& tone : wrapped.tones_) tone.start = std::fmod(tone.start, seconds);
    std::ranges::stable_sort(wrapped.tones_, {}, &Tone::start);
    return wrapped;
}

Layers Layers::times(float gain) const {
    Layers scaled = *this;
    for (Tone& tone : scaled.tones_) tone.gain *= gain;
    return scaled;
}

Layers Layers::panned(float pan) const {
    Layers moved = *this;
    for (Tone& tone : moved.tones_) tone.pan += pan;
    return moved;
}

float pitch_ratio(float semitones) { return std::exp2(semitones / 12); }

}  // namespace leyline::audio
