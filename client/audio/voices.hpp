#pragma once

#include "client/audio/effects.hpp"
#include "client/audio/playback.hpp"
#include "client/audio/sounds.hpp"

namespace leyline::audio {

// The effects that are sounding. It turns requests away, so that a great wave is a patter and not a drone.
class Voices {
public:
    static constexpr int kMost = 12;
    static constexpr int kMostOfOneCue = 3;

    // Returns whether it will be heard.
    bool start(const Request& request);

    [[nodiscard]] Block next();

    // Neither counts those that are being cut short.
    [[nodiscard]] int count() const;
    [[nodiscard]] bool any_of(Rank rank) const;

private:
    struct Voice {
        const Effect* effect;
        Playback playback;
        float gain = 1;
        bool cut = false;
    };

    struct History {
        double free_at = 0;
        double last_at = 0;
        float fatigue = 0;  // about how many times it was heard in the last two seconds
    };

    bool make_room_for(const Effect& effect);
    [[nodiscard]] float between(float low, float high) { return static_cast<float>(random_.between(low, high)); }

    std::vector<Voice> voices_;  // oldest first
    std::array<History, kCues> histories_;
    double clock_ = 0;
    Random random_{Seed{1}, "voices"};
};

}  // namespace leyline::audio
