#include "server/ops/operations.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <future>
#include <nlohmann/json.hpp>

#include "leyline/version.hpp"
#include "server/admin/backups.hpp"
#include "server/admin/deletion.hpp"
#include "server/admin/export_file.hpp"
#include "server/admin/verbs.hpp"
#include "server/metrics/metrics.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr std::chrono::seconds kTimeToLetGo{10};

std::chrono::sys_seconds realm_made_at(const std::filesystem::path& database) {
    const auto made_at = query_text(*open_for_reading(database), "SELECT unixepoch(created_at) FROM realm");
    return std::chrono::sys_seconds{std::chrono::seconds{std::stoll(made_at.value())}};
}

admin::Json time_or_null(std::chrono::sys_seconds time) {
    if (time == std::chrono::sys_seconds{}) return nullptr;
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time_t{time.time_since_epoch().count()}));
}

}  // namespace

Operations::Operations(Realm& realm, const Listener& listener, const std::filesystem::path& database,
                       HttpEndpoint* monitoring)
    : realm_(&realm),
      listener_(&listener),
      monitoring_(monitoring),
      target_{database, [this](const admin::Target::Work& work) { write(work); }, this},
      health_(realm.rooms, realm.store),
      backups_(database, realm.id, realm_made_at(database), realm.options) {
    realm.account_tasks.start({[this](const Player& player) {
                                   return admin::export_own_account(*open_for_reading(target_.database), player);
                               },
                               [this](const Player& player, const std::function<void()>& on_closed) {
                                   admin::delete_own_account(target_, player, on_closed);
                               }});
    try {
        socket_.emplace(database.parent_path(),
                        [this](const std::string& asked) { return admin::answer(target_, asked); });
    } catch (const std::exception& error) {
        // Some file systems have no sockets, which is no reason not to play.
        spdlog::warn("{}; leyline-admin will work only while the server is stopped", error.what());
    }
    if (monitoring_ == nullptr) return;
    monitoring_->start(
        {{"/metrics", [this] { return metrics_page(); }}, {"/healthz", [this] { return health_page(); }}});
    spdlog::info("metrics on {}", to_string(monitoring_->address()));
}

Operations::~Operations() {
    if (monitoring_ != nullptr) monitoring_->stop();
    socket_.reset();
    realm_->account_tasks.stop();
}

admin::Json Operations::status() {
    const HealthReport health = health_.check();
    std::size_t matches = 0;
    for (const auto& [mode, count] : health.matches) matches += count.matches;
    const CertificateFacts certificate = listener_->certificate();
    const auto stops_in = realm_->stop.left();
    return {
        {"name", realm_->options.now()->name},
        {"version", kVersion},
        {"uptime_seconds", floor<std::chrono::seconds>(std::chrono::steady_clock::now() - started_at_).count()},
        {"health", health.trouble.empty() ? "ok" : health.trouble},
        {"listen", to_string(listener_->address())},
        {"metrics", monitoring_ != nullptr ? admin::Json(to_string(monitoring_->address())) : nullptr},
        {"connections", listener_->connections()},
        {"online", realm_->online.players().size()},
        {"matches", matches},
        {"stops_in_seconds", stops_in ? admin::Json(stops_in->count()) : nullptr},
        {"last_backup", time_or_null(backups_.newest())},
        {"fingerprint", certificate.fingerprint},
        {"certificate_expiry", time_or_null(certificate.expiry)},
    };
}

std::vector<admin::Connected> Operations::connected() {
    std::vector<admin::Connected> all;
    for (const OnlinePlayer& one : realm_->online.players())
        all.push_back({one.id, one.address, one.mode, one.round_trip});
    return all;
}

void Operations::announce(const std::string& notice) {
    v1::ServerMessage message;
    message.set_notice(notice);
    realm_->online.tell_everybody(message);
}

void Operations::show_profile(const v1::Profile& profile) {
    v1::ServerMessage message;
    *message.mutable_profile_update()->mutable_profile() = profile;
    realm_->online.rename({profile.player_id()}, profile.name());
    realm_->online.tell({profile.player_id()}, message);
}

void Operations::show_standing(const PlayerId& player, const v1::Standing& standing) {
    v1::ServerMessage message;
    *message.mutable_standing() = standing;
    realm_->online.tell(player, message);
}

bool Operations::enforces_allow_list() { return realm_->options.now()->allow_list; }

void Operations::stop_in(std::chrono::seconds wait, const std::string& reason) {
    realm_->stop.set(wait, reason);
    for (const v1::ServerMessage& message : realm_->stop.announcement()) realm_->online.tell_everybody(message);
}

bool Operations::call_off_stop() {
    if (!realm_->stop.call_off()) return false;
    for (const v1::ServerMessage& message : realm_->stop.announcement()) realm_->online.tell_everybody(message);
    return true;
}

Lease Operations::send_away(const PlayerId& player, const v1::Rejection& why) {
    const auto deadline = std::chrono::steady_clock::now() + kTimeToLetGo;
    while (std::chrono::steady_clock::now() < deadline) {
        realm_->online.send_away(player, why);
        struct Outcome {
            std::once_flag settled;
            std::promise<Lease> lease;
        };
        const auto outcome = std::make_shared<Outcome>();
        // Presence keeps the callbacks, and the lease must not stay alive in them.
        const auto settle = [weak = std::weak_ptr{outcome}](const Lease& lease) {
            if (const auto open = weak.lock()) std::call_once(open->settled, [&] { open->lease.set_value(lease); });
        };
        std::future<Lease> answer = outcome->lease.get_future();
        realm_->presence.claim(player, {settle, [settle] { settle(nullptr); }});
        if (answer.wait_until(deadline) != std::future_status::ready) break;
        // Without a lease, the player has signed in again and got ahead of us.
        if (Lease lease = answer.get()) return lease;
    }
    throw std::runtime_error("the player was sent away, but their match is not saved yet; try again");
}

void Operations::vacate(const RunId& run, Seat seat) {
    realm_->rooms.vacate(run, seat);
    if (!realm_->rooms.take_census(std::chrono::steady_clock::now() + kTimeToLetGo)) {
        throw std::runtime_error("ticks have stalled");
    }
}

void Operations::write(const admin::Target::Work& work) {
    // An admin's mistake is the admin's to hear of, and no trouble for the store to log.
    std::exception_ptr mistake;
    realm_->store.request_and_wait([&](SQLite::Database& db) {
        try {
            all_or_nothing(db, [&] { work(db); });
        } catch (const std::exception& error) {
            if (is_passing_trouble(error)) throw;
            mistake = std::current_exception();
        }
    });
    if (mistake) std::rethrow_exception(mistake);
}

HttpPage Operations::metrics_page() {
    const HealthReport health = health_.check();
    std::error_code unknown;
    metrics::Readings readings{
        .version = std::string{kVersion},
        .realm = realm_->id,
        .healthy = health.trouble.empty(),
        .connections = listener_->connections(),
        .signed_in = realm_->online.players().size(),
        .match_limit = realm_->options.now()->limits.matches,
        .modes = health.matches,
        .database_bytes = admin::database_bytes(target_.database),
        .free_disk_bytes = std::filesystem::space(target_.database, unknown).available,
        .last_backup = backups_.newest(),
        .certificate_expiry = listener_->certificate().expiry,
    };
    for (const auto& [mode, rules] : realm_->content.rules) readings.modes.try_emplace(mode);
    return {200, metrics::render(readings), "text/plain; version=0.0.4; charset=utf-8"};
}

HttpPage Operations::health_page() {
    const std::string trouble = health_.check().trouble;
    return trouble.empty() ? HttpPage{200, "ok\n"} : HttpPage{503, trouble + "\n"};
}

}  // namespace leyline::server
