#include "tests/fuzz/targets/samples.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"
#include "shared/modes/registry.hpp"

namespace leyline::fuzz {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kSnapshotsInASample = 12;
constexpr std::size_t kCommandsInASample = 12;

std::unique_ptr<Match> seated_match(const Rules& rules, const v1::MatchSetup& setup) {
    std::unique_ptr<Match> match = std::get<0>(rules.start(setup));
    for (Seat seat; seat.value < setup.players(); ++seat.value) match->apply(seat_taken_input(seat, {}));
    return match;
}

Sample play_to(const std::shared_ptr<const Rules>& rules, std::uint32_t players, Ticks moment) {
    Sample taken{rules};
    taken.setup.set_seed(7460);
    taken.setup.set_players(players);
    taken.setup.set_testing(players > 1);
    const auto match = seated_match(*rules, taken.setup);
    const auto bot = rules->make_bot({});
    v1::Snapshot snapshot;
    for (Ticks now{}; taken.snapshots.size() < kSnapshotsInASample; now += Ticks{kFramesPerSnapshot}) {
        const bool arriving = now >= moment && taken.snapshots.empty();
        take_delta(*match, snapshot);
        if (now == Ticks{} || arriving) take_keyframe(*match, snapshot);
        if (arriving) taken.state = match->save();
        if (now >= moment) taken.snapshots.push_back(snapshot);

        std::vector<std::string> commands;
        bot->see(snapshot);
        bot->act(commands);
        for (const std::string& command : commands) {
            match->apply(command_input({}, command));
            if (taken.commands.size() == kCommandsInASample) taken.commands.erase(taken.commands.begin());
            taken.commands.push_back(command);
        }
        for (int i = 0; i < kFramesPerSnapshot; ++i) match->step();
    }
    return taken;
}

}  // namespace

std::unique_ptr<Match> Sample::match() const { return state ? rules->restore(*state) : seated_match(*rules, setup); }

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> played;
        for (const auto& [mode, rules] : stock_rules()) {
            played.push_back(play_to(rules, 1, 0s));
            played.push_back(play_to(rules, 1, 12s));
            played.push_back(play_to(rules, 1, 290s));
            played.push_back(play_to(rules, std::min(2U, rules->mode().max_players()), 5s));
        }
        return played;
    }();
    return all;
}

void exercise(const Rules& rules, Match& match, Ticks length) {
    const auto viewer = rules.make_bot({});
    v1::Snapshot snapshot;
    take_delta(match, snapshot);
    take_keyframe(match, snapshot);
    viewer->see(snapshot);
    for (; length > Ticks{} && !match.pace().over; --length) match.step();
    take_delta(match, snapshot);
    viewer->see(snapshot);
    std::ignore = match.summary();
    std::ignore = match.take_changes();
    if (const auto state = match.save()) std::ignore = rules.restore(*state);
}

}  // namespace leyline::fuzz
