#include "client/hosting/hosting.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "client/hosting/addresses.hpp"
#include "client/net/connection.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {
namespace {

constexpr const char* kLoopbackHost = "127.0.0.1";
constexpr std::size_t kLargestHostingFileBytes = 4096;

}  // namespace

Hosting::Hosting(OwnServer& server, std::filesystem::path file, bool kept_to_loopback)
    : server_(&server), file_(std::move(file)), kept_to_loopback_(kept_to_loopback) {
    try {
        const auto saved = nlohmann::json::parse(read_file(file_, kLargestHostingFileBytes));
        port_ = saved.at("port").get<std::uint16_t>();
        typed_address_ = saved.at("address").get<std::string>();
    } catch (const std::exception&) {
        return;  // missing or damaged, it only costs the usual port
    }
}

void Hosting::save() const {
    try {
        write_file(file_, nlohmann::json{{"port", port_}, {"address", typed_address_}}.dump() + '\n');
    } catch (const std::exception&) {
        return;  // a full disk need not keep friends out
    }
}

Verdict Hosting::listen() {
    std::vector<std::uint16_t> ports;
    if (port_ != 0) ports.push_back(port_);
    if (!kept_to_loopback_) ports.push_back(wire::kDefaultPort);
    ports.push_back(0);
    std::string cause;
    for (const std::uint16_t port : ports) {
        try {
            server_->listen_for_friends({kept_to_loopback_ ? kLoopbackHost : "0.0.0.0", port});
            return std::nullopt;
        } catch (const std::runtime_error& error) {
            cause = error.what();
        }
    }
    return local_failure("cannot_host", cause);
}

Verdict Hosting::open() {
    if (!kept_to_loopback_) own_addresses_ = own_addresses();
    if (is_open()) return std::nullopt;
    if (Verdict failure = listen()) return failure;
    const std::uint16_t taken = server_->port_for_friends().value_or(0);
    if (std::exchange(port_, taken) != taken) save();
    return std::nullopt;
}

void Hosting::close() {
    discoverable_ = false;
    announcer_.reset();
    give_port_back();
    server_->stop_listening_for_friends();
}

void Hosting::close_before_quitting() {
    close();
    router_.reset();
}

Hosting::Reach Hosting::reach() const {
    if (!is_open()) return Reach::Closed;
    if (chosen_address()) return Reach::ChosenAddress;
    const AddressScope scope = scope_of(address().host);
    if (scope == AddressScope::ThisComputer) return Reach::ThisComputer;
    return scope == AddressScope::Internet ? Reach::Internet : Reach::LocalNetwork;
}

wire::Address Hosting::address() const {
    if (const auto chosen = chosen_address()) return *chosen;
    const RouterStatus status = router();
    return status.state == RouterStatus::State::Forwarding ? status.outside : local_addresses().front();
}

std::vector<wire::Address> Hosting::local_addresses() const {
    const std::uint16_t port = port_ != 0 ? port_ : wire::kDefaultPort;
    if (own_addresses_.empty()) return {{kLoopbackHost, port}};
    std::vector<wire::Address> addresses;
    addresses.reserve(own_addresses_.size());
    for (const std::string& host : own_addresses_) addresses.push_back({host, port});
    return addresses;
}

void Hosting::choose_address(std::string typed) {
    typed_address_ = std::move(typed);
    save();
}

std::optional<wire::Address> Hosting::chosen_address() const {
    if (typed_address_.empty()) return std::nullopt;
    try {
        wire::Address typed = wire::parse_address(typed_address_);
        const bool names_port = typed_address_.find(to_string(typed)) != std::string::npos;
        if (!names_port) typed.port = local_addresses().front().port;
        // Only what a friend's game will take.
        return wire::parse_invite(to_string(wire::Invite{typed, "", std::string(64, '0')})).address;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

Verdict Hosting::set_discoverable(bool discoverable) {
    discoverable_ = false;
    announcer_.reset();
    if (!discoverable) return std::nullopt;
    if (Verdict failure = open()) return failure;
    try {
        if (!kept_to_loopback_) announcer_ = std::make_unique<discovery::Announcer>();
    } catch (const std::runtime_error& error) {
        return local_failure("cannot_announce", error.what());
    }
    discoverable_ = true;
    return std::nullopt;
}

void Hosting::announce(const std::optional<discovery::Game>& game, discovery::Time now) {
    // The server may have started anew, for other packs, and found its port taken.
    if (!is_open() && (discoverable_ || router_asked_)) close();
    if (announcer_) announcer_->poll(game, now);
}

Verdict Hosting::ask_router() {
    if (Verdict failure = open()) return failure;
    router_asked_ = true;
    if (kept_to_loopback_) return std::nullopt;
    if (!router_) router_ = std::make_unique<RouterPort>();
    router_->ask_for(port_);
    return std::nullopt;
}

void Hosting::give_port_back() {
    if (std::exchange(router_asked_, false) && router_) router_->give_back();
}

RouterStatus Hosting::router() const {
    if (!router_asked_) return {};
    return router_ ? router_->status() : RouterStatus{RouterStatus::State::NoRouter};
}

}  // namespace leyline::client
