#include "shared/platform/signals.hpp"

#include <thread>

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

LRESULT CALLBACK on_window_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_ENDSESSION && first != 0) on_console_event(CTRL_LOGOFF_EVENT);
    return DefWindowProcW(window, message, first, second);
}

// A program that has loaded user32.dll hears of logging off only through a window. This one is never shown.
void watch_for_logging_off() {
    const WNDCLASSW kind{.lpfnWndProc = on_window_message, .lpszClassName = L"leyline.session"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

void catch_stop_signals() { SetConsoleCtrlHandler(on_console_event, TRUE); }
bool stop_requested() { return WaitForSingleObject(stop_event(), 0) == WAIT_OBJECT_0; }
void request_stop() { SetEvent(stop_event()); }

void hold_signals() {
    catch_stop_signals();
    std::thread{watch_for_logging_off}.detach();
}

Signal wait_for_signal() {
    WaitForSingleObject(stop_event(), INFINITE);
    return Signal::Stop;
}

// The server is not a Windows service.
void tell_service_manager(std::string_view /*state*/) {}

}  // namespace leyline::platform
