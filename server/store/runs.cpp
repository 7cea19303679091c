#include "server/store/runs.hpp"

#include <spdlog/spdlog.h>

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

// Returns how many inputs the run has had in all.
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

}  // namespace

void insert_run(SQLite::Database& db, const RunId& run, const PlayerId& host, const Rules& rules,
                const v1::MatchSetup& setup) {
    const v1::ContentPack& pack = rules.pack();
    execute(db, "INSERT OR IGNORE INTO contents (hash, mode, content) VALUES (?, ?, ?)", pack.hash(), pack.mode(),
            Blob{pack.content()});
    execute(db,
            "INSERT INTO runs (id, mode, map, difficulty, content_hash, rules_version, setup)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            run, pack.mode(), setup.options().map(), setup.options().difficulty(), pack.hash(),
            rules.mode().rules_version(), Blob{setup.SerializeAsString()});
    execute(db, "INSERT INTO seats (run_id, seat, player_id) VALUES (?, 0, ?)", run, host);
}

void write_progress(SQLite::Database& db, const RunId& run, const RunProgress& progress) {
    const v1::RunSummary& summary = progress.summary;
    execute(db,
            "UPDATE runs SET map = ?, difficulty = ?, outcome = ?, wave = ?, score = ?, practice = ?, tick = ?"
            " WHERE id = ?",
            summary.map(), summary.difficulty(), short_name(summary.outcome()), summary.wave(), summary.score(),
            summary.practice(), progress.tick.count(), run);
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
    // A win keeps its journal, which with the setup and the content proves the result.
    execute(db,
            "DELETE FROM journals WHERE run_id = ?1"
            " AND (SELECT outcome != 'won' OR practice FROM runs WHERE id = ?1)",
            run);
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
                      "SELECT r.id, r.mode, r.map, r.difficulty, r.wave"
                      " FROM seats s JOIN checkpoints c USING (run_id) JOIN runs r ON r.id = s.run_id"
                      " WHERE s.player_id = ? ORDER BY r.mode",
                      player);
    while (rows.executeStep()) {
        v1::SavedRun& run = saved.emplace_back();
        run.set_run_id(rows.getColumn(0).getString());
        run.set_mode(rows.getColumn(1).getString());
        run.set_map(rows.getColumn(2).getString());
        run.set_difficulty(rows.getColumn(3).getString());
        run.set_wave(rows.getColumn(4).getUInt());
    }
    return saved;
}

StoredRun load_run(SQLite::Database& db, const RunId& run, const PlayerId& player, const Mode& mode) {
    auto row = query(db,
                     "SELECT s.seat, r.setup, r.content_hash, r.tick, c.checkpoint, c.inputs, c.rules_version"
                     " FROM runs r JOIN checkpoints c ON c.run_id = r.id JOIN seats s ON s.run_id = r.id"
                     " WHERE r.id = ? AND s.player_id = ?",
                     run, player);
    if (!row.executeStep()) throw std::runtime_error("the saved run is missing");
    StoredRun stored{
        .id = run,
        .seat = {row.getColumn("seat").getUInt()},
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
