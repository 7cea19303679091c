#pragma once

#include "client/screens/context.hpp"
#include "client/screens/current_server.hpp"

namespace leyline::client {

// Moves to another server, or back to playing alone. With `at_once` it starts by joining that one.
[[nodiscard]] std::unique_ptr<Screen> make_join_screen(Context& context,
                                                       const std::optional<RemoteServer>& at_once = {});

// A guest takes a name and a password.
[[nodiscard]] std::unique_ptr<Screen> make_claim_screen(Context& context);

}  // namespace leyline::client
