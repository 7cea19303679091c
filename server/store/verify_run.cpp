#include "server/store/verify_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/store/sql.hpp"
#include "server/store/stored_runs.hpp"
#include "shared/versus/match.hpp"

namespace leyline::server {
namespace {

using Finding = Verification::Answer;

// Enough for days of play, and so only ever spent on a tick that has been damaged.
constexpr std::chrono::minutes kTimeToPlayAgain{1};

v1::MatchSetup setup_in(SQLite::Statement& row) {
    v1::MatchSetup setup;
    if (!setup.ParseFromString(row.getColumn("setup").getString())) throw std::runtime_error("its setup is damaged");
    return setup;
}

JournalledMatch play_again(SQLite::Database& db, SQLite::Statement& row, const Mode& mode, const v1::Journal& journal) {
    const auto rules = unpack_rules(mode, load_content(db, row.getColumn("content_hash").getString()));
    auto started = versus::start_any(*rules, setup_in(row));
    if (const auto* refusal = std::get_if<v1::Rejection>(&started)) throw std::runtime_error(refusal->detail());
    JournalledMatch game{std::get<0>(std::move(started))};
    game.replay(journal, [deadline = std::chrono::steady_clock::now() + kTimeToPlayAgain] {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it has not ended after a minute");
    });
    return game;
}

Verification compare_places(SQLite::Database& db, const std::string& run, const v1::RunSummary& played) {
    auto seats = query(db, "SELECT seat, ifnull(place, 0) FROM seats WHERE run_id = ?", run);
    while (seats.executeStep()) {
        const int seat = seats.getColumn(0).getInt();
        const std::uint32_t stored = seats.getColumn(1).getUInt();
        const std::uint32_t place = seat >= 0 && seat < played.places_size() ? played.places(seat) : 0;
        if (stored == place) continue;
        return {Finding::Wrong,
                fmt::format("seat {} is stored in place {}, but its journal gives {}", seat, stored, place)};
    }
    return {Finding::Verified,
            fmt::format("{} with the places {}", short_name(played.outcome()), fmt::join(played.places(), ", "))};
}

Verification compare_results(SQLite::Database& db, SQLite::Statement& row, const Match& match) {
    const v1::RunSummary played = match.summary();
    const Ticks ticks = match.pace().tick;
    const v1::Outcome outcome = played.outcome() == v1::OUTCOME_UNFINISHED ? v1::OUTCOME_ABANDONED : played.outcome();
    const std::map<std::string, std::string> expected{
        {"outcome", short_name(outcome)},
        {"map", played.map()},
        {"difficulty", played.difficulty()},
        {"wave", std::to_string(played.wave())},
        {"score", std::to_string(played.score())},
        {"tiebreak", std::to_string(played.tiebreak())},
        {"practice", played.practice() || setup_in(row).unranked() ? "1" : "0"},
    };
    for (const auto& [column, value] : expected) {
        const std::string stored = row.getColumn(column.c_str()).getString();
        if (stored != value) {
            return {Finding::Wrong,
                    fmt::format("its {} is stored as {}, but its journal gives {}", column, stored, value)};
        }
    }
    if (!played.places().empty()) return compare_places(db, row.getColumn("id").getString(), played);
    const auto ranked = query_text(db, "SELECT score FROM scores WHERE run_id = ? AND (score, tiebreak) != (?, ?)",
                                   row.getColumn("id").getString(), played.score(), played.tiebreak());
    if (ranked) {
        return {Finding::Wrong, fmt::format("it is ranked with {}, but its journal gives {} with a tiebreak of {}",
                                            *ranked, played.score(), played.tiebreak())};
    }
    const auto timed = query_text(db, "SELECT ticks FROM scores WHERE run_id = ? AND ticks != ?",
                                  row.getColumn("id").getString(), ticks.count());
    if (timed) {
        return {Finding::Wrong, fmt::format("it is ranked with {} ticks, but took {}", *timed, ticks.count())};
    }
    return {Finding::Verified,
            fmt::format("{} at wave {}, score {}", short_name(outcome), played.wave(), played.score())};
}

}  // namespace

Verification verify_run(SQLite::Database& db, const RunId& run,
                        const std::function<const Mode*(std::string_view)>& find_mode) {
    auto row = query(db, "SELECT * FROM runs WHERE id = ?", run);
    if (!row.executeStep()) throw std::runtime_error("there is no run " + run.value);
    if (row.getColumn("ended_at").isNull()) return {Finding::Unverifiable, "it has not ended"};
    const Mode* mode = find_mode(row.getColumn("mode").getString());
    if (mode == nullptr || mode->rules_version() != row.getColumn("rules_version").getUInt()) {
        return {Finding::Unverifiable, "it was played under other rules than this release's"};
    }
    if (journals_can_be_cut(db) && journal_extent(db, run).cut)
        return {Finding::Unverifiable, "its journal outgrew the limit"};
    try {
        v1::Journal journal;
        if (read_journal_after(db, run, {}, journal) == InputCount{})
            return {Finding::Unverifiable, "it has no journal"};
        journal.set_reached_tick(row.getColumn("tick").getUInt());
        return compare_results(db, row, play_again(db, row, *mode, journal).match());
    } catch (const std::exception& error) {
        return {Finding::Wrong, fmt::format("it cannot be played again: {}", error.what())};
    }
}

}  // namespace leyline::server
