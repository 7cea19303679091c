#pragma once

#include <cstdint>
#include <vector>

#include "client/audio/block.hpp"
#include "client/audio/tone.hpp"
#include "shared/core/random.hpp"

namespace leyline::audio {

// Plays one tone.
class Oscillator {
public:
    // `transposition` multiplies its pitch and its filter's cutoff.
    Oscillator(const Tone& tone, float transposition, std::uint32_t noise_seed);

    void add_to(Block& block);
    [[nodiscard]] bool done() const { return age_ >= tone_.envelope.seconds(); }

private:
    [[nodiscard]] float now_at(const Glide& glide) const;
    [[nodiscard]] float envelope() const;
    void pluck();
    void make_sine(Channel& samples, float hertz);
    void make_edges(Channel& samples, float hertz);
    void make_string(Channel& samples);
    void apply_filter(Channel& samples);

    Tone tone_;
    float transposition_;
    Random noise_;
    float left_share_;
    float right_share_;
    float age_ = 0;
    float level_ = 0;
    std::uint32_t phase_ = 0;  // phases wrap round with the integer
    std::uint32_t modulator_phase_ = 0;
    float band_state_ = 0;
    float low_state_ = 0;

    // One period of a plucked string, which is smoothed a little on each trip round.
    std::vector<float> string_;
    std::size_t string_place_ = 0;
    float string_before_ = 0;
    float tuning_ = 0;  // of the all-pass that delays by the part of a sample which the period has over
    float tuning_state_ = 0;
};

}  // namespace leyline::audio
