#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "server/accounts/presence.hpp"
#include "server/admin/rows.hpp"
#include "server/config/subnet.hpp"
#include "shared/match/mode.hpp"

namespace leyline::server::admin {

struct Connected {
    PlayerId player;
    IpAddress address;
    std::string mode;
    std::chrono::milliseconds round_trip{};
};

// What only a running server can do for an admin.
class Live {
public:
    virtual ~Live() = default;

    [[nodiscard]] virtual Json status() = 0;
    [[nodiscard]] virtual std::vector<Connected> connected() = 0;
    virtual void announce(const std::string& notice) = 0;
    virtual void show_profile(const v1::Profile& profile) = 0;

    // Returns once their match is saved. They cannot sign in while the lease is held.
    virtual Lease send_away(const PlayerId& player, const v1::Rejection& why) = 0;

    // Returns once the run's room, if it is open, has let the seat go.
    virtual void vacate(const RunId& run, Seat seat) = 0;
};

// Where verbs are carried out: inside a running server, or on a stopped one's database.
struct Site {
    using Work = std::function<void(SQLite::Database&)>;

    std::filesystem::path database;
    std::function<void(const Work&)> write;  // all or nothing; passes on what the work throws
    Live* live = nullptr;
};

}  // namespace leyline::server::admin
