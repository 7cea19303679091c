#pragma once

#include <memory>
#include <optional>
#include <string>

#include "shared/discovery/game.hpp"

namespace leyline::discovery {

// Tells the local network of one game, for as long as it lives.
class Announcer {
public:
    // On every IPv4 network, or only on that of the given address. Throws std::runtime_error with the cause.
    explicit Announcer(const std::string& only_address = {});
    ~Announcer();

    // Call it several times a second, with what there is to tell. The host in its invite is not used. It never waits.
    void poll(const std::optional<Game>& game, Time now);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace leyline::discovery
