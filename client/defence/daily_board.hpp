#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "client/screens/context.hpp"
#include "leyline/v1/together.pb.h"

namespace leyline::client {

// Today's challenge of a mode as the server last told it: its terms, the time left and the player's rank.
class DailyBoard {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit DailyBoard(std::string_view mode) : mode_(mode) {}

    // Call it in each frame in which the board is shown. It asks at first, and then every ten seconds.
    void update(Context& context, Time now);

    // Null until the server has answered.
    [[nodiscard]] const v1::Leaderboard* board() const { return told_->has_value() ? &**told_ : nullptr; }

private:
    std::string mode_;
    std::optional<Time> asked_at_;
    std::shared_ptr<std::optional<v1::Leaderboard>> told_ = std::make_shared<std::optional<v1::Leaderboard>>();
};

}  // namespace leyline::client
