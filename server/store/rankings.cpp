#include "server/store/rankings.hpp"

#include <fmt/chrono.h>

#include "server/store/ratings.hpp"
#include "server/store/sql.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::server {
namespace {

constexpr int kLeaderboardRows = 50;
constexpr int kHistoryRuns = 20;

void read_leaderboard_row(SQLite::Statement& from, v1::Leaderboard::Row& row) {
    row.set_rank(from.getColumn("rank").getUInt());
    row.set_player_id(from.getColumn("player_id").getString());
    row.set_name(from.getColumn("name").getString());
    row.set_score(from.getColumn("score").getInt64());
    row.set_tiebreak(from.getColumn("tiebreak").getInt64());
    row.set_ticks(from.getColumn("ticks").getUInt());
    row.set_at(from.getColumn("at").getString());
}

v1::Outcome outcome_named(const std::string& name) {
    for (int value = v1::Outcome_MIN; value <= v1::Outcome_MAX; ++value) {
        if (short_name(static_cast<v1::Outcome>(value)) == name) return static_cast<v1::Outcome>(value);
    }
    return v1::OUTCOME_UNFINISHED;
}

}  // namespace

std::string utc_day(std::chrono::milliseconds unix_time) {
    return fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time_t{floor<std::chrono::seconds>(unix_time).count()}));
}

std::string daily_board(std::string_view day) { return fmt::format("daily:{}", day); }

Seed daily_seed(SQLite::Database& db, std::string_view mode, std::string_view day) {
    const std::string secret = query_text(db, "SELECT hex(secret) FROM realm").value();
    return {std::stoull(digest(fmt::format("{}/{}/{}", secret, mode, day)).substr(0, 16), nullptr, 16)};
}

std::optional<Seed> seed_of_ended_run(SQLite::Database& db, const RunId& run, const PlayerId& player,
                                      std::string_view mode) {
    const auto stored = query_text(db,
                                   "SELECT setup FROM runs JOIN seats ON run_id = id"
                                   " WHERE id = ? AND player_id = ? AND mode = ? AND ended_at IS NOT NULL",
                                   run, player, mode);
    v1::MatchSetup setup;
    if (!stored || !setup.ParseFromString(*stored)) return std::nullopt;
    return Seed{setup.seed()};
}

void post_score(SQLite::Database& db, const PlayerId& player, std::string_view mode, const v1::Score& score,
                const std::optional<RunId>& run, Ticks took) {
    execute(db,
            "INSERT INTO scores (player_id, mode, board, score, tiebreak, ticks, run_id) VALUES (?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET (score, tiebreak, ticks, run_id, at) ="
            " (excluded.score, excluded.tiebreak, excluded.ticks, excluded.run_id, excluded.at)"
            " WHERE (excluded.score, excluded.tiebreak, -excluded.ticks) > (score, tiebreak, -ticks)",
            player, mode, score.board(), score.value(), score.tiebreak(), took.count(), run);
}

void rank_run(SQLite::Database& db, const RunId& run) {
    auto rows = query(db,
                      "SELECT player_id, mode, board, score, tiebreak, tick FROM runs JOIN seats ON run_id = id"
                      " WHERE id = ? AND board IS NOT NULL AND score > 0 AND NOT practice AND NOT left_early",
                      run);
    while (rows.executeStep()) {
        v1::Score score;
        score.set_board(rows.getColumn(2).getString());
        score.set_value(rows.getColumn(3).getInt64());
        score.set_tiebreak(rows.getColumn(4).getInt64());
        post_score(db, {rows.getColumn(0).getString()}, rows.getColumn(1).getString(), score, run,
                   Ticks{rows.getColumn(5).getUInt()});
    }
}

int unrank_run(SQLite::Database& db, const RunId& run) {
    struct Place {
        std::string player;
        std::string mode;
        std::string board;
    };
    std::vector<Place> places;
    auto held = query(db,
                      "SELECT player_id, mode, board FROM scores WHERE run_id = ?1"
                      " UNION ALL SELECT player_id, mode, board FROM hidden_scores WHERE run_id = ?1",
                      run);
    while (held.executeStep()) {
        places.push_back({held.getColumn(0).getString(), held.getColumn(1).getString(), held.getColumn(2).getString()});
    }
    execute(db, "INSERT OR IGNORE INTO unranked_runs (run_id) SELECT id FROM runs WHERE id = ?", run);
    execute(db, "DELETE FROM scores WHERE run_id = ?", run);
    execute(db, "DELETE FROM hidden_scores WHERE run_id = ?", run);
    for (const Place& place : places) {
        execute(db,
                "INSERT INTO scores (player_id, mode, board, score, tiebreak, run_id, at, ticks)"
                " SELECT * FROM rankable_results WHERE player_id = ? AND mode = ? AND board = ?"
                " AND run_id NOT IN (SELECT run_id FROM unranked_runs)"
                " ORDER BY score DESC, tiebreak DESC, ticks, at LIMIT 1",
                place.player, place.mode, place.board);
    }
    return static_cast<int>(places.size()) + unrate_run(db, run);
}

v1::Leaderboard load_leaderboard(SQLite::Database& db, const PlayerId& asker, const v1::GetLeaderboard& request,
                                 std::string_view today) {
    const bool daily = request.board() == "daily";
    v1::Leaderboard board;
    board.set_mode(request.mode());
    board.set_board(daily ? daily_board(today) : request.board());
    if (request.board() == "rating") {
        read_rating_board(db, asker, kLeaderboardRows, board);
        return board;
    }

    auto best = query(db,
                      "SELECT * FROM v_leaderboard WHERE mode = ? AND board = ?"
                      " ORDER BY score DESC, tiebreak DESC, ticks, at LIMIT ?",
                      board.mode(), board.board(), kLeaderboardRows);
    while (best.executeStep()) read_leaderboard_row(best, *board.add_rows());
    auto own = query(db, "SELECT * FROM v_leaderboard WHERE mode = ? AND board = ? AND player_id = ?", board.mode(),
                     board.board(), asker);
    if (own.executeStep()) read_leaderboard_row(own, *board.mutable_own());
    return board;
}

v1::History load_history(SQLite::Database& db, const PlayerId& player) {
    v1::History history;
    auto rows = query(db, "SELECT * FROM v_runs WHERE player_id = ? ORDER BY id DESC LIMIT ?", player, kHistoryRuns);
    while (rows.executeStep()) {
        v1::History::Run& run = *history.add_runs();
        run.set_run_id(rows.getColumn("id").getString());
        run.set_mode(rows.getColumn("mode").getString());
        run.set_started_at(rows.getColumn("started_at").getString());
        run.set_ticks(rows.getColumn("tick").getUInt());
        run.set_players(rows.getColumn("players").getUInt());
        run.set_daily(!rows.getColumn("day").isNull());
        run.set_versus(rows.getColumn("versus").getString());
        run.set_place(rows.getColumn("place").getUInt());
        if (const SQLite::Column change = rows.getColumn("rating_change"); !change.isNull())
            run.set_rating_change(change.getDouble());

        v1::RunSummary& summary = *run.mutable_summary();
        summary.set_map(rows.getColumn("map").getString());
        summary.set_difficulty(rows.getColumn("difficulty").getString());
        summary.set_outcome(outcome_named(rows.getColumn("outcome").getString()));
        summary.set_wave(rows.getColumn("wave").getUInt());
        summary.set_score(rows.getColumn("score").getInt64());
        summary.set_tiebreak(rows.getColumn("tiebreak").getInt64());
        summary.set_board(rows.getColumn("board").getString());
        summary.set_lesson(rows.getColumn("kind").getString() == "lesson");
        summary.set_challenge(rows.getColumn("challenge").getString());
        summary.set_practice(rows.getColumn("practice").getInt() != 0);
    }
    return history;
}

}  // namespace leyline::server
