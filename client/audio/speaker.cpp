#include "client/audio/speaker.hpp"

#include <utility>

#include "client/audio/mixer.hpp"
#include "client/platform/audio_device.hpp"

namespace leyline::audio {
namespace {

// The device queues three chunks of 20 ms, so a sound is at most 60 ms late.
constexpr std::size_t kChunkBlocks = 14;
constexpr std::chrono::milliseconds kRefillPeriod{10};
constexpr std::chrono::seconds kSearchPeriod{1};

using Chunk = std::array<std::int16_t, 2 * kChunkBlocks * kBlockFrames>;

Chunk next_chunk(Mixer& mixer) {
    constexpr float kFullScale = 32767;
    Chunk samples{};
    for (std::size_t filled = 0; filled < samples.size();) {
        const Block block = mixer.next();
        for (std::size_t at = 0; at < kBlockFrames; ++at) {
            samples[filled++] = static_cast<std::int16_t>(block.left[at] * kFullScale);
            samples[filled++] = static_cast<std::int16_t>(block.right[at] * kFullScale);
        }
    }
    return samples;
}

}  // namespace

Speaker::Speaker(std::function<void()> on_silence)
    : on_silence_(std::move(on_silence)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Speaker::hear(const Sounds& sounds, const Volumes& volumes) {
    // A device that has stalled takes none.
    constexpr std::size_t kMostWaiting = 1024;
    const std::scoped_lock lock{mutex_};
    volumes_ = volumes;
    waiting_.soundscape = sounds.soundscape;
    if (waiting_.requests.size() < kMostWaiting)
        waiting_.requests.insert(waiting_.requests.end(), sounds.requests.begin(), sounds.requests.end());
}

std::pair<Sounds, Volumes> Speaker::take_waiting() {
    const std::scoped_lock lock{mutex_};
    return {Sounds{waiting_.soundscape, std::exchange(waiting_.requests, {})}, volumes_};
}

void Speaker::rest(const std::stop_token& stop, std::chrono::milliseconds time) {
    std::unique_lock lock{mutex_};
    stopping_.wait_for(lock, stop, time, [] { return false; });
}

void Speaker::run(const std::stop_token& stop) {
    for (bool told = false; !stop.stop_requested(); rest(stop, kSearchPeriod)) {
        if (const std::unique_ptr<platform::AudioDevice> device = platform::AudioDevice::open()) {
            play(*device, stop);
            told = false;
        } else if (!std::exchange(told, true)) {
            on_silence_();
        }
    }
}

void Speaker::play(platform::AudioDevice& device, const std::stop_token& stop) {
    // Effects that were asked for during the silence would all come at once.
    static_cast<void>(take_waiting());
    const auto mixer = std::make_unique<Mixer>();
    while (!stop.stop_requested() && device.connected()) {
        if (!device.has_room()) {
            rest(stop, kRefillPeriod);
            continue;
        }
        const auto [sounds, volumes] = take_waiting();
        mixer->hear(sounds, volumes);
        device.queue(next_chunk(*mixer));
    }
}

}  // namespace leyline::audio
