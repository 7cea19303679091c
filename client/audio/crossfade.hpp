#pragma once

#include "client/audio/playback.hpp"

namespace leyline::audio {

// Plays one loop at a time. A loop that is wanted again soon goes on from where it faded out.
class Crossfade {
public:
    // Null fades to silence.
    void turn_to(const Loop* loop);

    [[nodiscard]] Block next();

private:
    struct Track {
        const Loop* loop;
        Playback playback;
        float level = 0;
        float silent_seconds = 0;
    };

    const Loop* wanted_ = nullptr;
    std::vector<Track> tracks_;
};

}  // namespace leyline::audio
