#pragma once

#include "client/apps/leyline/options.hpp"

namespace leyline::client {

// The game as a player has it: with their save and their settings. Returns the exit code. A failure is told on stderr,
// and in a window too, since a desktop's launcher shows no stderr.
[[nodiscard]] int play(const Options& options);

}  // namespace leyline::client
