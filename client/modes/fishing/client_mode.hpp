#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::fishing {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::fishing
