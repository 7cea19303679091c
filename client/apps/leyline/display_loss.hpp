#pragma once

#include <functional>

namespace leyline::client {

// Xlib ends the program when the display goes away or another program destroys the window, and no exception can pass
// through it. While this exists, `save` is called first. The exit code is 1, with the cause on stderr.
class DisplayLossGuard {
public:
    explicit DisplayLossGuard(std::function<void()> save);
    ~DisplayLossGuard();
    DisplayLossGuard(const DisplayLossGuard&) = delete;
    DisplayLossGuard& operator=(const DisplayLossGuard&) = delete;
};

}  // namespace leyline::client
