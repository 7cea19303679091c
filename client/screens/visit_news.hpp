#pragma once

#include "client/screens/context.hpp"

namespace leyline::client {

// Tells the player, by toasts, of earnings at a friend's that have not come home.
void tell_visit_news(Context& context);

}  // namespace leyline::client
