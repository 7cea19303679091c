#pragma once

#include "client/apps/leyline/options.hpp"
#include "client/net/replay.hpp"

namespace leyline::client {

// The game as a player has it: with their save and their settings.
void play(const Options& options, const std::shared_ptr<const Replay>& replay);

}  // namespace leyline::client
