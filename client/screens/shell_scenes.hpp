#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// The scenes of the screens that belong to no mode.
[[nodiscard]] std::vector<Scene> shell_scenes();

}  // namespace leyline::client
