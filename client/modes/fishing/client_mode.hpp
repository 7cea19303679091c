#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::fishing::front {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::fishing::front
