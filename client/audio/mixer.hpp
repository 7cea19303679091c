#pragma once

#include "client/audio/crossfade.hpp"
#include "client/audio/reverb.hpp"
#include "client/audio/voices.hpp"
#include "client/audio/volumes.hpp"

namespace leyline::audio {

// Makes all that is heard, as it is needed. It knows no device, so a test can listen to it.
class Mixer {
public:
    static constexpr float kCeiling = 0.9F;

    void hear(const Sounds& sounds, const Volumes& volumes);

    // No sample is beyond kCeiling.
    [[nodiscard]] Block next();

private:
    void limit(Block& block);

    Crossfade music_;
    Crossfade ambience_;
    Crossfade weather_;
    Voices effects_;
    Reverb hall_;
    Volumes wanted_;
    Volumes gains_{0, 0, 0};  // follow `wanted_`
    float limiter_gain_ = 1;
};

}  // namespace leyline::audio
