#include "client/apps/leyline/game_window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

namespace leyline::client {
namespace {

// SFML 2.5 centres a window's height on the screen's width, and not every desktop puts that right.
void bring_on_screen(sf::Window& window) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2i spare =
        sf::Vector2i{sf::Vector2u{desktop.width, desktop.height}} - sf::Vector2i{window.getSize()};
    const sf::Vector2i at = window.getPosition();
    if (at.x < 0 || at.y < 0 || at.y > spare.y) window.setPosition({std::max(0, at.x), std::max(0, spare.y / 2)});
}

}  // namespace

GameWindow::GameWindow(sf::Vector2u size, bool fullscreen, Pace pace)
    : windowed_size_(size), fullscreen_(fullscreen), pace_(pace) {
    open();
}

void GameWindow::open() {
    x11_.reset();
    // SFML complains on stderr of every display without vertical sync, which does no harm.
    std::streambuf* complaints = sf::err().rdbuf(nullptr);
    window_.create(fullscreen_ ? sf::VideoMode::getDesktopMode() : sf::VideoMode{windowed_size_.x, windowed_size_.y},
                   "Leyline", fullscreen_ ? sf::Style::Fullscreen : sf::Style::Default);
    window_.setVerticalSyncEnabled(pace_ == Pace::Display);
    sf::err().rdbuf(complaints);
    bring_on_screen(window_);
    x11_.emplace(window_);
}

void GameWindow::set_fullscreen(bool fullscreen) {
    if (fullscreen == fullscreen_) return;
    if (fullscreen) windowed_size_ = window_.getSize();
    fullscreen_ = fullscreen;
    open();
    // Whatever was held is let go in a window that no longer exists.
    input_ = {};
}

bool GameWindow::pump() {
    for (sf::Event event{}; window_.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return false;
    }
    x11_->pump(input_);
    return true;
}

}  // namespace leyline::client
