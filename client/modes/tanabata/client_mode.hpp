#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::tanabata::front
