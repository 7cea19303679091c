#include "tests/client/apps/clipboard.hpp"

#include <gmock/gmock.h>  // before X11, also when these files are compiled as one
#include <chrono>

#include <stdexcept>

// Last, because its macros take everyday words.
#include <X11/Xlib.h>

namespace leyline::test {
namespace {

void hand_over(const XSelectionRequestEvent& request, const std::string& text) {
    const bool understood = request.target == XInternAtom(request.display, "UTF8_STRING", False);
    if (understood) {
        const std::vector<unsigned char> bytes{text.begin(), text.end()};
        XChangeProperty(request.display, request.requestor, request.property, request.target, 8, PropModeReplace,
                        bytes.data(), static_cast<int>(bytes.size()));
    }
    XEvent answer{};
    answer.xselection = {.type = SelectionNotify,
                         .requestor = request.requestor,
                         .selection = request.selection,
                         .target = request.target,
                         .property = understood ? request.property : None,
                         .time = request.time};
    XSendEvent(request.display, request.requestor, False, NoEventMask, &answer);
}

}  // namespace

Clipboard::Clipboard(const Desktop& desktop, std::string text) {
    Display* display = XOpenDisplay(desktop.environment().at("DISPLAY").c_str());
    if (display == nullptr) throw std::runtime_error("cannot open the test's display");
    const Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, XInternAtom(display, "CLIPBOARD", False), window, CurrentTime);
    XSync(display, False);
    owner_ = std::jthread{[display, text = std::move(text)](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
            for (XEvent event; XPending(display) > 0;) {
                XNextEvent(display, &event);
                if (event.type == SelectionRequest) hand_over(event.xselectionrequest, text);
            }
        }
        XCloseDisplay(display);
    }};
}

}  // namespace leyline::test
