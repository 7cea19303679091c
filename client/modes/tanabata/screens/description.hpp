#pragma once

#include "client/screens/client_mode.hpp"

namespace leyline::tanabata::front {

[[nodiscard]] client::HubCard hub_card(client::Context& context);
[[nodiscard]] client::ModeDescription describe_mode(client::Context& context);

}  // namespace leyline::tanabata::front
