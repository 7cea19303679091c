#pragma once

#include <vector>

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// Lists, installs, orders and switches the player's packs.
[[nodiscard]] std::unique_ptr<Screen> make_packs_screen(Context& context);

[[nodiscard]] std::vector<Scene> packs_scenes();

}  // namespace leyline::client
