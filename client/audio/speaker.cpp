#include "client/audio/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#include <mutex>
#include <sstream>
#include <utility>

#include "client/audio/mixer.hpp"

namespace leyline::audio {
namespace {

// ALSA and OpenAL write a screenful about a missing device straight to stderr. SFML's own complaint is the only way to
// learn of it.
class Hush {
public:
    Hush() {
        const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (nowhere < 0) return;
        if (real_stderr_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~Hush() {
        sf::err().rdbuf(real_complaints_);
        if (real_stderr_ < 0) return;
        dup2(real_stderr_, STDERR_FILENO);
        close(real_stderr_);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

    [[nodiscard]] bool sfml_complained() const { return !complaints_.view().empty(); }

private:
    std::stringbuf complaints_;
    std::streambuf* real_complaints_ = sf::err().rdbuf(&complaints_);
    int real_stderr_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

class StreamingSpeaker final : public Speaker, public sf::SoundStream {
public:
    StreamingSpeaker() { initialize(2, kSampleRate); }

    // The thread must end before the mixer does.
    ~StreamingSpeaker() override { stop(); }

    void hear(const Sounds& sounds, const Volumes& volumes) override {
        // A device that has stalled takes none.
        constexpr std::size_t kMostWaiting = 1024;
        const std::scoped_lock lock{mutex_};
        volumes_ = volumes;
        waiting_.soundscape = sounds.soundscape;
        if (waiting_.requests.size() < kMostWaiting)
            waiting_.requests.insert(waiting_.requests.end(), sounds.requests.begin(), sounds.requests.end());
    }

private:
    // SFML queues three chunks and looks at them every 10 ms. With 20 ms each, a sound is at most 60 ms late.
    static constexpr std::size_t kChunkBlocks = 14;

    bool onGetData(Chunk& chunk) override {
        std::unique_lock lock{mutex_};
        const Sounds sounds{waiting_.soundscape, std::exchange(waiting_.requests, {})};
        const Volumes volumes = volumes_;
        lock.unlock();

        constexpr float kFullScale = 32767;
        mixer_.hear(sounds, volumes);
        for (std::size_t filled = 0; filled < samples_.size();) {
            const Block block = mixer_.next();
            for (std::size_t at = 0; at < kBlockFrames; ++at) {
                samples_[filled++] = static_cast<sf::Int16>(block.left[at] * kFullScale);
                samples_[filled++] = static_cast<sf::Int16>(block.right[at] * kFullScale);
            }
        }
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    std::mutex mutex_;  // for the next two
    Sounds waiting_;
    Volumes volumes_{0, 0, 0};
    Mixer mixer_;
    std::array<sf::Int16, 2 * kChunkBlocks * kBlockFrames> samples_{};
};

}  // namespace

std::unique_ptr<Speaker> Speaker::open() {
    const Hush hush;
    auto speaker = std::make_unique<StreamingSpeaker>();
    if (hush.sfml_complained()) return nullptr;
    speaker->play();
    return speaker;
}

}  // namespace leyline::audio
