#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "client/net/match_link.hpp"

namespace leyline::client {

// What a server has said of the player's standing, of what it keeps, of reports, and of a stop that is on its way.
class ModerationState {
public:
    // Zero where nothing is kept.
    struct Retention {
        std::chrono::seconds chat{};
        std::chrono::seconds reports{};
        std::chrono::seconds addresses{};
    };

    [[nodiscard]] const Retention& kept() const { return kept_; }
    [[nodiscard]] const v1::Standing& standing() const { return standing_; }

    // Unlike the standing's, it ends when its time is up.
    [[nodiscard]] bool muted() const;

    [[nodiscard]] const v1::Reports& reports() const { return reports_; }

    [[nodiscard]] std::optional<std::chrono::seconds> stops_in() const;
    [[nodiscard]] const std::string& stop_reason() const { return countdown_.reason(); }

    // Returns whether the message needs no further handling.
    bool receive(const v1::ServerMessage& message);

private:
    Retention kept_;
    v1::Standing standing_;
    Clock::time_point standing_told_at_;
    v1::Reports reports_;
    v1::StopCountdown countdown_;
    Clock::time_point countdown_told_at_;
};

}  // namespace leyline::client
