// What either side of a visit can say to the other: a profile for the host's matches, and earnings for the visitor's
// save.
#include "server/accounts/player_rows.hpp"
#include "server/progress/profiles.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "server/visits/bring_home.hpp"
#include "server/visits/entry.hpp"
#include "shared/match/bot_match.hpp"
#include "shared/match/inputs.hpp"
#include "shared/modes/fishing/model/commands.hpp"
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

constexpr std::chrono::milliseconds kVisitTime = std::chrono::days{20'000};

void seat_visitor(const Rules& rules, const v1::Profile& brought) {
    const OrRejection<v1::Profile> usable = server::usable_profile(brought, stock_rules());
    const auto* profile = std::get_if<v1::Profile>(&usable);
    if (profile == nullptr) return;
    v1::MatchSetup setup;
    *setup.mutable_host() = *profile;
    const std::unique_ptr<Match> match = value_or_throw(rules.start(setup));
    if (match->apply(seat_taken_input(Seat{}, *profile))) throw std::logic_error("a usable profile got no seat");
    exercise(rules, *match, Ticks{3});
}

// The save has nothing to buy with, so whatever is taken from it breaks a constraint and throws.
void take_earnings(const v1::NoteSeat& note, const v1::BringHome& request) {
    static const auto db = server::open_in_memory(server::migrations().size());
    db->tryExec("ROLLBACK");
    db->exec("BEGIN");
    const server::PlayerId player = server::add_guest(*db);
    std::ignore = server::note_seat(*db, player, note, kVisitTime);
    std::ignore = server::bring_home(*db, player, request, stock_rules(), kVisitTime);
    if (server::query_text(*db, "SELECT 1 FROM ledger WHERE amount < 0 AND reason NOT LIKE 'tackle:%'"))
        throw std::logic_error("a host took something");
}

// The parts are a Profile, a NoteSeat and a BringHome.
void hold_visit(std::string_view bytes) {
    const Input input{bytes};
    std::vector<std::string_view> parts = input.parts();
    parts.resize(3);
    if (v1::Profile brought; brought.ParseFromString(std::string{parts[0]}))
        seat_visitor(*std::next(stock_rules().begin(), input.choice % stock_rules().size())->second, brought);
    v1::NoteSeat note;
    v1::BringHome request;
    if (note.ParseFromString(std::string{parts[1]}) && request.ParseFromString(std::string{parts[2]}))
        take_earnings(note, request);
}

std::vector<std::string> visit_seeds() {
    std::vector<std::string> seeds;
    for (const auto& [mode, rules] : stock_rules()) {
        v1::NoteSeat note;
        note.set_host("host");
        note.set_run_id("run");
        note.mutable_options()->set_mode(mode);
        for (int press = 0; press < 4; ++press) note.add_commands(fishing::press_command({}));
        v1::BringHome request;
        request.set_host(note.host());
        request.mutable_earnings()->set_run_id(note.run_id());

        const auto db = server::open_in_memory(server::migrations().size());
        const server::PlayerId player = server::add_guest(*db);
        BotMatch played{*rules, {}, ""};
        while (!played.finished() && request.earnings().items_size() < 2) {
            played.advance();
            for (const v1::ProfileChange& change : played.match().take_changes()) {
                *request.mutable_earnings()->add_items()->mutable_change() = change;
                server::apply_change(*db, player, mode, std::nullopt, change);
            }
        }
        seeds.push_back(make_input(seeds.size(), {server::load_profile(*db, player).SerializeAsString(),
                                                  note.SerializeAsString(), request.SerializeAsString()}));
    }
    return seeds;
}

}  // namespace

Target visits_target() { return {"visits", hold_visit, visit_seeds}; }

}  // namespace leyline::fuzz
