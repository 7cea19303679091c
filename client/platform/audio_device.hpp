#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace leyline::platform {

inline constexpr int kSampleRate = 44100;

// The default audio device, as a short queue of chunks. There can be one at a time.
class AudioDevice {
public:
    // Null if there is none. It writes nothing to stderr either way.
    [[nodiscard]] static std::unique_ptr<AudioDevice> open();

    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    // False for good once it is unplugged, or its sound server has ended.
    [[nodiscard]] bool connected() const;

    [[nodiscard]] bool has_room() const;

    // Left and right samples in turn. There must be room.
    void queue(std::span<const std::int16_t> samples);

private:
    AudioDevice();

    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace leyline::platform
