#pragma once

#include "client/net/session.hpp"
#include "tests/support/server_process.hpp"

namespace leyline::test {

[[nodiscard]] client::Endpoint trusting_endpoint(const ServerProcess& server);
[[nodiscard]] v1::MatchOptions match_options(const std::string& mode, const std::string& map = "",
                                             const std::string& difficulty = "");

// The real client library, made to wait. Requests return "ok" or the name of the rejection.
class TestClient {
public:
    explicit TestClient(client::Endpoint endpoint) : session{network, std::move(endpoint)} {}
    explicit TestClient(const ServerProcess& server) : TestClient(trusting_endpoint(server)) {}

    // Throws if it does not come to hold.
    void until(const std::function<bool()>& holds, std::chrono::seconds patience = kPatience);

    template <typename Request, typename... Arguments>
    std::string ask(Request request, const Arguments&... arguments) {
        std::string answer;
        (session.*request)(arguments...,
                           [&answer](const Verdict& verdict) { answer = verdict ? verdict->name() : "ok"; });
        until([&answer] { return !answer.empty(); });
        return answer;
    }

    v1::CommandResult command(const std::string& payload);

    // Waits until the server has closed the connection, and returns the name of the reason.
    std::string parting();

    client::Network network;
    client::Session session;
};

}  // namespace leyline::test
