#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {

client::Endpoint trusting_endpoint(const ServerProcess& server) {
    return {wire::parse_address(server.address()), "", [](const auto& /*certificate*/) { return std::string{}; }};
}

v1::MatchOptions match_options(const std::string& mode, const std::string& map, const std::string& difficulty) {
    v1::MatchOptions options;
    options.set_mode(mode);
    options.set_map(map);
    options.set_difficulty(difficulty);
    return options;
}

void TestClient::until(const std::function<bool()>& holds, std::chrono::seconds patience) {
    const auto deadline = client::Clock::now() + patience;
    while (!holds()) {
        if (client::Clock::now() > deadline) throw std::runtime_error("waited in vain; " + session.failure().detail());
        network.run_for(std::chrono::milliseconds{10});
    }
}

v1::CommandResult TestClient::command(const std::string& payload) {
    std::optional<v1::CommandResult> result;
    session.match()->send(payload, [&result](const v1::CommandResult& answer) { result = answer; });
    until([&result] { return result.has_value(); });
    return *result;
}

std::string TestClient::parting() {
    until([this] { return session.state() == client::Session::State::Closed; });
    return session.failure().name();
}

}  // namespace leyline::test
