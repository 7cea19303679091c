#pragma once

#include <optional>

#include "client/modes/tanabata/hud/hud.hpp"
#include "client/together/party.hpp"
#include "leyline/v1/together.pb.h"

namespace leyline::tanabata::front {

struct ResultChoice {
    bool back = false;
    std::optional<v1::MatchOptions> next;  // the match to start
    std::optional<client::PartyStep> party_step;
};

// The sheet beside the board of a run that is over. `daily` is today's leaderboard, or null.
[[nodiscard]] ResultChoice draw_results(const Hud& hud, client::Context& context, const v1::Leaderboard* daily,
                                        bool enabled);

}  // namespace leyline::tanabata::front
