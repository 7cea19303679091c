#include "client/net/servers_file.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

using nlohmann::json;

// Release 0.1 refuses a file without "servers", and so cannot drop accounts that it does not understand.
constexpr int kServersFileVersion = 2;

// On a file beside it, since the file itself is replaced at each write.
class ServersFileLock {
public:
    explicit ServersFileLock(const std::filesystem::path& file) : lock_(path_beside(file)) {
        if (!lock_.take(platform::FileLock::IfHeld::Wait)) throw std::runtime_error("cannot lock " + file.string());
    }

private:
    static std::filesystem::path path_beside(const std::filesystem::path& file) {
        std::filesystem::path lock = link_target(file).concat(".lock");
        make_private_folder(lock.parent_path());
        return lock;
    }

    platform::FileLock lock_;
};

json realm_to_json(const std::optional<std::string>& realm) { return realm ? json(*realm) : json{}; }

std::optional<std::string> realm_in(const json& entry) {
    const json realm = entry.value("realm", json{});
    return realm.is_null() ? std::nullopt : std::optional{realm.get<std::string>()};
}

Pin pin_in(const json& entry) {
    return {{entry.value("fingerprint", ""), entry.value("key", ""), entry.value("trust", "") == "authority"},
            realm_in(entry)};
}

RememberedAccount account_in(const json& entry) {
    RememberedAccount account{.id = entry.at("id"),
                              .keys = entry.at("keys"),
                              .fingerprint = entry.at("fingerprint"),
                              .tls_names = entry.at("tls_names"),
                              .realm = realm_in(entry),
                              .place = parse_place(entry.at("place").get<std::string>()),
                              .title = entry.at("title"),
                              .player_id = entry.at("player_id"),
                              .name = entry.at("name"),
                              .guest = entry.at("guest"),
                              .visitor = entry.value("visitor", false),
                              .tokens = entry.at("tokens")};
    if (account.tokens.empty()) throw std::invalid_argument("an account has no token");
    return account;
}

// One pin and at most one token for each place.
ServersFile from_first_release(const json::object_t& entries) {
    ServersFile servers;
    std::multimap<std::string, RememberedAccount, std::greater<>> by_last_use;
    for (const auto& [place, entry] : entries) {
        const Pin pin = pin_in(entry);
        if (!pin.certificate.fingerprint.empty()) servers.pins[place] = pin;
        const std::string token = entry.value("token", "");
        if (token.empty()) continue;
        RememberedAccount account = new_account({parse_place(place), pin.certificate}, token);
        account.realm.reset();
        by_last_use.emplace(entry.value("used_at", ""), std::move(account));
    }
    for (auto& [used_at, account] : by_last_use) servers.accounts.push_back(std::move(account));
    return servers;
}

ServersFile from_document(const json& document) {
    if (!document.contains("version")) return from_first_release(document.at("servers").get<json::object_t>());
    ServersFile servers;
    for (const auto& [place, entry] : document.at("pins").get<json::object_t>()) servers.pins[place] = pin_in(entry);
    for (const json& entry : document.at("accounts").get<json::array_t>())
        servers.accounts.push_back(account_in(entry));
    return servers;
}

std::string text_of(const ServersFile& servers) {
    json document{{"version", kServersFileVersion}, {"pins", json::object()}, {"accounts", json::array()}};
    for (const auto& [place, pin] : servers.pins) {
        document["pins"][place] = {{"trust", pin.certificate.vouched ? "authority" : "pin"},
                                   {"fingerprint", pin.certificate.fingerprint},
                                   {"key", pin.certificate.key},
                                   {"realm", realm_to_json(pin.realm)}};
    }
    for (const RememberedAccount& account : servers.accounts) {
        document["accounts"].push_back({{"id", account.id},
                                        {"keys", account.keys},
                                        {"fingerprint", account.fingerprint},
                                        {"tls_names", account.tls_names},
                                        {"realm", realm_to_json(account.realm)},
                                        {"place", to_string(account.place)},
                                        {"title", account.title},
                                        {"player_id", account.player_id},
                                        {"name", account.name},
                                        {"guest", account.guest},
                                        {"visitor", account.visitor},
                                        {"tokens", account.tokens}});
    }
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace

ServersFile read_servers_file(const std::filesystem::path& file) {
    if (!exists(file)) return {};
    const std::string text = to_utf8(read_file(file));
    try {
        const json document = json::parse(text);
        if (document.value("version", 1) <= kServersFileVersion) return from_document(document);
    } catch (const std::exception&) {
        // The parser's own words may quote a token.
        throw std::runtime_error(fmt::format("{} is damaged; mend it or move it away", file.string()));
    }
    throw std::runtime_error(fmt::format("{} was written by a newer Leyline", file.string()));
}

void edit_servers_file(const std::filesystem::path& file, const std::function<void(ServersFile&)>& edit) {
    const auto changed_text = [&] {
        ServersFile servers = read_servers_file(file);
        const std::string before = text_of(servers);
        edit(servers);
        std::string after = text_of(servers);
        return after != before ? std::optional{std::move(after)} : std::nullopt;
    };
    if (!changed_text()) return;
    const ServersFileLock lock{file};
    if (const auto text = changed_text()) write_file(file, *text, Readers::OwnerOnly);
}

}  // namespace leyline::client
