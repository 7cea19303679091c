#pragma once

#include "client/apps/leyline/options.hpp"
#include "shared/match/bot.hpp"

namespace leyline::client {

// Goes from the hub to each stop and back, in the real window and with the game's own server, while a bot plays.
// Returns the figures of each stop. Throws std::runtime_error if one is refused, or the window is closed.
[[nodiscard]] std::vector<Figures> take_tour(const Options& options);

}  // namespace leyline::client
