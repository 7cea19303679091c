#include "client/audio/playback.hpp"

namespace leyline::audio {

Playback::Playback(const Layers& layers, const Manner& manner)
    : tones_(&layers.tones()), manner_(manner), noise_seeds_(manner.seed, "noise"), clock_(-manner.delay) {}

Playback::Playback(const Loop& loop) : Playback(loop.layers, Manner{}) { loop_seconds_ = loop.seconds; }

Block Playback::next() {
    clock_ += kBlockSeconds;
    for (; next_tone_ < tones_->size() && (*tones_)[next_tone_].start < clock_; ++next_tone_) {
        Tone tone = (*tones_)[next_tone_];
        tone.pan += manner_.pan;
        sounding_.emplace_back(tone, pitch_ratio(manner_.semitones), noise_seeds_.next());
    }
    if (loop_seconds_ > 0 && clock_ >= loop_seconds_) {
        clock_ -= loop_seconds_;
        next_tone_ = 0;
    }
    Block block;
    for (Oscillator& oscillator : sounding_) oscillator.add_to(block);
    std::erase_if(sounding_, [](const Oscillator& oscillator) { return oscillator.done(); });
    return block;
}

bool Playback::done() const { return loop_seconds_ == 0 && next_tone_ == tones_->size() && sounding_.empty(); }

}  // namespace leyline::audio
