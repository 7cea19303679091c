#include "server/store/stored_runs.hpp"

#include <fmt/format.h>

#include <map>

#include "server/store/sql.hpp"
#include "shared/core/hash.hpp"
#include "shared/versus/match.hpp"

namespace leyline::server {
namespace {

// A server takes a checkpoint at least once in a minute of play.
constexpr Ticks kMostTicksPastCheckpoint = std::chrono::minutes{10};
constexpr std::chrono::seconds kTimeToRestore{5};

template <typename Message>
Message parse_column(const SQLite::Column& column) {
    Message message;
    if (!message.ParseFromString(column.getString())) {
        throw std::runtime_error(fmt::format("its {} is cut short or garbled", column.getName()));
    }
    return message;
}

void check_reach(const v1::Checkpoint& checkpoint, std::int64_t tick) {
    if (tick >= 0 && tick - checkpoint.tick() <= kMostTicksPastCheckpoint.count()) return;
    throw std::runtime_error(
        fmt::format("it claims to have reached tick {}, but its checkpoint is of tick {}", tick, checkpoint.tick()));
}

using RulesByHash = std::map<std::string, std::shared_ptr<const Rules>>;

void check_saved_run(SQLite::Database& db, const RunId& run, const Mode& mode, RulesByHash& known) {
    const StoredRun stored = load_run(db, run, mode).value();
    std::shared_ptr<const Rules>& rules = known[stored.content_hash];
    if (!rules) rules = unpack_rules(mode, load_content(db, stored.content_hash));
    std::ignore = restore_match(*rules, stored);
}

void check_whole_journal(SQLite::Database& db, const RunId& run, InputCount at_least, bool can_be_cut) {
    if (can_be_cut && journal_extent(db, run).cut) return;
    v1::Journal journal;
    if (read_journal_after(db, run, {}, journal) < at_least) throw std::runtime_error("its journal lacks its end");
}

}  // namespace

std::optional<StoredRun> load_run(SQLite::Database& db, const RunId& run, const Mode& mode) {
    auto row = query(db,
                     "SELECT r.*, checkpoint, inputs, c.rules_version AS saved_under"
                     " FROM runs r JOIN checkpoints c ON run_id = id WHERE id = ?",
                     run);
    if (!row.executeStep()) return std::nullopt;
    StoredRun stored{
        .setup = parse_column<v1::MatchSetup>(row.getColumn("setup")),
        .content_hash = row.getColumn("content_hash").getString(),
        .checkpoint = parse_column<v1::Checkpoint>(row.getColumn("checkpoint")),
    };
    stored.inputs = read_journal_after(db, run, {row.getColumn("inputs").getInt64()}, stored.journal);
    check_reach(stored.checkpoint, row.getColumn("tick").getInt64());
    for (const v1::Journal::Entry& entry : stored.journal.entries()) check_reach(stored.checkpoint, entry.tick());
    stored.journal.set_reached_tick(row.getColumn("tick").getUInt());
    if (row.getColumn("saved_under").getUInt() != mode.rules_version()) stored.journal.Clear();
    return stored;
}

JournalledMatch restore_match(const Rules& rules, const StoredRun& run) {
    if (run.checkpoint.state().empty()) throw std::runtime_error("its checkpoint is cut short");
    JournalledMatch game{versus::restore_any(rules, run.setup.options(), run.checkpoint.state()), run.checkpoint};
    if (game.match().pace().tick != Ticks{run.checkpoint.tick()}) {
        throw std::runtime_error("its checkpoint's state is of another tick than the checkpoint");
    }
    game.replay(run.journal, [deadline = std::chrono::steady_clock::now() + kTimeToRestore] {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("its journal takes too long to play");
    });
    return game;
}

InputCount read_journal_after(SQLite::Database& db, const RunId& run, InputCount included, v1::Journal& journal) {
    auto pieces = query(db, "SELECT inputs, journal FROM journals WHERE run_id = ? AND inputs > ? ORDER BY inputs", run,
                        included);
    InputCount total = included;
    while (pieces.executeStep()) {
        const InputCount end{pieces.getColumn(0).getInt64()};
        const auto piece = parse_column<v1::Journal>(pieces.getColumn(1));
        const std::int64_t wanted = (end - total).value;
        // The tick reached is a piece's last field, so one that is cut off between two inputs has lost it.
        const bool whole = wanted <= piece.entries_size() && piece.entries().rbegin()->tick() <= piece.reached_tick();
        if (!whole) throw std::runtime_error("its journal has a gap");
        journal.mutable_entries()->Add(piece.entries().end() - wanted, piece.entries().end());
        total = end;
    }
    return total;
}

bool journals_can_be_cut(SQLite::Database& db) {
    return query_text(db, "SELECT 1 FROM pragma_table_info('runs') WHERE name = 'journal_cut'").has_value();
}

JournalExtent journal_extent(SQLite::Database& db, const RunId& run) {
    auto row = query(db, "SELECT journal_bytes, journal_cut FROM runs WHERE id = ?", run);
    if (!row.executeStep()) return {};
    return {{row.getColumn(0).getInt64()}, row.getColumn(1).getInt() != 0};
}

std::string load_content(SQLite::Database& db, const std::string& hash) {
    std::string content = query_text(db, "SELECT content FROM contents WHERE hash = ?", hash).value_or("");
    if (digest(content) != hash) throw std::runtime_error("the content that it began with is missing or garbled");
    return content;
}

std::vector<std::string> find_damaged_runs(SQLite::Database& db,
                                           const std::function<const Mode*(std::string_view)>& find_mode) {
    std::vector<std::string> problems;
    RulesByHash known;
    const bool can_be_cut = journals_can_be_cut(db);
    auto rows = query(db,
                      "SELECT id, mode, inputs FROM runs LEFT JOIN checkpoints ON run_id = id"
                      " WHERE inputs IS NOT NULL OR id IN (SELECT run_id FROM journals)");
    while (rows.executeStep()) {
        const RunId run{rows.getColumn("id").getString()};
        try {
            const Mode* mode = find_mode(rows.getColumn("mode").getString());
            if (mode == nullptr) throw std::runtime_error("it is of no mode that this release has");
            if (!rows.getColumn("inputs").isNull()) check_saved_run(db, run, *mode, known);
            check_whole_journal(db, run, {rows.getColumn("inputs").getInt64()}, can_be_cut);
        } catch (const std::exception& error) {
            problems.push_back(fmt::format("run {} is damaged: {}", run.value, error.what()));
        }
    }
    return problems;
}

}  // namespace leyline::server
