#pragma once

#include <filesystem>
#include <memory>

#include "client/hosting/own_server.hpp"
#include "client/net/installed_packs.hpp"
#include "client/screens/current_server.hpp"

namespace leyline::server {
class EmbeddedServer;
}

namespace leyline::client {

// The only part of the client that knows the server's code. Its destructor saves every live run.
class SoloLauncher final : public OwnServer {
public:
    SoloLauncher(std::filesystem::path data, bool testing, const InstalledPacks& packs);
    ~SoloLauncher() override;

    // For a testing server, before it is opened.
    void set_clock_rate(double rate) { clock_rate_ = rate; }

    // Starts the server the first time, and again when the packs change. The player of a new save gets this name.
    // Throws std::runtime_error with the cause.
    [[nodiscard]] SoloAccess open(const std::string& first_name);

    void listen_for_friends(const wire::Address& address) override;
    void stop_listening_for_friends() override;
    [[nodiscard]] std::optional<std::uint16_t> port_for_friends() const override;

    // Saves every live run. Throws std::runtime_error if the disk has not taken them after some seconds of trying.
    void stop();

private:
    void start(const std::string& first_name);

    std::filesystem::path data_;
    bool testing_;
    double clock_rate_ = 1;
    const InstalledPacks* packs_;
    std::optional<wire::Address> for_friends_;
    std::shared_ptr<const GameContent> content_;  // of the running server
    std::unique_ptr<server::EmbeddedServer> server_;
};

}  // namespace leyline::client
