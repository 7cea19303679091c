#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <optional>

#include "client/ui/x11_input.hpp"

namespace leyline::client {

class GameWindow {
public:
    enum class Pace { Display, Unlimited };

    GameWindow(sf::Vector2u size, bool fullscreen, Pace pace);

    void set_fullscreen(bool fullscreen);

    // Gathers input. Returns false once the player has closed the window.
    [[nodiscard]] bool pump();

    // Returns early when there is input.
    void wait(std::chrono::milliseconds longest) { x11_->wait(longest); }

    [[nodiscard]] bool minimised() const { return x11_->minimised(); }
    [[nodiscard]] sf::RenderWindow& surface() { return window_; }
    [[nodiscard]] ui::InputQueue& input() { return input_; }

private:
    void open();

    sf::Vector2u windowed_size_;
    bool fullscreen_;
    Pace pace_;
    sf::RenderWindow window_;
    std::optional<ui::X11Input> x11_;
    ui::InputQueue input_;
};

}  // namespace leyline::client
