#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "leyline/v1/account.pb.h"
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
class RunningServer {
public:
    virtual ~RunningServer() = default;

    [[nodiscard]] virtual Json status() = 0;
    [[nodiscard]] virtual std::vector<Connected> connected() = 0;
    virtual void announce(const std::string& notice) = 0;
    virtual void show_profile(const v1::Profile& profile) = 0;
    virtual void show_standing(const PlayerId& player, const v1::Standing& standing) = 0;
    [[nodiscard]] virtual bool enforces_allow_list() = 0;

    // The first replaces any stop that is set, and the second returns false if none is.
    virtual void stop_in(std::chrono::seconds wait, const std::string& reason) = 0;
    virtual bool call_off_stop() = 0;

    // Returns once their match is saved. They cannot sign in while the lease is held.
    virtual Lease send_away(const PlayerId& player, const v1::Rejection& why) = 0;

    // Returns once the run's room, if it is open, has let the seat go.
    virtual void vacate(const RunId& run, Seat seat) = 0;
};

// Where verbs are carried out: inside a running server, or on a stopped one's database.
struct Target {
    using Work = std::function<void(SQLite::Database&)>;

    std::filesystem::path database;
    std::function<void(const Work&)> write;  // all or nothing; passes on what the work throws
    RunningServer* live = nullptr;

    // Calls `step` until it returns false, in as many transactions as it takes to leave the writer free for others.
    void write_in_pieces(const std::function<bool(SQLite::Database&)>& step) const {
        constexpr std::chrono::milliseconds kLongestPiece{5};
        for (bool more = true; more;) {
            write([&](SQLite::Database& db) {
                const auto deadline = std::chrono::steady_clock::now() + kLongestPiece;
                do {
                    more = step(db);
                } while (more && std::chrono::steady_clock::now() < deadline);
            });
        }
    }
};

}  // namespace leyline::server::admin
