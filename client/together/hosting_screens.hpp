#pragma once

#include <vector>

#include "client/hosting/router_port.hpp"
#include "client/screens/client_mode.hpp"

namespace leyline::client {

// Who can reach the player's own server: the local network, the router and the invite's address. A scene may say what
// the router has answered.
[[nodiscard]] std::unique_ptr<Screen> make_hosting_screen(Context& context, std::optional<RouterStatus> staged = {});

// Goes to the invite's server and into its lobby, or says why it cannot.
[[nodiscard]] std::unique_ptr<Screen> make_invited_screen(Context& context, wire::Invite invite);

// The same, once the player has agreed to leave what they are doing.
[[nodiscard]] std::unique_ptr<Screen> make_interrupting_invite_screen(Context& context, wire::Invite invite);

// For scenes: it has failed so, and tries nothing.
[[nodiscard]] std::unique_ptr<Screen> make_staged_invited_screen(Context& context, wire::Invite invite,
                                                                 const v1::Rejection& failure);

[[nodiscard]] std::vector<Scene> hosting_scenes();

}  // namespace leyline::client
