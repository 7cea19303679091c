#include "tests/client/apps/close_request.hpp"

#include <gmock/gmock.h>

// Last, because its macros take everyday words.
#include <X11/Xlib.h>

namespace leyline::test {

void ask_to_close(const Desktop& desktop, unsigned long window) {
    Display* display = XOpenDisplay(desktop.environment().at("DISPLAY").c_str());
    ASSERT_NE(display, nullptr);
    XEvent event{};
    event.xclient = {.type = ClientMessage,
                     .window = window,
                     .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                     .format = 32};
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
    XSendEvent(display, window, False, NoEventMask, &event);
    XCloseDisplay(display);
}

}  // namespace leyline::test
