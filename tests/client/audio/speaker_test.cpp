#include "client/audio/speaker.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <ctime>

#include "shared/core/files.hpp"
#include "tests/support/process.hpp"

namespace leyline::audio {
namespace {

// OpenAL's "wave" driver plays into this pipe, and reports its device lost when the pipe breaks.
class PipedDevice {
public:
    explicit PipedDevice(std::filesystem::path folder) : folder_(std::move(folder)) {
        const std::filesystem::path draft = folder_.string() + ".new";
        create_directory(draft);
        mkfifo((draft / "pipe").c_str(), 0600);
        pipe_ = open((draft / "pipe").c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        rename(draft, folder_);
    }
    ~PipedDevice() {
        std::error_code ignored;
        remove_all(folder_, ignored);
        close(pipe_);
    }
    PipedDevice(const PipedDevice&) = delete;
    PipedDevice& operator=(const PipedDevice&) = delete;

    // For several times as long as the chunks that the device queues.
    [[nodiscard]] bool hears_music() const {
        constexpr std::ptrdiff_t kEnoughBytes = 100'000;
        std::ptrdiff_t not_silent = 0;
        return test::eventually([&] {
            std::vector<char> bytes(1 << 16);
            bytes.resize(std::max<ssize_t>(0, read(pipe_, bytes.data(), bytes.size())));
            not_silent += std::ssize(bytes) - std::ranges::count(bytes, 0);
            return not_silent > kEnoughBytes;
        });
    }

private:
    std::filesystem::path folder_;
    int pipe_ = -1;
};

TEST(Speaker, RestsWhileThereIsNoDeviceAndPlaysWheneverThereIsOne) {
    const test::TempFolder home;
    write_file(home / "alsoft.conf", "[wave]\nfile = " + (home / "device" / "pipe").string());
    setenv("ALSOFT_CONF", (home / "alsoft.conf").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    std::atomic<int> silences = 0;
    Speaker speaker{[&] { ++silences; }};
    speaker.hear({}, {});
    ASSERT_TRUE(test::eventually([&] { return silences == 1; }));
    ASSERT_TRUE(PipedDevice{home / "device"}.hears_music());

    ASSERT_TRUE(test::eventually([&] { return silences == 2; }));
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(std::chrono::milliseconds{1200});

    EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 10);
    EXPECT_EQ(silences, 2);
    EXPECT_TRUE(PipedDevice{home / "device"}.hears_music());
}

}  // namespace
}  // namespace leyline::audio
