#include "client/net/known_servers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/net/servers_file.hpp"
#include "shared/core/files.hpp"

namespace leyline::client {
namespace {

const Pin* pin_at(const ServersFile& servers, const ServerPlace& place) {
    const auto found = servers.pins.find(to_string(place));
    return found != servers.pins.end() ? &found->second : nullptr;
}

bool has_other_key(const Pin* pin, const ServerCertificate& shown) {
    return pin != nullptr && pin->certificate.fingerprint != shown.fingerprint &&
           (pin->certificate.key.empty() || pin->certificate.key != shown.key);
}

std::string objection_to(const ServerCertificate& shown, const Pin* pin, const ServerPlace& place,
                         const std::filesystem::path& file) {
    if (pin != nullptr && !pin->certificate.vouched && pin->certificate.fingerprint == shown.fingerprint) return {};
    if (shown.dates != ServerCertificate::Dates::Valid) {
        return fmt::format("the certificate of {} {}, or this computer's clock is wrong", to_string(place),
                           shown.dates == ServerCertificate::Dates::Expired ? "has expired" : "is not valid yet");
    }
    if (shown.vouched || !has_other_key(pin, shown)) return {};
    return fmt::format(
        "the certificate of {} has changed from {} to {}, with another key{}. If its operator confirms the change, "
        "trust it in the game, or remove that one pin from {}",
        to_string(place), pin->certificate.fingerprint, shown.fingerprint,
        pin->certificate.vouched ? ", and is no longer vouched for by an authority" : "", file.string());
}

// A token whose realm is not known is only a guess anywhere but at its own place, so it comes last.
std::vector<RememberedAccount> issued_by(std::vector<RememberedAccount> accounts, const ServerIdentity& server) {
    std::erase_if(accounts, [&](const RememberedAccount& account) { return !was_issued_by(account, server); });
    std::ranges::stable_partition(accounts, [&](const RememberedAccount& account) {
        return account.realm || to_string(account.place) == to_string(server.place);
    });
    return accounts;
}

RememberedAccount put_first(ServersFile& servers, RememberedAccount account, const ServerIdentity& server) {
    const auto is_same = [&](const RememberedAccount& other) {
        return other.id == account.id ||
               (other.realm && other.player_id == account.player_id && was_issued_by(other, server));
    };
    RememberedAccount joined = account;
    for (const RememberedAccount& other : servers.accounts) {
        if (!is_same(other)) continue;
        joined.id = other.id;
        joined.keys.insert(other.keys.begin(), other.keys.end());
        joined.tls_names.insert(other.tls_names.begin(), other.tls_names.end());
        // Only the first of them is out of the order of age.
        for (std::size_t i = 1; i <= other.tokens.size(); ++i) {
            const std::string& token = other.tokens[i % other.tokens.size()];
            if (std::ranges::count(joined.tokens, token) == 0) joined.tokens.push_back(token);
        }
    }
    std::erase_if(servers.accounts, is_same);
    return *servers.accounts.insert(servers.accounts.begin(), joined);
}

// One server must not make the file too large to read.
void check_sizes(const ServerIdentity& server, const RememberedAccount& account = {}) {
    constexpr std::size_t kLongest = 1024;
    const auto too_long = [](const std::string& text) { return text.size() > kLongest; };
    if (too_long(server.realm) || too_long(account.player_id) || std::ranges::any_of(account.tokens, too_long))
        throw std::runtime_error(fmt::format("the server sent an id or a token of more than {} bytes", kLongest));
}

}  // namespace

KnownServers::KnownServers(std::filesystem::path file)
    : file_(file.empty() ? user_data_folder() / "servers.json" : std::move(file)) {}

Endpoint KnownServers::endpoint(const ServerPlace& place) const {
    const auto object_to = [file = file_, place](const ServerCertificate& shown) {
        std::string objection;
        edit_servers_file(file, [&](ServersFile& servers) {
            objection = objection_to(shown, pin_at(servers, place), place, file);
            if (objection.empty()) servers.pins[to_string(place)].certificate = shown;
        });
        return objection;
    };
    return {place.address, place.server_name, object_to};
}

bool KnownServers::key_differs(const ServerPlace& place, const ServerCertificate& shown) const {
    return has_other_key(pin_at(read_servers_file(file_), place), shown);
}

void KnownServers::trust(const ServerPlace& place, const ServerCertificate& certificate) const {
    edit_servers_file(file_, [&](ServersFile& servers) { servers.pins[to_string(place)].certificate = certificate; });
}

std::vector<RememberedAccount> KnownServers::accounts() const { return read_servers_file(file_).accounts; }

std::vector<RememberedAccount> KnownServers::accounts_at(const ServerPlace& place) const {
    const ServersFile servers = read_servers_file(file_);
    const Pin* pin = pin_at(servers, place);
    if (pin == nullptr) return {};
    return issued_by(servers.accounts, {place, pin->certificate, pin->realm.value_or("")});
}

std::vector<RememberedAccount> KnownServers::meet(const ServerIdentity& server) const {
    check_sizes(server);
    std::vector<RememberedAccount> issued;
    edit_servers_file(file_, [&](ServersFile& servers) {
        servers.pins[to_string(server.place)] = {server.certificate, server.realm};
        // Release 0.1 pinned the certificate alone, perhaps at several places.
        for (auto& [place, pin] : servers.pins) {
            if (pin.certificate.fingerprint == server.certificate.fingerprint)
                pin.certificate.key = server.certificate.key;
        }
        for (RememberedAccount& account : servers.accounts) {
            if (was_issued_by(account, server)) note_issuer(account, server);
        }
        issued = issued_by(servers.accounts, server);
    });
    return issued;
}

RememberedAccount KnownServers::remember(const RememberedAccount& account, const ServerIdentity& server) const {
    check_sizes(server, account);
    RememberedAccount kept;
    edit_servers_file(file_, [&](ServersFile& servers) { kept = put_first(servers, account, server); });
    return kept;
}

void KnownServers::refresh(const RememberedAccount& account, const ServerIdentity& server) const {
    check_sizes(server, account);
    edit_servers_file(file_, [&](ServersFile& servers) {
        if (std::ranges::count(servers.accounts, account.id, &RememberedAccount::id) > 0)
            put_first(servers, account, server);
    });
}

void KnownServers::forget(const RememberedAccount& account) const {
    edit_servers_file(file_, [&](ServersFile& servers) {
        std::erase_if(servers.accounts, [&](const RememberedAccount& other) { return other.id == account.id; });
    });
}

}  // namespace leyline::client
