#include "server/progress/profiles.hpp"

#include <fmt/format.h>

#include "server/progress/registry.hpp"
#include "server/progress/visitors.hpp"
#include "server/store/rankings.hpp"
#include "server/store/ratings.hpp"
#include "server/store/saved_runs.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

std::optional<std::string> ledger_key(std::string_view mode, const std::optional<RunId>& run,
                                      const v1::ProfileChange& change, int index) {
    const v1::Payment& payment = change.payments(index);
    if (!payment.once_key().empty()) return fmt::format("{}/{}", mode, payment.once_key());
    if (run) return fmt::format("{}/{}/{}", run->value, change.key(), index);
    return std::nullopt;
}

bool is_practice(SQLite::Database& db, const RunId& run) {
    return query_text(db, "SELECT 1 FROM runs WHERE id = ? AND practice", run).has_value();
}

v1::Profile kept_profile(SQLite::Database& db, const PlayerId& player, SQLite::Statement& row) {
    v1::Profile profile;
    profile.set_guest(row.getColumn(1).getInt() != 0);
    profile.set_essence(row.getColumn(2).getInt64());
    profile.set_coins(row.getColumn(3).getInt64());
    for (const ModeProgress& stored : all_mode_progress()) {
        v1::ModeProgress& entry = *profile.add_progress();
        entry.set_mode(std::string{stored.mode});
        entry.set_progress(stored.load(db, player));
    }
    return profile;
}

}  // namespace

v1::Profile load_profile(SQLite::Database& db, const PlayerId& player) {
    auto row = query(db, "SELECT name, guest, essence, coins FROM v_players WHERE player_id = ?", player);
    if (!row.executeStep()) throw std::runtime_error("the player no longer exists");
    std::optional<v1::Profile> brought = brought_profile(db, player);
    v1::Profile profile = brought ? *std::move(brought) : kept_profile(db, player, row);
    profile.set_player_id(player.value);
    profile.set_name(row.getColumn(0).getString());
    for (v1::SavedRun& run : saved_runs(db, player)) *profile.add_saved_runs() = std::move(run);
    profile.clear_ratings();
    for (v1::Rating& rating : ratings_of(db, player)) *profile.add_ratings() = std::move(rating);
    return profile;
}

bool note_change(SQLite::Database& db, const RunId& run, const PlayerId& player, const v1::ProfileChange& change) {
    return execute(db, "INSERT OR IGNORE INTO applied_changes (run_id, player_id, key) VALUES (?, ?, ?)", run, player,
                   change.key()) > 0;
}

std::vector<v1::Payment> apply_change(SQLite::Database& db, const PlayerId& player, std::string_view mode,
                                      const std::optional<RunId>& run, const v1::ProfileChange& change) {
    std::vector<v1::Payment> made;
    for (int i = 0; i < change.payments_size(); ++i) {
        const v1::Payment& payment = change.payments(i);
        const int added = execute(db,
                                  "INSERT INTO ledger (player_id, currency, amount, reason, run_id, key)"
                                  " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player_id, key) DO NOTHING",
                                  player, short_name(payment.currency()), payment.amount(), payment.reason(), run,
                                  ledger_key(mode, run, change, i));
        if (added > 0) made.push_back(payment);
    }
    for (const v1::Score& score : change.scores()) {
        if (!run || !is_practice(db, *run)) post_score(db, player, mode, score, run);
    }
    for (const ModeProgress& stored : all_mode_progress()) {
        if (stored.mode == mode && !change.detail().empty()) stored.record(db, player, run, change.detail());
    }
    return made;
}

}  // namespace leyline::server
