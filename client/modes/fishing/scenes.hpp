#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::fishing {

[[nodiscard]] std::vector<client::Scene> lake_scenes();

}  // namespace leyline::fishing
