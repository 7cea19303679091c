// A versus match: its options, what its players can say, its save, and its snapshots as a client takes them apart.
#include <ranges>

#include "client/net/field_splitter.hpp"
#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/registry.hpp"
#include "shared/versus/trial.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

constexpr std::size_t kMostVersusInputs = 32;

// The choice is a mode and one of these.
constexpr std::size_t kInputs = 0;
constexpr std::size_t kSave = 1;
constexpr std::size_t kSnapshots = 2;
constexpr std::size_t kVersusUses = 3;

const Rules& rules_chosen(std::size_t choice) {
    return *stock_rules().find(all_mode_ids()[choice / kVersusUses % all_mode_ids().size()])->second;
}

void play_versus_on(versus::VersusMatch& match, std::size_t ticks) {
    for (; ticks > 0 && !match.pace().over; --ticks) match.step();
    v1::Snapshot snapshot;
    take_delta(match, snapshot);
    match.show(Seat{}, true, snapshot);
    match.show(std::nullopt, false, snapshot);
    std::ignore = match.summary();
}

void obey_versus_inputs(const Rules& rules, const std::vector<std::string_view>& parts) {
    v1::MatchSetup setup;
    if (!setup.ParseFromString(std::string{parts.front()})) return;
    auto made = versus::create_contest(rules, setup);
    if (!std::holds_alternative<versus::Contest>(made)) return;
    versus::VersusMatch match{std::get<versus::Contest>(std::move(made))};
    for (const std::string_view part : parts | std::views::drop(1) | std::views::take(kMostVersusInputs)) {
        const Input step{part};
        v1::Input input;
        if (input.ParseFromString(std::string{step.rest})) match.apply(input);
        play_versus_on(match, step.choice & 31);
    }
    std::ignore = versus::restore_contest(rules, match.save().value());
}

void take_versus(std::string_view bytes) {
    const Input input{bytes};
    const Rules& rules = rules_chosen(input.choice);
    if (input.choice % kVersusUses == kInputs) return obey_versus_inputs(rules, input.parts());
    std::optional<versus::VersusMatch> restored;
    try {
        if (input.choice % kVersusUses == kSave) restored.emplace(versus::restore_contest(rules, input.rest));
        client::FieldSplitter splitter{versus::FieldIndex{}};
        v1::Snapshot snapshot;
        for (const std::string_view part : input.parts()) {
            if (snapshot.ParseFromString(std::string{part})) splitter.read(snapshot, [](const auto&... /*field*/) {});
        }
    } catch (const std::runtime_error&) {
        return;
    }
    if (restored) play_versus_on(*restored, 3);
}

std::vector<std::string> versus_seeds() {
    std::vector<std::string> seeds;
    v1::Proposal proposal;
    proposal.set_speed(2);
    proposal.set_paused(true);
    for (std::size_t choice = 0; choice < kVersusUses * all_mode_ids().size(); choice += kVersusUses) {
        const Rules& rules = rules_chosen(choice);
        v1::MatchOptions options;
        if (rules.versus_terms(v1::Versus::KIND_DUEL)) options.mutable_versus()->set_kind(v1::Versus::KIND_DUEL);
        options.mutable_versus()->set_seats(2);
        const std::vector entrants(2,
                                   versus::Entrant{rules.versus_terms(options.versus().kind()).value().bots.front()});
        versus::Trial trial{rules, options, {1}, entrants};
        while (trial.match().pace().tick < std::chrono::seconds{10}) trial.advance();

        std::vector<std::string> parts{trial.match().contest().state.setup().SerializeAsString()};
        for (const v1::Input& each : {seat_taken_input({0}, {}), seat_taken_input({1}, {}),
                                      proposal_input({0}, proposal), command_input({1}, {}), seat_dropped_input({1}),
                                      clock_input(std::chrono::seconds{1}), seat_left_input({0})})
            parts.push_back(make_input(4, {each.SerializeAsString()}));
        v1::Snapshot snapshot;
        trial.match().show(Seat{}, true, snapshot);
        seeds.push_back(make_input(choice + kInputs, parts));
        seeds.push_back(make_input(choice + kSave, {trial.match().save().value()}));
        seeds.push_back(make_input(choice + kSnapshots, {snapshot.SerializeAsString()}));
    }
    return seeds;
}

}  // namespace

Target versus_target() { return {"versus", take_versus, versus_seeds}; }

}  // namespace leyline::fuzz
