#include "tests/e2e/faults/promises.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"

namespace leyline::test {

void Promises::note() {
    const client::BotPlayer* bot = player_->bot.get();
    if (bot == nullptr || !bot->playing()) return;
    if (std::exchange(match_, player_->session->match()) != player_->session->match()) payments_noted_ = 0;
    const v1::MatchJoined& joined = match_->joined();
    if (const auto stored = std::exchange(stored_, std::nullopt); stored && player_->resumed) {
        // In a party, whoever was back first may have played on.
        const bool alone = player_->session->party_channel().party().code().empty();
        EXPECT_TRUE(alone ? bot->first_tick() == *stored : bot->first_tick() >= *stored)
            << joined.options().ShortDebugString() << ": " << bot->first_tick().count() << ", " << stored->count();
    }
    for (; payments_noted_ < match_->payments().size(); ++payments_noted_, ++payments_) {
        const v1::Payment& paid = match_->payments()[payments_noted_];
        ++promised_[fmt::format("{} {} {}", joined.run_id(), paid.amount(), paid.reason())];
    }
    const bool is_saved = joined.options().mode() != "fishing" || match_->is_versus();
    live_run_ = is_saved && bot->summary() == nullptr ? joined.run_id() : "";
    seen_ = bot->last_tick();
}

Ticks Promises::expect_kept(const Realm& realm) {
    SQLite::Database db{(realm.data / "leyline.db").string(), SQLite::OPEN_READONLY, 10'000};
    std::map<std::string, int> stored;
    auto rows = server::query(db, "SELECT run_id || ' ' || amount || ' ' || reason FROM ledger WHERE player_id = ?",
                              player_->id);
    while (rows.executeStep()) ++stored[rows.getColumn(0).getString()];
    for (const auto& [payment, times] : promised_) EXPECT_GE(stored[payment], times) << payment;
    for (const std::string& rune : player_->runes) {
        EXPECT_TRUE(
            server::query_text(db, "SELECT 1 FROM v_unlocks WHERE player_id = ? AND item = ?", player_->id, rune));
    }

    if (live_run_.empty()) return {};
    auto run = server::query(db, "SELECT tick, resumable, outcome FROM v_runs WHERE id = ?", live_run_);
    EXPECT_TRUE(run.executeStep());
    const Ticks written{run.getColumn("tick").getInt()};
    stored_ = run.getColumn("resumable").getInt() != 0 ? std::optional{written} : std::nullopt;
    // A run that never reached its first checkpoint has lost all its ticks.
    const bool abandoned = run.getColumn("outcome").getString() == "abandoned";
    return std::exchange(seen_, {}) - (abandoned ? Ticks{} : written);
}

}  // namespace leyline::test
