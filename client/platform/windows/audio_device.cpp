#include "client/platform/audio_device.hpp"

#include <array>
#include <vector>

#include "shared/platform/windows/win32.hpp"
// After windows.h, which it needs.
#include <mmsystem.h>

namespace leyline::platform {

struct AudioDevice::Handles {
    struct Chunk {
        WAVEHDR header{.dwFlags = WHDR_DONE};
        std::vector<std::int16_t> samples;
    };

    HWAVEOUT device = nullptr;
    std::array<Chunk, 5> chunks;
    std::size_t next = 0;
    bool failed = false;
};

std::unique_ptr<AudioDevice> AudioDevice::open() {
    std::unique_ptr<AudioDevice> opened{new AudioDevice};
    return opened->connected() ? std::move(opened) : nullptr;
}

// Windows moves a stream that was opened on the mapper to each new default device.
AudioDevice::AudioDevice() : handles_(std::make_unique<Handles>()) {
    const WAVEFORMATEX stereo{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 2,
                              .nSamplesPerSec = kSampleRate,
                              .nAvgBytesPerSec = kSampleRate * 4,
                              .nBlockAlign = 4,
                              .wBitsPerSample = 16};
    handles_->failed = waveOutOpen(&handles_->device, WAVE_MAPPER, &stereo, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR;
}

AudioDevice::~AudioDevice() {
    if (handles_->device == nullptr) return;
    waveOutReset(handles_->device);
    for (Handles::Chunk& chunk : handles_->chunks)
        waveOutUnprepareHeader(handles_->device, &chunk.header, sizeof(WAVEHDR));
    waveOutClose(handles_->device);
}

bool AudioDevice::connected() const { return !handles_->failed; }

bool AudioDevice::has_room() const { return (handles_->chunks.at(handles_->next).header.dwFlags & WHDR_DONE) != 0; }

void AudioDevice::queue(std::span<const std::int16_t> samples) {
    Handles::Chunk& chunk = handles_->chunks.at(handles_->next);
    handles_->next = (handles_->next + 1) % handles_->chunks.size();
    waveOutUnprepareHeader(handles_->device, &chunk.header, sizeof(WAVEHDR));
    chunk.samples.assign(samples.begin(), samples.end());
    chunk.header = {.lpData = reinterpret_cast<char*>(chunk.samples.data()),
                    .dwBufferLength = static_cast<DWORD>(samples.size_bytes())};
    handles_->failed = waveOutPrepareHeader(handles_->device, &chunk.header, sizeof(WAVEHDR)) != MMSYSERR_NOERROR ||
                       waveOutWrite(handles_->device, &chunk.header, sizeof(WAVEHDR)) != MMSYSERR_NOERROR;
}

}  // namespace leyline::platform
