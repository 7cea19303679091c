#include "client/net/remembered_account.hpp"

#include <algorithm>

#include "shared/core/hash.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {

std::string ServerPlace::tls_name() const { return ascii_lower(server_name.empty() ? address.host : server_name); }

std::string to_string(const ServerPlace& place) {
    return ascii_lower(wire::to_string(place.address) + (place.server_name.empty() ? "" : "/" + place.server_name));
}

ServerPlace parse_place(std::string_view text) {
    const std::size_t slash = text.find('/');
    return {wire::parse_address(text.substr(0, slash)),
            std::string{slash == std::string_view::npos ? "" : text.substr(slash + 1)}};
}

RememberedAccount new_account(const ServerIdentity& issuer, const std::string& token) {
    RememberedAccount account{
        .id = digest(to_string(issuer.place) + ' ' + token), .realm = issuer.realm, .tokens = {token}};
    note_issuer(account, issuer);
    // So that a self-signed server may later get an authority's certificate. An IP address changes hands too easily.
    if (!wire::is_ip_address(issuer.place.tls_name())) account.tls_names.insert(issuer.place.tls_name());
    return account;
}

bool was_issued_by(const RememberedAccount& account, const ServerIdentity& server) {
    const ServerCertificate& shown = server.certificate;
    const bool proved = account.keys.contains(shown.key) ||
                        (!shown.fingerprint.empty() && shown.fingerprint == account.fingerprint) ||
                        (shown.vouched && account.tls_names.contains(server.place.tls_name()));
    if (!proved) return false;
    if (account.realm) return account.realm == server.realm;
    // Realms may share an authority's certificate, or one behind a proxy, so then only the place tells them apart.
    return to_string(account.place) == to_string(server.place) ||
           (!shown.vouched && account.place.server_name == ascii_lower(server.place.server_name));
}

void note_issuer(RememberedAccount& account, const ServerIdentity& issuer) {
    if (!issuer.certificate.key.empty()) account.keys.insert(issuer.certificate.key);
    account.fingerprint = issuer.certificate.fingerprint;
    if (issuer.certificate.vouched) account.tls_names.insert(issuer.place.tls_name());
    if (account.realm) account.place = issuer.place;
}

void prefer_token(RememberedAccount& account, const std::string& token) {
    std::vector<std::string>& tokens = account.tokens;
    if (!tokens.empty() && tokens.front() == token) return;
    std::erase(tokens, token);
    tokens.push_back(token);
    std::swap(tokens.front(), tokens.back());
}

}  // namespace leyline::client
