#include "server/progress/visitors.hpp"

#include <stdexcept>

#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

constexpr int kMostEarningsHeld = 5000;

}  // namespace

bool is_visitor(SQLite::Database& db, const PlayerId& player) {
    return query_text(db, "SELECT 1 FROM visitors WHERE player_id = ?", player).has_value();
}

std::optional<PlayerId> find_owner(SQLite::Database& db) {
    const auto id = query_text(db, "SELECT id FROM players WHERE owner = 1");
    return id ? std::optional{PlayerId{*id}} : std::nullopt;
}

std::optional<v1::Profile> brought_profile(SQLite::Database& db, const PlayerId& player) {
    const auto stored = query_text(db, "SELECT profile FROM visitors WHERE player_id = ?", player);
    if (!stored) return std::nullopt;
    v1::Profile profile;
    if (!profile.ParseFromString(*stored)) throw std::runtime_error("a visitor's profile is damaged");
    return profile;
}

void hold_earnings(SQLite::Database& db, const PlayerId& visitor, const RunId& run, const v1::ProfileChange& change) {
    execute(db, "INSERT INTO visitor_earnings (player_id, run_id, change) VALUES (?, ?, ?)", visitor, run,
            Blob{change.SerializeAsString()});
    execute(db,
            "DELETE FROM visitor_earnings WHERE id IN"
            " (SELECT id FROM visitor_earnings WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            visitor, kMostEarningsHeld);
}

v1::Earnings waiting_earnings(SQLite::Database& db, const PlayerId& visitor) {
    v1::Earnings earnings;
    auto rows = query(db, "SELECT id, run_id, change FROM visitor_earnings WHERE player_id = ? ORDER BY id LIMIT ?",
                      visitor, kEarningsAtOnce);
    while (rows.executeStep()) {
        const std::string run = rows.getColumn("run_id").getString();
        if (!earnings.items().empty() && run != earnings.run_id()) break;
        earnings.set_run_id(run);
        v1::Earnings::Item& item = *earnings.add_items();
        item.set_id(rows.getColumn("id").getInt64());
        // A damaged one goes out empty and is refused at home, so that it holds up no other.
        if (!item.mutable_change()->ParseFromString(rows.getColumn("change").getString())) item.clear_change();
    }
    if (!earnings.items().empty())
        earnings.set_host_name(query_text(db, "SELECT name FROM players WHERE owner = 1").value_or(""));
    return earnings;
}

void forget_earnings(SQLite::Database& db, const PlayerId& visitor, std::uint64_t up_to) {
    execute(db, "DELETE FROM visitor_earnings WHERE player_id = ? AND id <= ?", visitor, up_to);
}

}  // namespace leyline::server
