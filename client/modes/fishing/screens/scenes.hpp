#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::fishing::front {

[[nodiscard]] std::vector<client::Scene> mode_scenes();

}  // namespace leyline::fishing::front
