#include "client/net/known_servers.hpp"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

using nlohmann::json;

// Behind one address, the TLS name chooses the realm.
std::string server_key(const wire::Address& address, const std::string& server_name) {
    return ascii_lower(to_string(address) + (server_name.empty() ? "" : "/" + server_name));
}

json read_servers(const std::filesystem::path& file) {
    if (!exists(file)) return json::object();
    const json document = json::parse(to_utf8(read_file(file)), nullptr, false);
    const auto all_text = [](const json& entry) {
        return entry.is_object() && std::ranges::all_of(entry, &json::is_string);
    };
    const json servers = document.is_object() ? document.value("servers", json{}) : json{};
    if (!servers.is_object() || !std::ranges::all_of(servers, all_text)) {
        throw std::runtime_error(fmt::format("{} is damaged; mend it or move it away", file.string()));
    }
    return servers;
}

void write_servers(const std::filesystem::path& file, const json& servers) {
    write_file(file, json{{"servers", servers}}.dump(2) + '\n', Readers::OwnerOnly);
}

std::string judge_certificate(const std::filesystem::path& file, const std::string& key,
                              const ServerCertificate& certificate) {
    json servers = read_servers(file);
    json entry = servers.value(key, json::object());
    const std::string trust = entry.value("trust", "");
    const std::string pin = entry.value("fingerprint", "");
    if (!certificate.vouched && trust == "authority") {
        return fmt::format(
            "an authority vouched for {} before, but not for its new certificate {}. If its operator "
            "confirms the change, remove the server from {}",
            key, certificate.fingerprint, file.string());
    }
    if (!certificate.vouched && trust == "pin" && pin != certificate.fingerprint) {
        return fmt::format(
            "the certificate of {} has changed from {} to {}. If its operator confirms the change, "
            "remove the server from {}",
            key, pin, certificate.fingerprint, file.string());
    }
    entry["trust"] = certificate.vouched ? "authority" : "pin";
    entry["fingerprint"] = certificate.fingerprint;
    if (servers[key] != entry) {
        servers[key] = entry;
        write_servers(file, servers);
    }
    return {};
}

}  // namespace

KnownServers::KnownServers(std::filesystem::path file)
    : file_(file.empty() ? user_data_folder() / "servers.json" : std::move(file)) {}

Endpoint KnownServers::endpoint(const wire::Address& address, const std::string& server_name) const {
    return {address, server_name, [file = file_, key = server_key(address, server_name)](const auto& certificate) {
                return judge_certificate(file, key, certificate);
            }};
}

std::string KnownServers::token(const Endpoint& endpoint) const {
    return read_servers(file_)
        .value(server_key(endpoint.address, endpoint.server_name), json::object())
        .value("token", "");
}

void KnownServers::keep_token(const Endpoint& endpoint, const std::string& token) const {
    json servers = read_servers(file_);
    json& entry = servers[server_key(endpoint.address, endpoint.server_name)];
    entry["token"] = token;
    entry["used_at"] = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
    write_servers(file_, servers);
}

std::vector<Endpoint> KnownServers::with_tokens() const {
    const json servers = read_servers(file_);
    std::multimap<std::string, std::string, std::greater<>> keys_by_use;
    for (const auto& [key, entry] : servers.items()) {
        if (!entry.value("token", "").empty()) keys_by_use.emplace(entry.value("used_at", ""), key);
    }
    std::vector<Endpoint> endpoints;
    for (const auto& [used_at, key] : keys_by_use) {
        const std::size_t slash = key.find('/');
        endpoints.push_back(endpoint(wire::parse_address(key.substr(0, slash)),
                                     slash == std::string::npos ? "" : key.substr(slash + 1)));
    }
    return endpoints;
}

void KnownServers::forget(const Endpoint& endpoint) const {
    json servers = read_servers(file_);
    servers.erase(server_key(endpoint.address, endpoint.server_name));
    write_servers(file_, servers);
}

}  // namespace leyline::client
