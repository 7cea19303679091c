#pragma once

#include <gmock/gmock.h>

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/registry.hpp"
#include "shared/versus/match.hpp"

namespace leyline::versus {

using namespace std::chrono_literals;
using testing::ElementsAre;

inline std::shared_ptr<const Rules> rules_with(std::string_view mode, const std::string& json) {
    const std::array mods{ContentFile{"test.json", json}};
    return load_rules(mode_named(mode), mods);
}

inline v1::MatchSetup setup_of(v1::Versus::Kind kind, std::uint32_t people, const std::string& map = "") {
    v1::MatchSetup setup;
    setup.set_seed(7);
    setup.set_players(people);
    setup.mutable_options()->set_map(map);
    setup.mutable_options()->mutable_versus()->set_kind(kind);
    setup.mutable_options()->mutable_versus()->set_seats(people);
    return setup;
}

inline v1::MatchSetup race_of(std::uint32_t people, const std::string& map = "") {
    return setup_of(v1::Versus::KIND_RACE, people, map);
}

inline std::string answer_of(const Verdict& verdict) { return verdict ? verdict->name() : "ok"; }

// A versus match with its people seated.
class Arena {
public:
    Arena(std::shared_ptr<const Rules> its_rules, const v1::MatchSetup& setup)
        : rules(std::move(its_rules)),
          match(std::make_unique<VersusMatch>(value_or_throw(create_contest(*rules, setup)))) {
        for (std::uint32_t seat = 0; seat < setup.players(); ++seat) come(seat);
    }

    // As a server does, by the frame. Returns the ticks taken.
    int run(Ticks real_time) {
        int taken = 0;
        for (int frame = 0; frame < real_time.count(); ++frame) {
            for (int steps = match->pace().speed; steps > 0 && !match->pace().over; --steps, ++taken) match->step();
        }
        return taken;
    }

    std::string order(std::uint32_t seat, const std::string& command) {
        return answer_of(match->apply(command_input({seat}, command)));
    }
    std::string order(std::uint32_t seat, const google::protobuf::Message& command) {
        return order(seat, command.SerializeAsString());
    }

    std::string come(std::uint32_t seat) { return answer_of(match->apply(seat_taken_input({seat}, {}))); }
    void drop(std::uint32_t seat) { match->apply(seat_dropped_input({seat})); }
    void leave(std::uint32_t seat) { match->apply(seat_left_input({seat})); }
    void tell_time(std::chrono::milliseconds now) { match->apply(clock_input(now)); }

    void ask_pause(std::uint32_t seat, bool paused) {
        v1::Proposal proposal;
        proposal.set_paused(paused);
        match->apply(proposal_input({seat}, proposal));
    }

    std::string ask_speed(std::uint32_t seat, std::uint32_t speed) {
        v1::Proposal proposal;
        proposal.set_speed(speed);
        return answer_of(match->apply(proposal_input({seat}, proposal)));
    }

    void save_and_restore() { match = std::make_unique<VersusMatch>(restore_contest(*rules, match->save().value())); }

    [[nodiscard]] std::vector<std::uint32_t> places() const {
        const v1::RunSummary summary = match->summary();
        return {summary.places().begin(), summary.places().end()};
    }

    [[nodiscard]] const FieldState& state(std::uint32_t field) const { return match->contest().fields[field].state(); }

    // Into a mode's View.
    template <typename View>
    View seen(std::uint32_t seat, View view) const {
        v1::Snapshot snapshot;
        match->show_own_field({seat}, true, snapshot);
        view.apply(snapshot);
        return view;
    }

    std::shared_ptr<const Rules> rules;
    std::unique_ptr<VersusMatch> match;
};

}  // namespace leyline::versus
