#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "leyline/v1/session.pb.h"
#include "shared/match/rejection.hpp"

namespace leyline::server {

// The stop that an operator has set, if any. Any thread may call it.
class StopCountdown {
public:
    void set(std::chrono::seconds wait, std::string reason);

    // Returns false if none was set.
    bool call_off();

    // Rounded up; zero once it is due.
    [[nodiscard]] std::optional<std::chrono::seconds> left() const;

    [[nodiscard]] Verdict check_new_match() const;

    // How things stand, and the same as a notice for clients that know no countdown.
    [[nodiscard]] std::vector<v1::ServerMessage> announcement() const;

private:
    mutable std::mutex mutex_;
    std::optional<std::chrono::steady_clock::time_point> due_;
    std::string reason_;
};

}  // namespace leyline::server
