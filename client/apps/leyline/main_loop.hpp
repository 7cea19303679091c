#pragma once

#include <functional>

#include "client/apps/leyline/game.hpp"
#include "client/apps/leyline/options.hpp"
#include "shared/platform/signals.hpp"

namespace leyline::client {

// Opens the window and plays in real time, until the player quits or a signal asks to stop.
// `start` is what the game's clock reads at first.
void run_main_loop(Game& game, const Options& options, Clock::time_point start,
                   const std::function<void()>& after_frame);

using platform::stop_requested;

}  // namespace leyline::client
