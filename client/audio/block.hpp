#pragma once

#include <array>
#include <cstddef>

#include "client/platform/audio_device.hpp"

namespace leyline::audio {

using platform::kSampleRate;

// Sound is made a block at a time. Pitches, filters and envelopes are worked out once for each.
inline constexpr std::size_t kBlockFrames = 64;
inline constexpr float kBlockSeconds = static_cast<float>(kBlockFrames) / kSampleRate;

using Channel = std::array<float, kBlockFrames>;

struct Block {
    Channel left{};
    Channel right{};
};

// The gain moves across the block, since a step would click.
inline void add_ramped(Channel& sum, const Channel& part, float from_gain, float to_gain) {
    const float step = (to_gain - from_gain) / kBlockFrames;
    for (int at = 0; at < static_cast<int>(kBlockFrames); ++at)
        sum[at] += part[at] * (from_gain + step * static_cast<float>(at));
}

inline void add_ramped(Block& sum, const Block& part, float from_gain, float to_gain) {
    add_ramped(sum.left, part.left, from_gain, to_gain);
    add_ramped(sum.right, part.right, from_gain, to_gain);
}

}  // namespace leyline::audio
