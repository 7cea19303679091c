#include "client/audio/device.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <alsa/asoundlib.h>

#include <array>
#include <cstdlib>

#include "client/audio/block.hpp"

namespace leyline::audio {
namespace {

// OpenAL and ALSA would write a screenful at each search for a missing device. The environment is changed before
// `main`, while there is no other thread to read it.
[[gnu::constructor]] void silence_audio_libraries() { setenv("ALSOFT_LOGLEVEL", "0", 0); }

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

struct Device::Handles {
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

std::unique_ptr<Device> Device::open() {
    snd_lib_error_set_handler(ignore_alsa_error);
    std::unique_ptr<Device> opened{new Device};
    return opened->al_->context != nullptr ? std::move(opened) : nullptr;
}

Device::Device() : al_(std::make_unique<Handles>()) {
    if (al_->context == nullptr) return;
    alcMakeContextCurrent(al_->context);
    alGenSources(1, &al_->source);
    alGenBuffers(static_cast<ALsizei>(al_->buffers.size()), al_->buffers.data());
}

Device::~Device() {
    if (al_->context != nullptr) {
        alDeleteSources(1, &al_->source);
        alDeleteBuffers(static_cast<ALsizei>(al_->buffers.size()), al_->buffers.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(al_->context);
    }
    if (al_->device != nullptr) alcCloseDevice(al_->device);
}

bool Device::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(al_->device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

bool Device::has_room() const { return al_->chunks_queued < al_->buffers.size() || al_->ask(AL_BUFFERS_PROCESSED) > 0; }

void Device::queue(std::span<const std::int16_t> samples) {
    // A source that has run dry would begin again with the chunks that it has played.
    if (al_->ask(AL_SOURCE_STATE) == AL_STOPPED) {
        alSourceRewind(al_->source);
        alSourcei(al_->source, AL_BUFFER, AL_NONE);
        al_->chunks_queued = 0;
    }
    ALuint buffer = 0;
    if (al_->chunks_queued < al_->buffers.size()) {
        buffer = al_->buffers.at(al_->chunks_queued++);
    } else {
        alSourceUnqueueBuffers(al_->source, 1, &buffer);
    }
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), static_cast<ALsizei>(samples.size_bytes()), kSampleRate);
    alSourceQueueBuffers(al_->source, 1, &buffer);
    if (al_->chunks_queued == al_->buffers.size() && al_->ask(AL_SOURCE_STATE) == AL_INITIAL) alSourcePlay(al_->source);
}

}  // namespace leyline::audio
