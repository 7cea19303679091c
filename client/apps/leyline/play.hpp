#pragma once

#include "client/apps/leyline/options.hpp"

namespace leyline::client {

// The game as a player has it: with their save and their settings.
void play(const Options& options);

}  // namespace leyline::client
