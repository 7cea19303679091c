#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::arcanum::front {

// Each screen, map and boss. The battles among them are real matches, played by a bot up to the moment shown.
[[nodiscard]] std::vector<client::Scene> mode_scenes();

}  // namespace leyline::arcanum::front
