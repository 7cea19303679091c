#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] std::vector<client::Scene> mode_scenes();

}  // namespace leyline::tanabata::front
