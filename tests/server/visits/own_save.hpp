#pragma once

#include <gmock/gmock.h>

#include "server/accounts/player_rows.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/visits/bring_home.hpp"
#include "tests/support/paths.hpp"

namespace leyline::server {

inline constexpr std::chrono::milliseconds kSeatedAt =
    std::chrono::sys_days{std::chrono::year{2027} / 3 / 2}.time_since_epoch() + std::chrono::hours{9};

[[nodiscard]] inline v1::MatchOptions options_of(const std::string& mode, const std::string& map = "") {
    v1::MatchOptions options;
    options.set_mode(mode);
    options.set_map(map);
    return options;
}

// A player's own database, and the seat that they have at a host's.
struct OwnSave {
    OwnSave() { db->exec("PRAGMA synchronous = OFF"); }

    [[nodiscard]] v1::Profile profile() const { return load_profile(*db, player); }

    void sit(const v1::MatchOptions& options) {
        seat.set_host("key");
        seat.set_address("192.0.2.1:7460");
        seat.set_run_id(new_uuid());
        *seat.mutable_options() = options;
        ASSERT_FALSE(note_seat(*db, player, seat, kSeatedAt));
    }

    void send(const std::string& command) const {
        v1::NoteSeat note = seat;
        note.add_commands(command);
        if (orders_in(note).empty()) return;
        ASSERT_FALSE(note_seat(*db, player, note, kSeatedAt));
    }

    // Whether it came home in full.
    [[nodiscard]] bool bring(const v1::ProfileChange& change) const {
        v1::BringHome request;
        request.set_host(seat.host());
        request.mutable_earnings()->set_run_id(seat.run_id());
        request.mutable_earnings()->set_host_name("Mira");
        *request.mutable_earnings()->add_items()->mutable_change() = change;
        const auto now = kSeatedAt + std::chrono::hours{2};
        return value_or_throw(bring_home(*db, player, request, stock_rules(), now)).trimmed() == 0;
    }

    void grant(v1::Currency currency, std::int64_t amount) const {
        v1::ProfileChange change;
        v1::Payment& payment = *change.add_payments();
        payment.set_currency(currency);
        payment.set_amount(amount);
        apply_change(*db, player, "", std::nullopt, change);
    }

    [[nodiscard]] std::string ask(Sql sql) const { return query_text(*db, sql).value_or(""); }

    test::TempFolder folder;
    std::unique_ptr<SQLite::Database> db = open_database(folder / "leyline.db");
    PlayerId player = add_guest(*db);
    v1::NoteSeat seat;
};

}  // namespace leyline::server
