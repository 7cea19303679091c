#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::tanabata
