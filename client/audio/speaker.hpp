#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "client/audio/sounds.hpp"
#include "client/audio/volumes.hpp"
#include "client/platform/audio_device.hpp"

namespace leyline::audio {

// A mixer that plays to the audio device from a thread of its own. While there is no device it looks for one each
// second.
class Speaker {
public:
    // `on_silence` is called on that thread, once for each time that it is left without a device.
    explicit Speaker(std::function<void()> on_silence);

    // Never waits for the mixer or the device.
    void hear(const Sounds& sounds, const Volumes& volumes);

private:
    void run(const std::stop_token& stop);
    void play(platform::AudioDevice& device, const std::stop_token& stop);
    void rest(const std::stop_token& stop, std::chrono::milliseconds time);
    [[nodiscard]] std::pair<Sounds, Volumes> take_waiting();

    std::function<void()> on_silence_;
    std::mutex mutex_;  // for the next two
    Sounds waiting_;
    Volumes volumes_{0, 0, 0};
    std::condition_variable_any stopping_;
    std::jthread thread_;  // last, so that it ends first
};

}  // namespace leyline::audio
