#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "leyline/v1/account.pb.h"
#include "server/config/subnet.hpp"
#include "server/moderation/audit.hpp"
#include "server/moderation/reports.hpp"
#include "shared/match/mode.hpp"

// Mutes, kicks, bans and dismissals: the same whether an admin asks in the shell or a moderator in the game.
namespace leyline::server {

struct Sanction {
    v1::Moderate::Action action = v1::Moderate::ACTION_UNSPECIFIED;
    std::string actor;
    Player player;
    std::chrono::seconds length{};  // zero is for good
    std::string reason;
    std::optional<ReportId> report;
    bool cover_addresses = false;
};

// What is left to do once it is on disk.
struct Consequences {
    int reports_closed = 0;
    int addresses_covered = 0;
    std::optional<v1::Standing> standing;       // to tell the player
    std::map<PlayerId, v1::Rejection> to_part;  // whom to send away, and with what words
};

using OnlineAddresses = std::map<PlayerId, IpAddress>;

// Writes it with its line in the audit table. It has changed nothing if it rejects.
[[nodiscard]] OrRejection<Consequences> impose(SQLite::Database& db, const Sanction& sanction,
                                               const OnlineAddresses& online);

// The role is looked up in the same transaction, so one that is taken away ends at once.
[[nodiscard]] Verdict check_moderator(SQLite::Database& db, const PlayerId& player);
[[nodiscard]] OrRejection<Consequences> moderate(SQLite::Database& db, const Player& moderator,
                                                 const v1::Moderate& request, const OnlineAddresses& online);

[[nodiscard]] v1::Rejection kicked(const std::string& reason);

// "for 7200 s: rude", as the audit table has it.
[[nodiscard]] std::string describe_terms(std::chrono::seconds length, const std::string& reason);

}  // namespace leyline::server
