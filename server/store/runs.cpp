#include "server/store/runs.hpp"

#include <spdlog/spdlog.h>

#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"

namespace leyline::server {
namespace {

template <typename Message>
Message parse_column(const SQLite::Column& column) {
    Message message;
    if (!message.ParseFromString(column.getString())) {
        throw std::runtime_error(fmt::format("the saved run's {} is damaged", column.getName()));
    }
    return message;
}

// A ranked run keeps its journal as the proof of its result. Of the others, only each player's latest of a mode does.
void prune_journals(SQLite::Database& db, const RunId& just_ended) {
    execute(db,
            "DELETE FROM journals WHERE run_id IN ("
            " SELECT r.id FROM seats mine JOIN seats s USING (player_id) JOIN runs r ON r.id = s.run_id"
            " WHERE mine.run_id = ?1 AND r.mode = (SELECT mode FROM runs WHERE id = ?1) AND r.ended_at IS NOT NULL"
            " AND (r.board IS NULL OR r.practice) AND (r.id != ?1 OR r.outcome = 'abandoned'))",
            just_ended);
}

}  // namespace

InputCount read_journal_after(SQLite::Database& db, const RunId& run, InputCount included, v1::Journal& journal) {
    InputCount total = included;
    auto pieces = query(db, "SELECT inputs, journal FROM journals WHERE run_id = ? AND inputs > ? ORDER BY inputs", run,
                        included);
    while (pieces.executeStep()) {
        const InputCount end{pieces.getColumn(0).getInt64()};
        const auto piece = parse_column<v1::Journal>(pieces.getColumn(1));
        const std::int64_t wanted = (end - total).value;
        if (wanted > piece.entries_size()) throw std::runtime_error("the saved run's journal has a gap");
        journal.mutable_entries()->Add(piece.entries().end() - wanted, piece.entries().end());
        total = end;
    }
    return total;
}

void insert_run(SQLite::Database& db, const RunId& run, std::span<const PlayerId> players, const Rules& rules,
                const v1::MatchSetup& setup) {
    const v1::ContentPack& pack = rules.pack();
    const std::string& day = setup.day();
    const bool ranked_daily = !day.empty() && !has_attempted_daily(db, players.front(), pack.mode(), day);
    execute(db, "INSERT OR IGNORE INTO contents (hash, mode, content) VALUES (?, ?, ?)", pack.hash(), pack.mode(),
            Blob{pack.content()});
    execute(db,
            "INSERT INTO runs (id, mode, map, difficulty, content_hash, rules_version, setup, day, board)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''))",
            run, pack.mode(), setup.options().map(), setup.options().difficulty(), pack.hash(),
            rules.mode().rules_version(), Blob{setup.SerializeAsString()}, day, ranked_daily ? daily_board(day) : "");
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        execute(db, "INSERT INTO seats (run_id, seat, player_id) VALUES (?, ?, ?)", run, seat, players[seat]);
    }
}

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress) {
    const v1::RunSummary& summary = progress.summary;
    execute(db,
            "UPDATE runs SET map = ?, difficulty = ?, outcome = ?, wave = ?, score = ?, tiebreak = ?, practice = ?,"
            " board = iif(day IS NULL AND NOT imported, nullif(?, ''), board), tick = ? WHERE id = ?",
            summary.map(), summary.difficulty(), short_name(summary.outcome()), summary.wave(), summary.score(),
            summary.tiebreak(), summary.practice(), summary.board(), progress.tick.count(), run);
    // Whoever is the last to leave takes nothing from anybody, and keeps the run's result.
    for (const std::uint32_t seat : summary.left_seats()) {
        execute(db,
                "UPDATE seats SET left_early = 1 WHERE run_id = ?1 AND seat = ?2"
                " AND EXISTS (SELECT 1 FROM seats WHERE run_id = ?1 AND seat != ?2 AND NOT left_early)",
                run, seat);
    }
    if (!progress.journal.entries().empty()) {
        execute(db, "INSERT INTO journals (run_id, inputs, journal) VALUES (?, ?, ?)", run, progress.inputs,
                Blob{progress.journal.SerializeAsString()});
    }
    if (progress.checkpoint) {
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
    prune_journals(db, run);
}

std::optional<Seat> give_up_seat(SQLite::Database& db, const RunId& run, const PlayerId& player) {
    if (!query_text(db, "SELECT 1 FROM seats WHERE run_id = ? AND player_id != ? AND NOT left_early", run, player)) {
        end_run(db, run);
        return std::nullopt;
    }
    const auto seat = query_text(
        db, "UPDATE seats SET left_early = 1 WHERE run_id = ? AND player_id = ? RETURNING seat", run, player);
    return Seat{static_cast<std::uint32_t>(std::stoul(seat.value()))};
}

void end_unsaved_runs(SQLite::Database& db) {
    std::vector<RunId> orphans;
    auto rows = query(db, "SELECT id FROM runs WHERE ended_at IS NULL AND id NOT IN (SELECT run_id FROM checkpoints)");
    while (rows.executeStep()) orphans.push_back({rows.getColumn(0).getString()});
    for (const RunId& run : orphans) end_run(db, run);
}

std::vector<v1::SavedRun> saved_runs(SQLite::Database& db, const PlayerId& player) {
    std::vector<v1::SavedRun> saved;
    auto rows = query(db,
                      "SELECT id, mode, map, difficulty, wave, players, day IS NOT NULL FROM v_runs"
                      " WHERE player_id = ? AND ended_at IS NULL AND resumable ORDER BY mode",
                      player);
    while (rows.executeStep()) {
        v1::SavedRun& run = saved.emplace_back();
        run.set_run_id(rows.getColumn(0).getString());
        run.set_mode(rows.getColumn(1).getString());
        run.set_map(rows.getColumn(2).getString());
        run.set_difficulty(rows.getColumn(3).getString());
        run.set_wave(rows.getColumn(4).getUInt());
        run.set_players(rows.getColumn(5).getUInt());
        run.set_daily(rows.getColumn(6).getInt() != 0);
    }
    return saved;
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

std::optional<StoredRun> load_run(SQLite::Database& db, const RunId& run, const Mode& mode) {
    auto row = query(db,
                     "SELECT r.setup, r.content_hash, r.tick, c.checkpoint, c.inputs, c.rules_version"
                     " FROM runs r JOIN checkpoints c ON c.run_id = r.id WHERE r.id = ?",
                     run);
    if (!row.executeStep()) return std::nullopt;
    StoredRun stored{
        .setup = parse_column<v1::MatchSetup>(row.getColumn("setup")),
        .content_hash = row.getColumn("content_hash").getString(),
        .checkpoint = parse_column<v1::Checkpoint>(row.getColumn("checkpoint")),
    };
    stored.inputs = read_journal_after(db, run, {row.getColumn("inputs").getInt64()}, stored.journal);
    stored.journal.set_reached_tick(row.getColumn("tick").getUInt());
    if (row.getColumn("rules_version").getUInt() != mode.rules_version()) stored.journal.Clear();
    return stored;
}

std::string load_content(SQLite::Database& db, const std::string& hash) {
    return query_text(db, "SELECT content FROM contents WHERE hash = ?", hash).value();
}

}  // namespace leyline::server
