#include "server/ops/health.hpp"

#include <future>

namespace leyline::server {
namespace {

constexpr std::chrono::seconds kTimeToAnswer{3};
constexpr std::chrono::seconds kTimeFresh{1};

}  // namespace

HealthReport Health::check() {
    using Steady = std::chrono::steady_clock;
    const std::lock_guard lock{mutex_};
    if (Steady::now() < stale_at_) return last_;

    const auto deadline = Steady::now() + kTimeToAnswer;
    const auto written = std::make_shared<std::promise<Verdict>>();
    std::future<Verdict> write = written->get_future();
    store_->request(write_probe, [written](const Verdict& failure) { written->set_value(failure); });

    last_.trouble.clear();
    if (const std::optional<Census> census = rooms_->take_census(deadline)) {
        last_.matches = *census;
    } else {
        last_.trouble = "ticks have stalled";
    }
    if (write.wait_until(deadline) != std::future_status::ready) {
        last_.trouble = "the store cannot write: it has not answered in time";
    } else if (const Verdict failure = write.get()) {
        last_.trouble = "the store cannot write: " + failure->detail();
    }
    stale_at_ = Steady::now() + kTimeFresh;
    return last_;
}

}  // namespace leyline::server
