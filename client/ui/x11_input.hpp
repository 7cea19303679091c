#pragma once

#include <SFML/Window/Window.hpp>
#include <chrono>
#include <memory>
#include <optional>

#include "client/ui/input.hpp"

namespace leyline::ui {

// Throws std::runtime_error with the cause unless an X display with OpenGL answers. SFML would abort instead.
// Keep the result: an X server starts afresh when its last client leaves.
[[nodiscard]] std::shared_ptr<void> hold_display();

// Reads a window's mouse and keyboard straight from X, because SFML 2.5 tells neither which physical key was pressed
// nor that the window is minimised. Closing and resizing still come from SFML.
class X11Input {
public:
    explicit X11Input(sf::Window& window);
    ~X11Input();

    void pump(InputQueue& queue);

    // Returns early when there is something to pump, or a signal arrives.
    void wait(std::chrono::milliseconds longest);

    // Asks the window manager, which keeps the window and picks the monitor. Returns false if there is none.
    [[nodiscard]] bool ask_for_fullscreen(bool fullscreen);

    [[nodiscard]] bool minimised() const { return minimised_; }

private:
    struct Connection;

    void follow_focus(InputQueue& queue, bool gained, int mode);

    std::unique_ptr<Connection> x_;
    bool minimised_ = false;
    std::optional<std::chrono::steady_clock::time_point> grabbed_at_;  // the keyboard, by another program
};

}  // namespace leyline::ui
