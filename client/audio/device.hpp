#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace leyline::audio {

// The default audio device, through OpenAL, as a short queue of chunks. There can be one at a time.
class Device {
public:
    // Null if there is none. It writes nothing to stderr either way.
    [[nodiscard]] static std::unique_ptr<Device> open();

    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    // False for good once it is unplugged, or its sound server has ended.
    [[nodiscard]] bool connected() const;

    [[nodiscard]] bool has_room() const;

    // Left and right samples in turn. There must be room.
    void queue(std::span<const std::int16_t> samples);

private:
    Device();

    struct Handles;
    std::unique_ptr<Handles> al_;
};

}  // namespace leyline::audio
