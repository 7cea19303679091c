#pragma once

#include "shared/modes/game_content.hpp"

namespace leyline::server {

// Prints what the packs come to. Throws std::runtime_error if a server would refuse them.
void check_content(const Packs& packs);

}  // namespace leyline::server
