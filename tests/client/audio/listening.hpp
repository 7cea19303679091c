#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "client/audio/block.hpp"

namespace leyline::audio {

using Samples = std::vector<float>;

// The left channel of anything that gives blocks.
template <typename Source>
Samples record(Source& source, float seconds) {
    Samples samples;
    for (int count = 0; count < static_cast<int>(seconds / kBlockSeconds); ++count) {
        const Block block = source.next();
        samples.insert(samples.end(), block.left.begin(), block.left.end());
    }
    return samples;
}

inline float peak_of(std::span<const float> samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(highest, -lowest);
}

// The root of the mean square, in decibels of full scale.
inline double level_of(std::span<const float> samples) {
    double energy = 1e-12;
    for (const float sample : samples) energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

// What comes through a resonator at this frequency, of this width in hertz.
inline Samples band_of(std::span<const float> samples, double hertz, double width) {
    const double radius = std::exp(-std::numbers::pi * width / kSampleRate);
    const double turn = 2 * radius * std::cos(2 * std::numbers::pi * hertz / kSampleRate);
    Samples band(samples.size());
    const float* in = samples.data();
    float* out = band.data();
    for (std::size_t at = 2, end = band.size(); at < end; ++at) {
        out[at] = static_cast<float>((1 - radius) * (in[at] - in[at - 2]) + turn * out[at - 1] -
                                     radius * radius * out[at - 2]);
    }
    return band;
}

}  // namespace leyline::audio
