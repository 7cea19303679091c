#include "client/net/moderation_state.hpp"

#include <algorithm>

namespace leyline::client {

bool ModerationState::muted() const {
    const std::chrono::seconds length{standing_.muted_seconds()};
    return standing_.muted() && (length.count() == 0 || Clock::now() < standing_told_at_ + length);
}

std::optional<std::chrono::seconds> ModerationState::stops_in() const {
    if (!countdown_.has_seconds_left()) return std::nullopt;
    const auto passed = floor<std::chrono::seconds>(Clock::now() - countdown_told_at_);
    return std::max(std::chrono::seconds{}, std::chrono::seconds{countdown_.seconds_left()} - passed);
}

bool ModerationState::receive(const v1::ServerMessage& message) {
    switch (message.kind_case()) {
        case v1::ServerMessage::kWelcome:
            kept_ = {std::chrono::seconds{message.welcome().chat_kept_seconds()},
                     std::chrono::seconds{message.welcome().reports_kept_seconds()},
                     std::chrono::seconds{message.welcome().addresses_kept_seconds()}};
            return false;
        case v1::ServerMessage::kStanding:
            standing_ = message.standing();
            standing_told_at_ = Clock::now();
            if (!standing_.moderator()) reports_.Clear();
            return true;
        case v1::ServerMessage::kReports: reports_ = message.reports(); return true;
        case v1::ServerMessage::kStopCountdown:
            countdown_ = message.stop_countdown();
            countdown_told_at_ = Clock::now();
            return true;
        case v1::ServerMessage::kNotice:
            if (message.notice() != countdown_.notice()) return false;
            countdown_.clear_notice();
            return true;
        default: return false;
    }
}

}  // namespace leyline::client
