#pragma once

#include <SFML/Graphics/RenderWindow.hpp>

#include "client/ui/x11_input.hpp"

namespace leyline::client {

class GameWindow {
public:
    enum class Pace { Display, Unlimited };

    GameWindow(sf::Vector2u size, Pace pace);

    void set_fullscreen(bool fullscreen);

    // Gathers input. Returns false once the player has closed the window.
    [[nodiscard]] bool pump();

    // Returns early when there is input.
    void wait(std::chrono::milliseconds longest) { x11_.wait(longest); }

    [[nodiscard]] bool minimised() const { return x11_.minimised(); }
    [[nodiscard]] sf::RenderWindow& surface() { return window_; }
    [[nodiscard]] ui::InputQueue& input() { return input_; }

private:
    sf::RenderWindow window_;
    ui::X11Input x11_;
    ui::InputQueue input_;
    bool fullscreen_ = false;
    sf::Vector2i windowed_position_;
    sf::Vector2u windowed_size_;
};

}  // namespace leyline::client
