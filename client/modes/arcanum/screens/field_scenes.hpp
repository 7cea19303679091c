#pragma once

#include <vector>

#include "client/screens/client_mode.hpp"

namespace leyline::arcanum::front {

// Sandboxes that show the enemies, specialisations, heroes, events and devices.
void add_field_scenes(std::vector<client::Scene>& scenes);

}  // namespace leyline::arcanum::front
