#include "tests/e2e/faults/audit.hpp"

#include <fmt/format.h>

#include <set>

#include "server/store/sql.hpp"
#include "server/store/stored_runs.hpp"
#include "shared/versus/match.hpp"

namespace leyline::test {
namespace {

using Pay = std::multiset<std::pair<std::string, std::int64_t>>;

Pay earned_in(SQLite::Database& db, SQLite::Statement& run) {
    v1::MatchSetup setup;
    setup.ParseFromString(run.getColumn("setup").getString());
    v1::Journal journal;
    server::read_journal_after(db, {run.getColumn("id").getString()}, {}, journal);
    journal.set_reached_tick(run.getColumn("tick").getUInt());
    const auto rules = unpack_rules(mode_named(run.getColumn("mode").getString()),
                                    server::load_content(db, run.getColumn("content_hash").getString()));
    JournalledMatch game{std::get<0>(versus::start_any(*rules, setup))};
    game.replay(journal);

    Pay earned;
    for (const v1::ProfileChange& change : game.match().take_changes()) {
        for (const v1::Payment& payment : change.payments()) {
            // What is paid once in a lifetime may have gone to an earlier run.
            if (payment.once_key().empty()) earned.emplace(payment.reason(), payment.amount());
        }
    }
    return earned;
}

Pay paid_for(SQLite::Database& db, const std::string& run) {
    Pay paid;
    auto rows = server::query(db, "SELECT reason, amount FROM ledger WHERE run_id = ?1 AND key LIKE ?1 || '%'", run);
    while (rows.executeStep()) paid.emplace(rows.getColumn(0).getString(), rows.getColumn(1).getInt64());
    return paid;
}

}  // namespace

int audit_ledger(const Realm& realm) {
    SQLite::Database db{(realm.data / "leyline.db").string(), SQLite::OPEN_READONLY, 10'000};
    db.exec("BEGIN");
    const auto answer = [&db](const std::string& question) { return db.execAndGet(question).getString(); };
    EXPECT_EQ(answer("PRAGMA integrity_check"), "ok");
    EXPECT_EQ(answer("SELECT count(*) FROM pragma_foreign_key_check"), "0");

    const auto expect_for_each_player = [&](const std::string& one, const std::string& other) {
        const auto own = [](const std::string& part) { return fmt::format("({} AND player_id = p.id)", part); };
        EXPECT_EQ(answer(fmt::format("SELECT count(*) FROM players p WHERE {} != {}", own(one), own(other))), "0")
            << one << " differs from " << other;
    };
    expect_for_each_player("SELECT total(amount) FROM ledger WHERE true",
                           "SELECT essence + coins FROM v_players WHERE true");
    const std::string catches = "SELECT count(*) FROM fishing_catches WHERE true";
    expect_for_each_player(catches, "SELECT count(*) FROM ledger WHERE currency = 'coins' AND reason LIKE 'catch:%'");
    expect_for_each_player(catches, "SELECT total(caught) FROM fishing_records WHERE true");
    const std::string runes = "SELECT count(*) FROM unlocks u WHERE kind = 'rune'";
    const std::string bought =
        "EXISTS (SELECT 1 FROM ledger WHERE player_id = u.player_id AND reason = 'rune:' || item)";
    expect_for_each_player("SELECT count(*) FROM ledger WHERE currency = 'essence' AND amount < 0",
                           runes + " AND " + bought);
    // Winning a map gives the runes that it lent.
    expect_for_each_player(runes, runes + " AND (" + bought +
                                      " OR player_id IN (SELECT player_id FROM v_arcanum_records WHERE stars > 0))");
    expect_for_each_player("SELECT count(*) FROM ledger WHERE currency = 'coins' AND amount < 0",
                           "SELECT total(level - 1) FROM unlocks WHERE kind = 'tackle'");  // only upgrades are bought

    int payments = 0;
    auto runs = server::query(db, "SELECT * FROM runs WHERE id IN (SELECT run_id FROM journals)");
    while (runs.executeStep()) {
        const std::string id = runs.getColumn("id").getString();
        const Pay paid = paid_for(db, id);
        EXPECT_EQ(paid, earned_in(db, runs)) << "in run " << id;
        payments += static_cast<int>(paid.size());
    }
    return payments;
}

}  // namespace leyline::test
