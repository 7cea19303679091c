#pragma once

#include "client/modes/tanabata/editor/editable_mode.hpp"
#include "client/screens/client_mode.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::tanabata::front
