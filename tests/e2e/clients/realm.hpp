#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "tests/e2e/clients/test_client.hpp"

namespace leyline::test {

using client::Session;
using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

// A data folder, with the real programs around it.
class Realm {
public:
    explicit Realm(const Words& flags = {"--testing"}, const Environment& environment = {}) {
        start(flags, environment);
    }

    void start(const Words& flags = {"--testing"}, const Environment& environment = {}) {
        server.emplace(data, flags, "127.0.0.1:0", environment);
    }
    void crash();
    void stop() { ASSERT_EQ(server->stop(), 0) << server->err(); }

    // Sends SIGHUP, and waits until the log has said `answer` once more.
    void reload(const std::string& answer = "reloaded the configuration");

    [[nodiscard]] Words admin_command(const Words& arguments) const;

    // What leyline-admin prints with --json, when it succeeds; and what it says when it fails with `exit_code`.
    json admin(Words arguments) const;
    [[nodiscard]] std::string refusal(const Words& arguments, int exit_code = 1) const;

    [[nodiscard]] Words bot_command(const Words& arguments) const;

    // A bot plays as this account, whose password is "secret".
    json play(const std::string& name, Words arguments) const;

    // Makes the account if it is new.
    [[nodiscard]] std::unique_ptr<TestClient> sign_in(const std::string& name) const;
    [[nodiscard]] std::string try_password(const std::string& name, const std::string& password) const;

    [[nodiscard]] std::string query(const std::string& text) const { return sql(data / "leyline.db", text); }

    // The sum of a metric's series. The server must have been started with --metrics.
    [[nodiscard]] double metric(const std::string& name) const;

    TempFolder folder;
    std::filesystem::path data = folder / "data";
    std::optional<ServerProcess> server;
};

// Alice loses and then wins in Arcanum, leaves a saved run in each defence, and fishes. It needs a fast clock.
void live_a_life(const Realm& realm);

// The body, and then the status code on a line of its own.
[[nodiscard]] std::string http_get(const std::string& url);

// A program that `./run test` has unpacked in build/tools, or else the system's.
[[nodiscard]] std::string tool(const std::string& name);

}  // namespace leyline::test
