#include "server/store/runs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/store/rankings.hpp"
#include "server/store/ratings.hpp"
#include "server/store/run_retention.hpp"
#include "server/store/saved_runs.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

void write_variant(SQLite::Database& db, const RunId& run, const v1::RunSummary& summary) {
    execute(db, "UPDATE runs SET challenge = nullif(?, ''), modifiers = nullif(?, '') WHERE id = ?",
            summary.challenge(), fmt::format("{}", fmt::join(summary.modifiers(), " ")), run);
    for (int seat = 0; seat < summary.heroes_size(); ++seat) {
        execute(db, "UPDATE seats SET hero = nullif(?1, '') WHERE run_id = ?2 AND seat = ?3 AND hero IS NOT ?1",
                summary.heroes(seat), run, seat);
    }
}

}  // namespace

JournalBytes stored_size(const v1::Journal& piece) {
    constexpr std::int64_t kRowAndItsIndex = 100;
    return {piece.entries().empty() ? 0 : static_cast<std::int64_t>(piece.ByteSizeLong()) + kRowAndItsIndex};
}

void insert_run(SQLite::Database& db, const RunId& run, std::span<const PlayerId> players, const Rules& rules,
                const v1::MatchSetup& setup, v1::SavedRun::Kind kind) {
    const v1::ContentPack& pack = rules.pack();
    const std::string& day = setup.day();
    execute(db, "INSERT OR IGNORE INTO contents (hash, mode, content) VALUES (?, ?, ?)", pack.hash(), pack.mode(),
            Blob{pack.content()});
    execute(
        db,
        "INSERT INTO runs (id, mode, map, difficulty, content_hash, rules_version, setup, kind, practice, day, board)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''))",
        run, pack.mode(), setup.options().map(), setup.options().difficulty(), pack.hash(),
        rules.mode().rules_version(), Blob{setup.SerializeAsString()}, short_name(kind), setup.unranked(), day,
        day.empty() ? "" : daily_board(day));
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        execute(db, "INSERT INTO seats (run_id, seat, player_id, list) VALUES (?, ?, ?, 'open')", run, seat,
                players[seat]);
        mark_entered(db, run, players[seat]);
    }
    if (setup.options().has_versus()) mark_as_versus(db, run, setup);
}

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress) {
    if (progress.cuts_journal) {
        execute(db, "DELETE FROM journals WHERE run_id = ?", run);
        execute(db, "UPDATE runs SET journal_cut = 1, journal_bytes = 0 WHERE id = ?", run);
    }
    const v1::RunSummary& summary = progress.summary;
    execute(db,
            "UPDATE runs SET map = ?, difficulty = ?, outcome = ?, wave = ?, score = ?, tiebreak = ?, practice = "
            "practice OR ?,"
            " board = iif(day IS NULL AND NOT imported, nullif(?, ''), board), tick = ?,"
            " journal_bytes = journal_bytes + ? WHERE id = ?",
            summary.map(), summary.difficulty(), short_name(summary.outcome()), summary.wave(), summary.score(),
            summary.tiebreak(), summary.practice(), summary.board(), progress.tick.count(),
            stored_size(progress.journal), run);
    write_places(db, run, summary);
    // Whoever is the last to leave takes nothing from anybody, and keeps the run's result.
    for (const std::uint32_t seat : summary.left_seats()) {
        execute(db,
                "UPDATE seats SET left_early = 1, list = NULL WHERE run_id = ?1 AND seat = ?2"
                " AND EXISTS (SELECT 1 FROM seats WHERE run_id = ?1 AND seat != ?2 AND NOT left_early)",
                run, seat);
    }
    if (!progress.journal.entries().empty()) {
        execute(db, "INSERT INTO journals (run_id, inputs, journal) VALUES (?, ?, ?)", run, progress.inputs,
                Blob{progress.journal.SerializeAsString()});
    }
    if (progress.checkpoint) {
        write_variant(db, run, summary);
        execute(db, "REPLACE INTO checkpoints (run_id, rules_version, inputs, checkpoint) VALUES (?, ?, ?, ?)", run,
                progress.rules_version, progress.checkpoint->inputs,
                Blob{progress.checkpoint->checkpoint.SerializeAsString()});
    }
}

void end_run(SQLite::Database& db, const RunId& run) {
    execute(db,
            "UPDATE runs SET ended_at = strftime('%Y-%m-%dT%H:%M:%SZ'),"
            " outcome = iif(outcome = 'unfinished', 'abandoned', outcome) WHERE id = ?",
            run);
    execute(db, "DELETE FROM checkpoints WHERE run_id = ?", run);
    execute(db, "DELETE FROM applied_changes WHERE run_id = ?", run);
    rank_run(db, run);
    rate_run(db, run);
    retain_after_end(db, run);
}

std::optional<Seat> give_up_seat(SQLite::Database& db, const RunId& run, const PlayerId& player) {
    if (!query_text(db, "SELECT 1 FROM seats WHERE run_id = ? AND player_id != ? AND NOT left_early", run, player)) {
        end_run(db, run);
        return std::nullopt;
    }
    const auto seat =
        query_text(db, "UPDATE seats SET left_early = 1, list = NULL WHERE run_id = ? AND player_id = ? RETURNING seat",
                   run, player);
    return Seat{static_cast<std::uint32_t>(std::stoul(seat.value()))};
}

void end_unsaved_runs(SQLite::Database& db) {
    std::vector<RunId> orphans;
    auto rows = query(db, "SELECT id FROM runs WHERE ended_at IS NULL AND id NOT IN (SELECT run_id FROM checkpoints)");
    while (rows.executeStep()) orphans.push_back({rows.getColumn(0).getString()});
    for (const RunId& run : orphans) end_run(db, run);
}

std::vector<SeatHolder> seat_holders(SQLite::Database& db, const RunId& run, std::size_t seats) {
    std::vector<SeatHolder> holders(seats, {.left = true});
    auto rows =
        query(db, "SELECT seat, id, name, left_early FROM seats JOIN players ON id = player_id WHERE run_id = ?", run);
    while (rows.executeStep()) {
        holders.at(rows.getColumn(0).getUInt()) = {
            {rows.getColumn(1).getString()}, rows.getColumn(2).getString(), rows.getColumn(3).getInt() != 0};
    }
    return holders;
}

}  // namespace leyline::server
