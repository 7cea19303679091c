#include "server/ops/server.hpp"

#include <spdlog/spdlog.h>

#include "server/accounts/player_rows.hpp"
#include "server/admin/deletion.hpp"
#include "server/net/listener.hpp"
#include "server/net/realm.hpp"
#include "server/ops/local_announcement.hpp"
#include "server/ops/operations.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/sql.hpp"
#include "shared/core/text.hpp"
#include "shared/modes/game_content.hpp"
#include "shared/state/protobuf_log.hpp"

namespace leyline::server {
namespace {

constexpr std::chrono::seconds kTimeToSave{15};

CertificateFiles certificate_for(const ServerOptions& options) {
    if (options.certificate.empty()) return self_signed_certificate(options.data);
    return {options.certificate, options.private_key};
}

std::shared_ptr<const GameContent> load_packs(const ServerOptions& options) {
    const Packs packs = read_packs(options.content);
    for (const auto& pack : packs) {
        for (const auto& [path, reason] : pack->skipped) spdlog::warn("not read: {}: {}", printable(path), reason);
    }
    return std::make_shared<const GameContent>(load_game_content(packs));
}

}  // namespace

void check_files(const ServerOptions& options) {
    std::ignore = load_packs(options);
    std::error_code unreadable;
    if (!options.certificate.empty()) {
        check_certificate(certificate_for(options));
    } else if (const CertificateFiles own = certificate_in(options.data); exists(own.chain, unreadable)) {
        check_certificate(own);
    }
}

// In the order of starting: what can fail without touching the data folder comes first.
struct Server::Parts {
    Parts(const ServerOptions& options, std::shared_ptr<const GameContent> offered)
        : live_options(options),
          content(std::move(offered)),
          clock(options.clock_rate),
          listener(options.listen, options.testing, options.threads),
          monitoring(options.metrics ? std::make_unique<HttpEndpoint>(*options.metrics) : nullptr),
          folder(options.data),
          store(folder.open_realm()),
          rooms(store, clock, options.threads),
          realm{"", options.testing, live_options, *content, clock, store, accounts, presence, rooms} {
        store.request_and_wait([this](SQLite::Database& db) {
            realm.id = query_text(db, "SELECT id FROM realm").value();
            admin::delete_incomplete_players(db);
            end_unsaved_runs(db);
        });
        listener.use_certificate(certificate_for(options));
        operations.emplace(realm, listener, folder.database(), monitoring.get());
        store.watch_trouble([this](const std::string& cause) {
            v1::ServerMessage message;
            message.mutable_storage_state()->set_failure(cause);
            realm.online.tell_everybody(message);
        });
        listener.start(realm);
        if (options.discoverable) announcement.emplace(realm, listener);
    }

    LiveOptions live_options;
    std::shared_ptr<const GameContent> content;
    GameClock clock;
    Presence presence;
    Listener listener;
    std::unique_ptr<HttpEndpoint> monitoring;
    DataFolder folder;
    Store store;
    PasswordHasher hasher;
    Accounts accounts{store, hasher, live_options};
    Rooms rooms;
    Realm realm;
    std::optional<Operations> operations;
    std::optional<LocalAnnouncement> announcement;
    bool stopped = false;
};

Server::Server(const ServerOptions& options) : Server(options, load_packs(options)) {}

Server::Server(const ServerOptions& options, std::shared_ptr<const GameContent> content)
    : parts_(std::make_unique<Parts>(options, std::move(content))) {
    // Otherwise any client could fill stderr by sending broken UTF-8.
    state::silence_protobuf();
    spdlog::info("realm {} in {}, certificate {}", parts_->realm.id, options.data.string(), certificate_fingerprint());
}

Server::~Server() { stop(); }

wire::Address Server::address() const { return parts_->listener.address(); }
std::string Server::certificate_fingerprint() const { return parts_->listener.certificate().fingerprint; }

wire::Address Server::also_listen_on(const wire::Address& address) { return parts_->listener.also_listen_on(address); }
void Server::stop_also_listening() { parts_->listener.stop_also_listening(); }

void Server::reconfigure(const ServerOptions& options) {
    const std::string fingerprint = certificate_fingerprint();
    parts_->listener.use_certificate(certificate_for(options));
    parts_->live_options.replace(options);
    if (certificate_fingerprint() != fingerprint) spdlog::info("certificate {}", certificate_fingerprint());
}

std::string Server::issue_owner_token(const std::string& name_if_new) {
    std::string token;
    parts_->store.request_and_wait([&](SQLite::Database& db) { token = server::issue_owner_token(db, name_if_new); });
    return token;
}

bool Server::stop() {
    if (std::exchange(parts_->stopped, true)) return true;
    parts_->announcement.reset();
    parts_->listener.stop_accepting();
    parts_->operations.reset();
    const bool saved = parts_->rooms.shut_down(kTimeToSave);
    if (!saved)
        spdlog::error("{} runs could not be saved, and will resume from their last write", parts_->rooms.count());

    // Every thread ends before any part is destroyed, since each part's callbacks reach into the others.
    parts_->listener.stop();
    parts_->presence.close();
    parts_->hasher.stop();
    parts_->store.stop();
    parts_->rooms.stop();
    return saved;
}

}  // namespace leyline::server
