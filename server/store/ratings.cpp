#include "server/store/ratings.hpp"

#include <cmath>

#include "server/store/glicko.hpp"
#include "server/store/sql.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::server {
namespace {

struct RatedSeat {
    PlayerId player;
    int field = 0;
    int place = 0;
    Rating rating;
};

std::vector<RatedSeat> seats_to_rate(SQLite::Database& db, const RunId& run) {
    auto rows = query(db,
                      "SELECT s.player_id, field, place, rating, deviation, volatility"
                      " FROM runs r JOIN seats s ON s.run_id = r.id"
                      " LEFT JOIN ratings g ON g.player_id = s.player_id AND g.mode = r.mode"
                      " WHERE r.id = ?1 AND rated AND NOT imported AND NOT unrated AND place IS NOT NULL"
                      " AND rating_change IS NULL AND ?1 NOT IN (SELECT run_id FROM unranked_runs) ORDER BY seat",
                      run);
    std::vector<RatedSeat> seats;
    while (rows.executeStep()) {
        RatedSeat& seat = seats.emplace_back(
            RatedSeat{{rows.getColumn(0).getString()}, rows.getColumn(1).getInt(), rows.getColumn(2).getInt()});
        if (rows.getColumn(3).isNull()) continue;
        seat.rating = {rows.getColumn(3).getDouble(), rows.getColumn(4).getDouble(), rows.getColumn(5).getDouble()};
    }
    return seats;
}

void read_rating_row(SQLite::Statement& from, std::uint32_t rank, v1::Leaderboard::Row& row) {
    row.set_rank(rank);
    row.set_player_id(from.getColumn("player_id").getString());
    row.set_name(from.getColumn("name").getString());
    row.set_score(std::llround(from.getColumn("rating").getDouble()));
    row.set_tiebreak(from.getColumn("games").getInt64());
    row.set_at(from.getColumn("at").getString());
}

}  // namespace

void mark_as_versus(SQLite::Database& db, const RunId& run, const v1::MatchSetup& setup) {
    const v1::Versus& terms = setup.options().versus();
    execute(db, "UPDATE runs SET versus = ?, bots = ?, rated = ? WHERE id = ?", short_name(terms.kind()),
            versus::seat_count(setup) - setup.players(), setup.rated(), run);
    for (Seat seat; seat.value < setup.players(); ++seat.value) {
        execute(
            db,
            "UPDATE seats SET field = ?, unrated = (SELECT guest FROM v_players v WHERE v.player_id = seats.player_id)"
            " WHERE run_id = ? AND seat = ?",
            versus::placing_of(terms, seat).field, run, seat);
    }
}

void write_places(SQLite::Database& db, const RunId& run, const v1::RunSummary& summary) {
    for (std::uint32_t seat = 0; const std::uint32_t place : summary.places()) {
        const bool excused = std::ranges::count(summary.excused_seats(), seat) > 0;
        if (place > 0) {
            execute(
                db,
                "UPDATE seats SET place = ?, unrated = unrated OR ? WHERE run_id = ? AND seat = ? AND place IS NULL",
                place, excused, run, seat);
        }
        ++seat;
    }
}

void rate_run(SQLite::Database& db, const RunId& run) {
    const std::vector<RatedSeat> seats = seats_to_rate(db, run);
    for (const RatedSeat& seat : seats) {
        std::vector<RatedGame> games;
        for (const RatedSeat& other : seats) {
            if (other.field == seat.field) continue;
            games.push_back(
                {other.rating, seat.place == other.place ? 0.5 : static_cast<double>(seat.place < other.place)});
        }
        if (games.empty()) continue;
        const Rating now = rating_after(seat.rating, games);
        execute(
            db,
            "INSERT INTO ratings (player_id, mode, rating, deviation, volatility, games, wins)"
            " SELECT ?, mode, ?, ?, ?, 1, ? FROM runs WHERE id = ? ON CONFLICT DO UPDATE"
            " SET (rating, deviation, volatility, games, wins, at) ="
            " (excluded.rating, excluded.deviation, excluded.volatility, games + 1, wins + excluded.wins, excluded.at)",
            seat.player, now.value, now.deviation, now.volatility, seat.place == 1, run);
        execute(db, "UPDATE seats SET rating_change = ? WHERE run_id = ? AND +player_id = ?",
                now.value - seat.rating.value, run, seat.player);
    }
}

int unrate_run(SQLite::Database& db, const RunId& run) {
    execute(db,
            "UPDATE ratings SET rating = rating - s.rating_change, games = games - 1, wins = wins - (s.place = 1)"
            " FROM seats s JOIN runs r ON r.id = s.run_id WHERE s.run_id = ? AND s.rating_change IS NOT NULL"
            " AND NOT r.imported AND ratings.player_id = s.player_id AND ratings.mode = r.mode",
            run);
    return execute(db, "UPDATE seats SET rating_change = NULL WHERE run_id = ? AND rating_change IS NOT NULL", run);
}

std::vector<v1::Rating> ratings_of(SQLite::Database& db, const PlayerId& player) {
    std::vector<v1::Rating> all;
    auto rows = query(db, "SELECT mode, rating, deviation, games, wins FROM ratings WHERE player_id = ?", player);
    while (rows.executeStep()) {
        v1::Rating& rating = all.emplace_back();
        rating.set_mode(rows.getColumn(0).getString());
        rating.set_rating(rows.getColumn(1).getDouble());
        rating.set_deviation(rows.getColumn(2).getDouble());
        rating.set_games(rows.getColumn(3).getUInt());
        rating.set_wins(rows.getColumn(4).getUInt());
    }
    return all;
}

void read_rating_board(SQLite::Database& db, const PlayerId& asker, int rows, v1::Leaderboard& board) {
    auto best =
        query(db, "SELECT * FROM v_ratings WHERE mode = ? AND games > 0 AND NOT banned ORDER BY rating DESC LIMIT ?",
              board.mode(), rows);
    std::uint32_t rank = 0;
    for (std::optional<double> above; best.executeStep();) {
        const double rating = best.getColumn("rating").getDouble();
        if (std::exchange(above, rating) != rating) rank = board.rows_size() + 1;
        read_rating_row(best, rank, *board.add_rows());
    }
    auto own = query(
        db,
        "SELECT *, 1 + (SELECT count(*) FROM v_ratings o WHERE o.mode = v.mode AND o.rating > v.rating"
        " AND o.games > 0 AND NOT o.banned) AS rank FROM v_ratings v WHERE mode = ? AND player_id = ? AND games > 0",
        board.mode(), asker);
    if (own.executeStep()) read_rating_row(own, own.getColumn("rank").getUInt(), *board.mutable_own());
}

}  // namespace leyline::server
