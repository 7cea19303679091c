#include "client/net/local_match.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline::client {

LocalMatch::LocalMatch(std::shared_ptr<const Rules> rules, const v1::MatchOptions& options)
    : MatchLink(std::move(rules)) {
    *joined_.mutable_options() = options;
}

void LocalMatch::send(std::string command, OnResult on_result) {
    commands_.emplace_back(std::move(command), std::move(on_result));
}

std::vector<ArrivedSnapshot> LocalMatch::take_snapshots(Clock::time_point now) {
    for (auto& [command, on_result] : std::exchange(commands_, {})) {
        v1::CommandResult result;
        result.set_tick(match().pace().tick.count());
        if (Verdict verdict = match().apply(command_input(Seat{}, std::move(command)))) {
            *result.mutable_rejection() = std::move(*verdict);
        }
        if (on_result) on_result(result);
    }

    std::vector<ArrivedSnapshot> due;
    if (!next_snapshot_) next_snapshot_ = now;
    for (; !ended_ && *next_snapshot_ <= now; *next_snapshot_ += ceil<Clock::duration>(Ticks{kFramesPerSnapshot})) {
        due.push_back({advance(), *next_snapshot_});
        if (match().pace().over) *ended_.emplace().mutable_summary() = match().summary();
    }
    return due;
}

TrialMatch::TrialMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup)
    : LocalMatch(rules, setup.options()), match_(value_or_throw(rules->start(setup))) {
    match_->apply(seat_taken_input(Seat{}, setup.host()));
}

v1::Snapshot TrialMatch::advance() {
    const int steps = kFramesPerSnapshot * match_->pace().speed;
    for (int step = 0; step < steps && !match_->pace().over; ++step) match_->step();
    v1::Snapshot snapshot;
    take_delta(*match_, snapshot);
    if (std::exchange(wants_keyframe_, false)) take_keyframe(*match_, snapshot);
    return snapshot;
}

}  // namespace leyline::client
