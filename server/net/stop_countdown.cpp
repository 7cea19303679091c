#include "server/net/stop_countdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace leyline::server {
namespace {

std::string stops_in(std::chrono::seconds left) {
    using namespace std::chrono_literals;
    if (left < 120s) return fmt::format("the server stops in {} s", left.count());
    return fmt::format("the server stops in {} min", round<std::chrono::minutes>(left).count());
}

}  // namespace

void StopCountdown::set(std::chrono::seconds wait, std::string reason) {
    const std::lock_guard lock{mutex_};
    due_ = std::chrono::steady_clock::now() + wait;
    reason_ = std::move(reason);
}

bool StopCountdown::call_off() {
    const std::lock_guard lock{mutex_};
    return std::exchange(due_, std::nullopt).has_value();
}

std::optional<std::chrono::seconds> StopCountdown::left() const {
    const std::lock_guard lock{mutex_};
    if (!due_) return std::nullopt;
    return std::max(std::chrono::seconds{}, ceil<std::chrono::seconds>(*due_ - std::chrono::steady_clock::now()));
}

Verdict StopCountdown::check_new_match() const {
    const auto wait = left();
    return wait ? reject(v1::Rejection::SERVER_STOPPING, stops_in(*wait) + ", so no new match begins") : Verdict{};
}

std::vector<v1::ServerMessage> StopCountdown::announcement() const {
    std::vector<v1::ServerMessage> messages(2);
    v1::StopCountdown& countdown = *messages[0].mutable_stop_countdown();
    countdown.set_notice("the server will not stop after all");
    if (const auto wait = left()) {
        const std::lock_guard lock{mutex_};
        countdown.set_seconds_left(static_cast<std::uint32_t>(wait->count()));
        countdown.set_reason(reason_);
        countdown.set_notice(stops_in(*wait) + (reason_.empty() ? "" : ": " + reason_));
    }
    messages[1].set_notice(countdown.notice());
    return messages;
}

}  // namespace leyline::server
