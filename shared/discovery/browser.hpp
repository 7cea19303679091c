#pragma once

#include <memory>
#include <vector>

#include "shared/discovery/game.hpp"

namespace leyline::discovery {

// Looks for games on this machine's IPv4 networks, for as long as it is polled.
class Browser {
public:
    // Throws std::runtime_error with the cause.
    Browser();
    ~Browser();

    // Call it several times a second. It never waits. Returns the games by name; the names are printable.
    [[nodiscard]] std::vector<Game> poll(Time now);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace leyline::discovery
