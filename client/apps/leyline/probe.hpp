#pragma once

#include <filesystem>

#include "client/apps/leyline/game.hpp"
#include "client/apps/leyline/game_window.hpp"

namespace leyline::client {

// Describes the frame just drawn, so that a test can find what to click and wait for what follows.
// docs/client-code.md lists the keys.
void write_probe(const std::filesystem::path& file, std::uint64_t frame, Game& game, GameWindow& window);

}  // namespace leyline::client
