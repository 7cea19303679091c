#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// One field in its mode's own screen, with the standings over it: for a player, a spectator or a replay.
[[nodiscard]] std::unique_ptr<Screen> make_versus_screen(Context& context, const std::shared_ptr<MatchLink>& link);

[[nodiscard]] std::vector<Scene> versus_scenes();

}  // namespace leyline::client
