#include "client/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "client/audio/loops.hpp"

namespace leyline::audio {

void Mixer::hear(const Sounds& sounds, const Volumes& volumes) {
    wanted_ = volumes;
    music_.turn_to(volumes.music > 0 ? loop_of(sounds.soundscape.music) : nullptr);
    ambience_.turn_to(volumes.ambience > 0 ? loop_of(sounds.soundscape.ambience) : nullptr);
    weather_.turn_to(volumes.ambience > 0 ? loop_of(sounds.soundscape.weather) : nullptr);
    if (volumes.effects == 0) return;
    for (const Request& request : sounds.requests) effects_.start(request);
}

Block Mixer::next() {
    constexpr float kMusicUnderAlert = 0.55F;
    // Brings the loudest effect at full volume just under the ceiling.
    constexpr float kOutputGain = 1.7F;
    Block mix;
    Block to_hall;
    const auto add = [&](const Block& bus, float& gain, float wanted, float seconds_to_follow, float hall_share) {
        const float before = gain;
        const float step = kBlockSeconds / seconds_to_follow;
        gain = std::clamp(wanted, before - step, before + step);
        add_ramped(mix, bus, before, gain);
        add_ramped(to_hall, bus, before * hall_share, gain * hall_share);
    };
    add(music_.next(), gains_.music, wanted_.music * (effects_.any_of(Rank::Alert) ? kMusicUnderAlert : 1), 0.8F, 0.4F);
    Block surroundings = ambience_.next();
    add_ramped(surroundings, weather_.next(), 1, 1);
    add(surroundings, gains_.ambience, wanted_.ambience, 0.3F, 0.3F);
    add(effects_.next(), gains_.effects, wanted_.effects, 0.005F, 0.12F);
    add_ramped(mix, hall_.answer(to_hall), 1, 1);
    Block output;
    add_ramped(output, mix, kOutputGain, kOutputGain);
    limit(output);
    return output;
}

void Mixer::limit(Block& block) {
    constexpr float kRecovery = 1 / (0.25F * kSampleRate);
    for (std::size_t at = 0; at < kBlockFrames; ++at) {
        const float peak = std::max(std::abs(block.left[at]), std::abs(block.right[at]));
        limiter_gain_ += (1 - limiter_gain_) * kRecovery;
        if (peak * limiter_gain_ > kCeiling) limiter_gain_ = std::nextafter(kCeiling / peak, 0.F);
        block.left[at] *= limiter_gain_;
        block.right[at] *= limiter_gain_;
    }
}

}  // namespace leyline::audio
