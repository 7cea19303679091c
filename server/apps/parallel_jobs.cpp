#include "server/apps/parallel_jobs.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <vector>

#include "shared/platform/process.hpp"

namespace leyline::server {
namespace {

using namespace std::chrono_literals;

// A terminal gets one line, redrawn. A log gets a line now and then.
class ProgressBar {
public:
    ProgressBar(std::string_view title, std::size_t count) : title_(title), count_(count) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    ~ProgressBar() {
        if (on_terminal_) std::fputs("\r\033[K", stderr);
    }

    [[nodiscard]] std::chrono::milliseconds interval() const { return on_terminal_ ? 100ms : 5000ms; }

    void show(std::size_t done) const {
        constexpr std::size_t kWidth = 30;
        fmt::print(stderr, "{} [{:<{}}] {}/{}{}", title_, std::string(done * kWidth / count_, '#'), kWidth, done,
                   count_, on_terminal_ ? '\r' : '\n');
    }

private:
    std::string_view title_;
    std::size_t count_;
    bool on_terminal_ = platform::is_terminal(stderr);
};

}  // namespace

void run_jobs_in_parallel(std::string_view title, std::size_t count, const std::function<void(std::size_t)>& job) {
    if (count == 0) return;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++, ++done) job(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& thread : threads) thread = std::async(std::launch::async, work);

    const ProgressBar bar{title, count};
    for (auto& thread : threads) {
        while (thread.wait_for(bar.interval()) != std::future_status::ready) bar.show(done);
        thread.get();
    }
}

}  // namespace leyline::server
