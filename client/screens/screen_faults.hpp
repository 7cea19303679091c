#pragma once

#include "client/screens/current_server.hpp"
#include "client/screens/screen_stack.hpp"

namespace leyline::client {

// On a remote server, a screen that throws is closed with the session, which then names who is at fault: "bad_server"
// for a senseless snapshot, and "client_fault" for anything else. When playing alone the error is thrown on.
void update_screens(ScreenStack& screens, CurrentServer& current, const FrameTime& time);

}  // namespace leyline::client
