#pragma once

#include <vector>

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata::front {

// `others`, and after them staged fights that show each board, each named tower and the last boss.
[[nodiscard]] std::vector<client::Scene> with_field_scenes(std::vector<client::Scene> others);

}  // namespace leyline::tanabata::front
