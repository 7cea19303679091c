#pragma once

#include "server/admin/admin_socket.hpp"
#include "server/admin/target.hpp"
#include "server/net/listener.hpp"
#include "server/net/realm.hpp"
#include "server/ops/backup_schedule.hpp"
#include "server/ops/health.hpp"
#include "server/ops/housekeeping.hpp"
#include "server/ops/http_endpoint.hpp"

namespace leyline::server {

// The side of a running realm that faces its operator: the admin socket, /metrics and /healthz, the backups and the
// housekeeping. It must be destroyed while the realm still runs.
class Operations final : private admin::RunningServer {
public:
    // `monitoring` is null if there is to be none.
    Operations(Realm& realm, const Listener& listener, const std::filesystem::path& database, HttpEndpoint* monitoring);
    ~Operations() override;

private:
    [[nodiscard]] admin::Json status() override;
    [[nodiscard]] std::vector<admin::Connected> connected() override;
    void announce(const std::string& notice) override;
    void show_profile(const v1::Profile& profile) override;
    void show_standing(const PlayerId& player, const v1::Standing& standing) override;
    [[nodiscard]] bool enforces_allow_list() override;
    void stop_in(std::chrono::seconds wait, const std::string& reason) override;
    bool call_off_stop() override;
    Lease send_away(const PlayerId& player, const v1::Rejection& why) override;
    void vacate(const RunId& run, Seat seat) override;

    void write(const admin::Target::Work& work);
    [[nodiscard]] HttpPage metrics_page();
    [[nodiscard]] HttpPage health_page();

    Realm* realm_;
    const Listener* listener_;
    HttpEndpoint* monitoring_;
    std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
    admin::Target target_;
    Health health_;
    BackupSchedule backups_;
    Housekeeping housekeeping_{*realm_, target_};
    std::optional<admin::AdminSocket> socket_;
};

}  // namespace leyline::server
