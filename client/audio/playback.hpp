#pragma once

#include "client/audio/oscillator.hpp"

namespace leyline::audio {

// Plays layers, starting each tone as its time comes. The layers must outlive it.
class Playback {
public:
    struct Manner {
        float pan = 0;
        float semitones = 0;
        float delay = 0;  // in seconds
        Seed seed{1};     // of its noises
    };

    Playback(const Layers& layers, const Manner& manner);
    explicit Playback(const Loop& loop);

    [[nodiscard]] Block next();
    [[nodiscard]] bool done() const;

private:
    const std::vector<Tone>* tones_;
    Manner manner_;
    Random noise_seeds_;
    double loop_seconds_ = 0;  // 0 plays once
    double clock_;
    std::size_t next_tone_ = 0;
    std::vector<Oscillator> sounding_;
};

}  // namespace leyline::audio
