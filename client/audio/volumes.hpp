#pragma once

namespace leyline::audio {

// Gains from 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
    float ambience = 1;
};

}  // namespace leyline::audio
