#include "server/visits/bring_home.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/progress/profiles.hpp"
#include "server/progress/visitors.hpp"
#include "server/store/sql.hpp"
#include "server/visits/mode_visits.hpp"
#include "shared/core/text.hpp"

namespace leyline::server {
namespace {

constexpr std::size_t kLongestId = 160;
constexpr std::size_t kLongestAddress = 300;
constexpr std::size_t kLongestHostName = 100;
constexpr std::size_t kMostOptionsBytes = 1 << 10;
constexpr int kMostCommandsNoted = 64;

bool is_plain_id(const std::string& text) {
    const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
    return !text.empty() && text.size() <= kLongestId && std::ranges::all_of(text, is_visible);
}

// A run that the player has had a seat in at a host's.
class VisitedRun {
public:
    VisitedRun(SQLite::Database& db, const PlayerId& player, const v1::BringHome& request)
        : db_(db), player_(player), host_(request.host()), run_(request.earnings().run_id()) {
        auto row =
            query(db, "SELECT options, strftime('%s', at) FROM visits WHERE (player_id, host, run_id) = (?, ?, ?)",
                  player_, host_, run_);
        if (!row.executeStep() || !options_.ParseFromString(row.getColumn(0).getString())) options_.Clear();
        if (row.hasRow()) seated_at_ = std::chrono::seconds{row.getColumn(1).getInt64()};
    }

    // Returns whether it has come home in full, now or earlier.
    bool bring(const v1::ProfileChange& claimed, const RulesByMode& rules, std::chrono::milliseconds now,
               v1::BroughtHome& brought) {
        if (query_text(db_, "SELECT 1 FROM visit_changes WHERE (player_id, host, run_id, key) = (?, ?, ?, ?)", player_,
                       host_, run_, claimed.key())) {
            return true;
        }
        const std::optional<v1::ProfileChange> vetted = vet(claimed, rules, now);
        if (!vetted) return false;
        v1::ProfileChange paid;
        for (const v1::Payment& payment : apply_change(db_, player_, options_.mode(), std::nullopt, *vetted))
            *paid.add_payments() = payment;
        execute(db_,
                "INSERT INTO visit_changes (player_id, host, run_id, key, essence, coins) VALUES (?, ?, ?, ?, ?, ?)",
                player_, host_, run_, claimed.key(), total_of(paid, v1::CURRENCY_ESSENCE),
                total_of(paid, v1::CURRENCY_COINS));
        brought.mutable_payments()->MergeFrom(paid.payments());
        const auto in_full = [&](v1::Currency currency) {
            return total_of(*vetted, currency) >= total_of(claimed, currency);
        };
        return in_full(v1::CURRENCY_ESSENCE) && in_full(v1::CURRENCY_COINS);
    }

    void note(const std::string& host_name, std::uint32_t trimmed) {
        execute(db_,
                "UPDATE visits SET host_name = nullif(?, ''), trimmed = trimmed + ?"
                " WHERE (player_id, host, run_id) = (?, ?, ?)",
                printable(host_name, kLongestHostName), trimmed, player_, host_, run_);
    }

private:
    std::optional<v1::ProfileChange> vet(const v1::ProfileChange& claimed, const RulesByMode& rules,
                                         std::chrono::milliseconds now) {
        const ModeVisits* visits = find_mode_visits(options_.mode());
        const auto own_rules = rules.find(options_.mode());
        const bool is_practice = options_.sandbox() || !options_.scenario().empty();
        if (visits == nullptr || own_rules == rules.end() || is_practice || !is_plain_id(claimed.key()))
            return std::nullopt;
        const v1::Profile profile = load_profile(db_, player_);
        return visits->vet({claimed, *own_rules->second, options_, profile, seated_at_, now,
                            std::bind_front(&VisitedRun::count_brought, this),
                            std::bind_front(&VisitedRun::use_order, this)});
    }

    int count_brought(const std::string& prefix) {
        auto count = query(db_,
                           "SELECT count(*) FROM visit_changes WHERE (player_id, host, run_id) = (?, ?, ?)"
                           " AND key >= ?4 AND key < ?4 || char(127)",
                           player_, host_, run_, prefix);
        return count.executeStep() ? count.getColumn(0).getInt() : 0;
    }

    bool use_order(const std::string& what, int times) {
        return execute(db_,
                       "UPDATE visit_orders SET times = times - ?5"
                       " WHERE (player_id, host, run_id, what) = (?1, ?2, ?3, ?4) AND times >= ?5",
                       player_, host_, run_, what, times) > 0;
    }

    SQLite::Database& db_;
    const PlayerId& player_;
    const std::string& host_;
    const std::string& run_;
    v1::MatchOptions options_;  // without a mode if there was no such seat
    std::chrono::milliseconds seated_at_{};
};

}  // namespace

std::vector<std::string> orders_in(const v1::NoteSeat& note) {
    const ModeVisits* visits = find_mode_visits(note.options().mode());
    std::vector<std::string> orders;
    if (visits == nullptr || visits->order_in == nullptr) return orders;
    for (const std::string& command : note.commands()) {
        if (std::string order = visits->order_in(command); is_plain_id(order)) orders.push_back(std::move(order));
    }
    return orders;
}

Verdict note_seat(SQLite::Database& db, const PlayerId& player, const v1::NoteSeat& note,
                  std::chrono::milliseconds now) {
    if (!is_plain_id(note.host()) || !is_plain_id(note.run_id()) || !is_plain_id(note.options().mode()))
        return reject(v1::Rejection::INVALID_EARNINGS, "a seat needs a host, a run and a mode with plain ids");
    if (note.options().ByteSizeLong() > kMostOptionsBytes || note.commands_size() > kMostCommandsNoted) {
        return reject(v1::Rejection::INVALID_EARNINGS,
                      fmt::format("a note has at most {} bytes of options and {} commands", kMostOptionsBytes,
                                  kMostCommandsNoted));
    }
    execute(db,
            "INSERT OR IGNORE INTO visits (player_id, host, run_id, address, mode, options, at)"
            " VALUES (?, ?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', ? / 1000, 'unixepoch'))",
            player, note.host(), note.run_id(), printable(note.address(), kLongestAddress), note.options().mode(),
            Blob{note.options().SerializeAsString()}, now.count());
    for (const std::string& order : orders_in(note)) {
        execute(db,
                "INSERT INTO visit_orders (player_id, host, run_id, what, times) VALUES (?, ?, ?, ?, 1)"
                " ON CONFLICT DO UPDATE SET times = times + 1",
                player, note.host(), note.run_id(), order);
    }
    return std::nullopt;
}

OrRejection<v1::BroughtHome> bring_home(SQLite::Database& db, const PlayerId& player, const v1::BringHome& request,
                                        const RulesByMode& rules, std::chrono::milliseconds now) {
    if (request.earnings().items_size() > kEarningsAtOnce)
        return reject(v1::Rejection::INVALID_EARNINGS,
                      fmt::format("at most {} earnings come at once", kEarningsAtOnce));
    VisitedRun run{db, player, request};
    v1::BroughtHome brought;
    for (const v1::Earnings::Item& item : request.earnings().items()) {
        if (!run.bring(item.change(), rules, now, brought)) brought.set_trimmed(brought.trimmed() + 1);
    }
    run.note(request.earnings().host_name(), brought.trimmed());
    *brought.mutable_profile() = load_profile(db, player);
    return brought;
}

}  // namespace leyline::server
