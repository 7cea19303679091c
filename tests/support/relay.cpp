#include "tests/support/relay.hpp"

namespace leyline::test {

void Relay::go_dead() {
    const std::lock_guard lock{mutex_};
    dead_.splice(dead_.end(), live_);
}

void Relay::close_dead() {
    const std::lock_guard lock{mutex_};
    dead_.clear();
}

void Relay::carry() {
    const auto passes = [](const Socket& from, const Socket& to) {
        if (!from.ready()) return true;
        const std::string bytes = from.receive();
        to.send(bytes);
        return !bytes.empty();
    };
    const std::lock_guard lock{mutex_};
    if (door_.ready()) live_.push_back({door_.accept(), Socket::connect(server_)});
    live_.remove_if(
        [&](const Line& line) { return !passes(line.client, line.server) || !passes(line.server, line.client); });
}

}  // namespace leyline::test
