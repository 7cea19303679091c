#pragma once

#include <string_view>

// How the system asks a program to end: SIGTERM and SIGINT, or Ctrl+C, a closed console and logging off.
namespace leyline::platform {

// For a program with a loop of its own. A closed terminal stops it too.
void catch_stop_signals();
[[nodiscard]] bool stop_requested();

// From any thread: as if the system had asked.
void request_stop();

// For a server. Call the first before any thread starts.
void hold_signals();
enum class Signal { Stop, Reload };
[[nodiscard]] Signal wait_for_signal();

// As sd_notify(3) does, so that `systemctl start` returns when the server is ready, and fails if it cannot start.
void tell_service_manager(std::string_view state);

}  // namespace leyline::platform
