#pragma once

#include "client/modes/arcanum/editor/editable_mode.hpp"
#include "client/screens/client_mode.hpp"

namespace leyline::arcanum::front {

[[nodiscard]] const client::ClientMode& client_mode();

}  // namespace leyline::arcanum::front
