#pragma once

#include <vector>

#include "client/screens/context.hpp"
#include "shared/discovery/game.hpp"

namespace leyline::client {

// Join: the games on the local network, which it looks for while it is open, an invite, or a server's address.
[[nodiscard]] std::unique_ptr<Screen> make_nearby_screen(Context& context);

// For scenes: it lists these, and looks for none.
[[nodiscard]] std::unique_ptr<Screen> make_staged_nearby_screen(Context& context, std::vector<discovery::Game> games);

}  // namespace leyline::client
