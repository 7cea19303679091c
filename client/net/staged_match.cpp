#include "client/net/staged_match.hpp"

#include "shared/match/inputs.hpp"
#include "shared/match/snapshots.hpp"

namespace leyline::client {

StagedMatch::StagedMatch(const std::shared_ptr<const Rules>& rules, const v1::MatchSetup& setup, const std::string& bot)
    : MatchLink(rules), played_(*rules, setup, bot) {
    *joined_.mutable_options() = setup.options();
}

void StagedMatch::send(std::string command, OnResult on_result) {
    commands_.emplace_back(std::move(command), std::move(on_result));
}

std::vector<ArrivedSnapshot> StagedMatch::take_snapshots(Clock::time_point now) {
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
        due.push_back({played_.advance(), *next_snapshot_});
        for (const v1::ProfileChange& change : match().take_changes()) {
            payments_.insert(payments_.end(), change.payments().begin(), change.payments().end());
        }
        if (match().pace().over) *ended_.emplace().mutable_summary() = match().summary();
    }
    return due;
}

}  // namespace leyline::client
