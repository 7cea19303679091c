#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "client/modes/arcanum/hud/hud.hpp"
#include "client/together/party.hpp"

namespace leyline::arcanum::front {

enum class ResultChoice { None, Back, Retry, Endless, Rank, Party };

// What the result shows beside the match itself.
struct ResultFacts {
    float age = 0;                      // how long it has been shown
    std::int64_t essence = 0;           // the profile's balance
    bool board_known = false;           // the server has told today's ranks
    std::optional<std::uint32_t> rank;  // of the player's best in today's challenge
};

// `page` counts among those that this run has. `step` is the one chosen so far, and is set with ResultChoice::Party.
[[nodiscard]] ResultChoice draw_result(Hud& hud, client::Context& context, const ResultFacts& facts, std::size_t& page,
                                       std::optional<client::PartyStep>& step);

}  // namespace leyline::arcanum::front
