#pragma once

#include <SFML/Window/Window.hpp>
#include <chrono>
#include <memory>
#include <vector>

#include "client/platform/events.hpp"

namespace leyline::platform {

// Throws std::runtime_error with the cause unless a display with OpenGL answers. SFML would abort instead.
// Keep the result: an X server starts afresh when its last client leaves.
[[nodiscard]] std::shared_ptr<void> hold_display();

// How much larger than its pixels the player wants everything: 1.5 on a Windows desktop at 150%.
[[nodiscard]] float display_scale();

// Reads a window's mouse and keyboard straight from the system, because SFML 2.5 tells neither which physical key was
// pressed nor that the window is minimised. Closing and resizing still come from SFML.
class WindowInput {
public:
    explicit WindowInput(sf::Window& window);
    ~WindowInput();

    // Call it after SFML's pollEvent.
    [[nodiscard]] std::vector<Event> take_events();

    // Returns early when there is an event, or a signal arrives.
    void wait(std::chrono::milliseconds longest);

    // Asks the desktop, which keeps the window and picks the monitor. Returns false if there is none.
    [[nodiscard]] bool ask_for_fullscreen(bool fullscreen);

    [[nodiscard]] bool minimised() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace leyline::platform
