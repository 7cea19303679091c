#include "client/audio/voices.hpp"

#include <algorithm>
#include <cmath>

namespace leyline::audio {

int Voices::count() const { return static_cast<int>(std::ranges::count(voices_, false, &Voice::cut)); }

bool Voices::any_of(Rank rank) const {
    return std::ranges::any_of(voices_, [&](const Voice& voice) { return !voice.cut && voice.effect->rank == rank; });
}

bool Voices::make_room_for(const Effect& effect) {
    const auto is_twin = [&](const Voice& voice) { return !voice.cut && voice.effect == &effect; };
    if (std::ranges::count_if(voices_, is_twin) >= kMostOfOneCue) {
        std::ranges::find_if(voices_, is_twin)->cut = true;
        return true;
    }
    if (count() < kMost) return true;
    Voice& least = *std::ranges::min_element(
        voices_, {}, [](const Voice& voice) { return std::pair{voice.cut, voice.effect->rank}; });
    least.cut = least.effect->rank <= effect.rank;
    return least.cut;
}

bool Voices::start(const Request& request) {
    constexpr double kFatigueSeconds = 2;
    const Effect& effect = effect_of(request.cue);
    History& history = histories_[static_cast<std::size_t>(request.cue)];
    if (clock_ < history.free_at || !make_room_for(effect)) return false;

    const float fatigue = history.fatigue * static_cast<float>(std::exp((history.last_at - clock_) / kFatigueSeconds));
    Playback::Manner manner{.pan = request.pan, .semitones = request.semitones, .seed = Seed{random_.next()}};
    float rest = effect.rank == Rank::Alert ? 0.4F : 0.03F;
    float gain = 1;
    if (effect.rank == Rank::Texture) {
        // Events come twenty times a second, and on that grid they would buzz.
        manner.delay = between(0, 0.04F);
        manner.semitones += between(-0.8F, 0.8F);
        rest = (0.07F + 0.03F * fatigue) * between(0.6F, 1.6F);
        gain = between(1.2F, 1.6F) / std::sqrt(1 + 0.2F * fatigue);
    }
    history = {.free_at = clock_ + rest, .last_at = clock_, .fatigue = fatigue + 1};
    voices_.push_back({&effect, Playback{effect.layers, manner}, gain});
    return true;
}

Block Voices::next() {
    constexpr float kCutSeconds = 0.03F;
    clock_ += kBlockSeconds;
    Block sum;
    for (Voice& voice : voices_) {
        const float before = voice.gain;
        if (voice.cut) voice.gain = std::max(0.F, before - kBlockSeconds / kCutSeconds);
        add_ramped(sum, voice.playback.next(), before, voice.gain);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.gain == 0 || voice.playback.done(); });
    return sum;
}

}  // namespace leyline::audio
