#pragma once

#include <memory>

#include "client/audio/sounds.hpp"
#include "client/audio/volumes.hpp"

namespace leyline::audio {

// The audio device, with a mixer that runs on the device's own thread.
class Speaker {
public:
    // Null if there is no device. It writes nothing to stderr either way.
    [[nodiscard]] static std::unique_ptr<Speaker> open();

    virtual ~Speaker() = default;

    // Never waits for the mixer.
    virtual void hear(const Sounds& sounds, const Volumes& volumes) = 0;
};

}  // namespace leyline::audio
