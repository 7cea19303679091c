#pragma once

#include <span>

// Mark Glickman, "Example of the Glicko-2 system" (2022).
namespace leyline::server {

struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct RatedGame {
    Rating opponent;
    double score = 0;  // 1 for a win, 0.5 for a draw
};

// After one rating period with at least one game.
[[nodiscard]] Rating rating_after(const Rating& before, std::span<const RatedGame> games);

}  // namespace leyline::server
