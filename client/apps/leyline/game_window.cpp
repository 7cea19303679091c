#include "client/apps/leyline/game_window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>
#include <utility>

namespace leyline::client {
namespace {

sf::Vector2u desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

sf::Window& opened(sf::Window& window, sf::Vector2u size, GameWindow::Pace pace) {
    // SFML complains on stderr of every display without vertical sync, which does no harm.
    std::streambuf* complaints = sf::err().rdbuf(nullptr);
    window.create({size.x, size.y}, "Leyline");
    window.setVerticalSyncEnabled(pace == GameWindow::Pace::Display);
    sf::err().rdbuf(complaints);

    // SFML 2.5 centres a window's height on the screen's width, and not every desktop puts that right.
    const int spare_height = static_cast<int>(desktop_size().y) - static_cast<int>(size.y);
    const sf::Vector2i at = window.getPosition();
    if (at.x < 0 || at.y < 0 || at.y > spare_height)
        window.setPosition({std::max(0, at.x), std::max(0, spare_height / 2)});
    return window;
}

}  // namespace

sf::Vector2u window_size_for(Resolution resolution) {
    const sf::Vector2u size{sf::Vector2f{sf::Vector2u{resolution.width, resolution.height}} *
                            platform::display_scale()};
    return {std::min(size.x, desktop_size().x), std::min(size.y, desktop_size().y)};
}

GameWindow::GameWindow(sf::Vector2u size, Pace pace) : system_(opened(window_, size, pace)) {}

void GameWindow::follow(const Settings& settings) {
    set_fullscreen(settings.fullscreen);
    if (!resolution_) resolution_ = settings.resolution;
    if (fullscreen_ || resolution_ == settings.resolution) return;
    resolution_ = settings.resolution;
    const sf::Vector2u size = window_size_for(settings.resolution);
    window_.setSize(size);
    window_.setPosition(sf::Vector2i{(desktop_size() - size) / 2U});
}

void GameWindow::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) == fullscreen || system_.ask_for_fullscreen(fullscreen)) return;
    if (fullscreen) {
        windowed_position_ = window_.getPosition();
        windowed_size_ = window_.getSize();
    }
    window_.setPosition(fullscreen ? sf::Vector2i{} : windowed_position_);
    window_.setSize(fullscreen ? desktop_size() : windowed_size_);
}

bool GameWindow::pump() {
    for (sf::Event event{}; window_.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return false;
    }
    for (ui::Event& event : system_.take_events()) input_.push(std::move(event));
    return true;
}

}  // namespace leyline::client
