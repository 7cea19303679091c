#include "client/platform/audio_device.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <alsa/asoundlib.h>

#include <array>
#include <cstdlib>

namespace leyline::platform {
namespace {

// OpenAL and ALSA would write a screenful at each search for a missing device. The environment is changed before
// `main`, while there is no other thread to read it.
[[gnu::constructor]] void silence_audio_libraries() { setenv("ALSOFT_LOGLEVEL", "0", 0); }

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

struct AudioDevice::Handles {
    ALCdevice* device = alcOpenDevice(nullptr);
    ALCcontext* context = device != nullptr ? alcCreateContext(device, nullptr) : nullptr;
    ALuint source = 0;
    std::array<ALuint, 3> buffers{};
    std::size_t chunks_queued = 0;

    [[nodiscard]] ALint ask(ALenum what) const {
        ALint answer = 0;
        alGetSourcei(source, what, &answer);
        return answer;
    }
};

std::unique_ptr<AudioDevice> AudioDevice::open() {
    snd_lib_error_set_handler(ignore_alsa_error);
    std::unique_ptr<AudioDevice> opened{new AudioDevice};
    return opened->handles_->context != nullptr ? std::move(opened) : nullptr;
}

AudioDevice::AudioDevice() : handles_(std::make_unique<Handles>()) {
    if (handles_->context == nullptr) return;
    alcMakeContextCurrent(handles_->context);
    alGenSources(1, &handles_->source);
    alGenBuffers(static_cast<ALsizei>(handles_->buffers.size()), handles_->buffers.data());
}

AudioDevice::~AudioDevice() {
    if (handles_->context != nullptr) {
        alDeleteSources(1, &handles_->source);
        alDeleteBuffers(static_cast<ALsizei>(handles_->buffers.size()), handles_->buffers.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(handles_->context);
    }
    if (handles_->device != nullptr) alcCloseDevice(handles_->device);
}

bool AudioDevice::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(handles_->device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

bool AudioDevice::has_room() const {
    return handles_->chunks_queued < handles_->buffers.size() || handles_->ask(AL_BUFFERS_PROCESSED) > 0;
}

void AudioDevice::queue(std::span<const std::int16_t> samples) {
    // A source that has run dry would begin again with the chunks that it has played.
    if (handles_->ask(AL_SOURCE_STATE) == AL_STOPPED) {
        alSourceRewind(handles_->source);
        alSourcei(handles_->source, AL_BUFFER, AL_NONE);
        handles_->chunks_queued = 0;
    }
    ALuint buffer = 0;
    if (handles_->chunks_queued < handles_->buffers.size()) {
        buffer = handles_->buffers.at(handles_->chunks_queued++);
    } else {
        alSourceUnqueueBuffers(handles_->source, 1, &buffer);
    }
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()), kSampleRate);
    alSourceQueueBuffers(handles_->source, 1, &buffer);
    if (handles_->chunks_queued == handles_->buffers.size() && handles_->ask(AL_SOURCE_STATE) == AL_INITIAL)
        alSourcePlay(handles_->source);
}

}  // namespace leyline::platform
