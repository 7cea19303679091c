#include "shared/platform/signals.hpp"

#include "shared/platform/windows/win32.hpp"

namespace leyline::platform {
namespace {

HANDLE stop_event() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

// It has a thread of its own. But for Ctrl+C, Windows ends the process when this returns, so it lets `main` end first.
BOOL WINAPI on_console_event(DWORD event) {
    SetEvent(stop_event());
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catch_stop_signals() { SetConsoleCtrlHandler(on_console_event, TRUE); }
bool stop_requested() { return WaitForSingleObject(stop_event(), 0) == WAIT_OBJECT_0; }
void request_stop() { SetEvent(stop_event()); }

void hold_signals() { catch_stop_signals(); }

Signal wait_for_signal() {
    WaitForSingleObject(stop_event(), INFINITE);
    return Signal::Stop;
}

// The server is not a Windows service.
void tell_service_manager(std::string_view /*state*/) {}

}  // namespace leyline::platform
