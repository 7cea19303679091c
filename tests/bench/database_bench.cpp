// What a player waits for in a large realm, through the server's own store thread and with its commits to disk.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <future>

#include "server/accounts/accounts.hpp"
#include "server/accounts/player_rows.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/rankings.hpp"
#include "server/store/sql.hpp"
#include "shared/core/random.hpp"

namespace leyline::server {
namespace {

constexpr int kPlayers = 100'000;
constexpr int kLedgerRowsEach = 50;
constexpr int kRunsEach = 3;
constexpr const char* kBoard = "heaviest:perch";

class LargeRealm {
public:
    LargeRealm() {
        fmt::print(stderr, "making {} players and {} ledger rows in {}\n", kPlayers, kPlayers * kLedgerRowsEach,
                   folder_.string());
        create_directories(folder_);
        populate(*open_database(folder_ / "leyline.db"));
        store.emplace(open_database(folder_ / "leyline.db"));
        accounts.emplace(*store, hasher_, options_);
    }

    ~LargeRealm() {
        store.reset();
        std::error_code ignored;
        remove_all(folder_, ignored);
    }

    std::vector<PlayerId> players;  // from the last on the board to the first
    std::vector<std::string> tokens;
    std::optional<Store> store;
    std::optional<Accounts> accounts;

private:
    void populate(SQLite::Database& db) {
        db.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; BEGIN");
        for (int i = 0; i < kPlayers; ++i) {
            const std::string name = fmt::format("player {}", i);
            players.push_back(std::get<PlayerId>(add_named_player(db, {name, name, name}, "no password")));
            tokens.push_back(issue_token(db, players.back()));
        }
        db.exec("INSERT INTO contents VALUES ('stock', 'fishing', x'')");
        execute(db,
                "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                " INSERT INTO runs (id, mode, map, difficulty, outcome, content_hash, rules_version, setup, ended_at)"
                " SELECT id || i, 'fishing', '', '', 'finished', 'stock', 1, x'', created_at FROM n CROSS JOIN players",
                kRunsEach);
        db.exec("INSERT INTO seats (run_id, seat, player_id) SELECT id, 0, substr(id, 1, 36) FROM runs");
        execute(db,
                "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                " INSERT INTO ledger (player_id, currency, amount, reason, key)"
                " SELECT id, 'coins', i, 'catch:perch', 'catch/' || i FROM n CROSS JOIN players",
                kLedgerRowsEach);
        db.exec(
            "INSERT INTO unlocks (player_id, mode, kind, item)"
            " SELECT id, 'arcanum', 'rune', column1 FROM players, (VALUES ('burn'), ('chill'), ('pierce'))");
        execute(db,
                "INSERT INTO scores (player_id, mode, board, score, tiebreak)"
                " SELECT id, 'fishing', ?, rowid, 0 FROM players",
                kBoard);
        db.exec("COMMIT");
    }

    // Beside the program and not in /tmp, which may be in memory and would flatter the commits.
    std::filesystem::path folder_ =
        std::filesystem::read_symlink("/proc/self/exe").parent_path() / fmt::format("large-realm-{}", getpid());
    LiveOptions options_{ServerOptions{}};
    PasswordHasher hasher_;
};

LargeRealm& large_realm() {
    static LargeRealm realm;
    return realm;
}

std::size_t some_player(std::uint64_t& turn) { return splitmix64(++turn) % kPlayers; }

void sign_in_by_token(benchmark::State& state) {
    LargeRealm& realm = large_realm();
    static std::uint64_t turn = 0;
    for ([[maybe_unused]] auto lap : state) {
        v1::SignIn request;
        request.set_token(realm.tokens[some_player(turn)]);
        const auto known = std::make_shared<std::promise<OrRejection<Identity>>>();
        realm.accounts->sign_in(request, {}, [known](const OrRejection<Identity>& who) { known->set_value(who); });
        const PlayerId player = std::get<Identity>(known->get_future().get()).player;
        realm.store->request_and_wait([&](SQLite::Database& db) { std::ignore = load_profile(db, player); });
    }
}

// A player's own rank is a count of those above, so the last on the board waits longest.
void open_leaderboard(benchmark::State& state, bool as_the_last) {
    LargeRealm& realm = large_realm();
    static std::uint64_t turn = 0;
    v1::GetLeaderboard request;
    request.set_mode("fishing");
    request.set_board(kBoard);
    for ([[maybe_unused]] auto lap : state) {
        const std::size_t asker = as_the_last ? 0 : some_player(turn);
        v1::Leaderboard board;
        realm.store->request_and_wait(
            [&](SQLite::Database& db) { board = load_leaderboard(db, realm.players[asker], request, "2027-01-01"); });
        if (board.own().rank() != kPlayers - asker) state.SkipWithError("the rank is wrong");
    }
}

BENCHMARK(sign_in_by_token)
    ->Name("database/sign_in")
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_leaderboard, anybody, false)
    ->Name("database/leaderboard")
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_leaderboard, the_last, true)
    ->Name("database/leaderboard_of_the_last")
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace leyline::server
