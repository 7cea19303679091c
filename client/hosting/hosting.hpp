#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/hosting/own_server.hpp"
#include "client/hosting/router_port.hpp"
#include "shared/discovery/announcer.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::client {

// Who can reach the player's own server. It runs on, and keeps its players, through every change.
class Hosting {
public:
    // From where an invite works.
    enum class Reach { Closed, ThisComputer, LocalNetwork, Internet, ChosenAddress };

    // `file` keeps the port and the chosen address. Kept to loopback, it sends nothing to any network.
    Hosting(OwnServer& server, std::filesystem::path file, bool kept_to_loopback);

    // Lets in whoever has an invite, on the same port as last time if that is free. Fails as "cannot_host". The
    // player must be on their own server.
    [[nodiscard]] Verdict open();
    // Those who are in stay. The local network is no longer told, and the router's port is given back.
    void close();
    [[nodiscard]] bool is_open() const { return server_->port_for_friends().has_value(); }

    // Closes, and waits for the router.
    void close_before_quitting();

    [[nodiscard]] bool kept_to_loopback() const { return kept_to_loopback_; }
    [[nodiscard]] Reach reach() const;

    // What an invite names: the address that the player chose, or else the router's, or else this computer's.
    [[nodiscard]] wire::Address address() const;

    // This computer's, with the port, as of the last open(). The likeliest comes first, and there is always one.
    [[nodiscard]] std::vector<wire::Address> local_addresses() const;

    // HOST or HOST:PORT, for a port that the player has forwarded, or a VPN. One that cannot be read is not used.
    void choose_address(std::string typed);
    [[nodiscard]] const std::string& typed_address() const { return typed_address_; }
    [[nodiscard]] std::optional<wire::Address> chosen_address() const;

    // Whether the local network is told the invite. It opens the server, and may also fail as "cannot_announce".
    [[nodiscard]] Verdict set_discoverable(bool discoverable);
    [[nodiscard]] bool discoverable() const { return discoverable_; }

    // Call it every frame, with the party that the player is in, if any.
    void announce(const std::optional<discovery::Game>& game, discovery::Time now);

    // It opens the server. The answer comes later, in router().
    [[nodiscard]] Verdict ask_router();
    void give_port_back();
    [[nodiscard]] RouterStatus router() const;

private:
    [[nodiscard]] Verdict listen();
    void save() const;

    OwnServer* server_;
    std::filesystem::path file_;
    bool kept_to_loopback_;
    std::uint16_t port_ = 0;  // the last that it had
    std::string typed_address_;
    std::vector<std::string> own_addresses_;
    bool discoverable_ = false;
    std::unique_ptr<discovery::Announcer> announcer_;
    bool router_asked_ = false;
    std::unique_ptr<RouterPort> router_;
};

}  // namespace leyline::client
