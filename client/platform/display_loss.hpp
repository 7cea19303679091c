#pragma once

#include <functional>

namespace leyline::platform {

// Xlib ends the program when the display goes away or another program destroys the window, and Windows does when the
// player logs off. No exception can pass through either. While this exists, `save` is called first.
class DisplayLossGuard {
public:
    explicit DisplayLossGuard(std::function<void()> save);
    ~DisplayLossGuard();
    DisplayLossGuard(const DisplayLossGuard&) = delete;
    DisplayLossGuard& operator=(const DisplayLossGuard&) = delete;
};

}  // namespace leyline::platform
