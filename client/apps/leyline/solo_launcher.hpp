#pragma once

#include <filesystem>
#include <memory>

#include "client/net/installed_packs.hpp"
#include "client/screens/current_server.hpp"

namespace leyline::server {
class EmbeddedServer;
}

namespace leyline::client {

// The only part of the client that knows the server's code. Its destructor saves every live run.
class SoloLauncher {
public:
    SoloLauncher(std::filesystem::path data, bool testing, const InstalledPacks& packs);
    ~SoloLauncher();

    // Starts the server the first time, and again when `hosting` or the packs change. Throws std::runtime_error with
    // the cause.
    [[nodiscard]] SoloAccess open(bool hosting);

    // Saves every live run. Throws std::runtime_error if the disk has not taken them after some seconds of trying.
    void stop();

private:
    void start(bool hosting);

    std::filesystem::path data_;
    bool testing_;
    const InstalledPacks* packs_;
    bool hosting_ = false;
    std::shared_ptr<const GameContent> content_;  // of the running server
    std::unique_ptr<server::EmbeddedServer> server_;
};

}  // namespace leyline::client
