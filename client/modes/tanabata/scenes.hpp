#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata {

[[nodiscard]] std::vector<client::Scene> all_scenes();

}  // namespace leyline::tanabata
