#pragma once

#include <SFML/Graphics/RenderWindow.hpp>

#include "client/platform/window_input.hpp"
#include "client/screens/settings.hpp"
#include "client/ui/input.hpp"

namespace leyline::client {

// The resolution at the desktop's scale, or as much of it as the display has room for.
[[nodiscard]] sf::Vector2u window_size_for(Resolution resolution);

class GameWindow {
public:
    enum class Pace { Display, Unlimited };

    GameWindow(sf::Vector2u size, Pace pace);

    // Acts on changes only, so the player may still resize the window by hand.
    void follow(const Settings& settings);

    // Gathers input. Returns false once the player has closed the window.
    [[nodiscard]] bool pump();

    // Returns early when there is input.
    void wait(std::chrono::milliseconds longest) { system_.wait(longest); }

    [[nodiscard]] bool minimised() const { return system_.minimised(); }
    [[nodiscard]] sf::RenderWindow& surface() { return window_; }
    [[nodiscard]] ui::InputQueue& input() { return input_; }

private:
    void set_fullscreen(bool fullscreen);

    sf::RenderWindow window_;
    platform::WindowInput system_;
    ui::InputQueue input_;
    bool fullscreen_ = false;
    std::optional<Resolution> resolution_;  // the last that the settings had while it was a window
    sf::Vector2i windowed_position_;
    sf::Vector2u windowed_size_;
};

}  // namespace leyline::client
