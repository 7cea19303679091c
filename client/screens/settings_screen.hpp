#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

[[nodiscard]] std::unique_ptr<Screen> make_settings_screen(Context& context);

}  // namespace leyline::client
