#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::client {

// The first screen of the stack: the profile, and a card for each mode.
[[nodiscard]] std::unique_ptr<Screen> make_hub(Context& context);

}  // namespace leyline::client
