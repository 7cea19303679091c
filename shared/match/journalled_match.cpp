#include "shared/match/journalled_match.hpp"

namespace leyline {

JournalledMatch JournalledMatch::resume(const Rules& rules, const v1::Checkpoint& checkpoint,
                                        const v1::Journal& since) {
    JournalledMatch resumed{rules.restore(checkpoint.state()), checkpoint};
    resumed.replay(since);
    return resumed;
}

JournalledMatch::JournalledMatch(std::unique_ptr<Match> restored, const v1::Checkpoint& checkpoint)
    : match_(std::move(restored)) {
    for (const auto& seat : checkpoint.seats()) last_commands_.push_back(seat.last_command());
}

void JournalledMatch::replay(const v1::Journal& journal, const std::function<void()>& before_step) {
    for (const auto& entry : journal.entries()) {
        step_to(Ticks{entry.tick()}, before_step);
        apply(entry.input());
    }
    step_to(Ticks{journal.reached_tick()}, before_step);
    journal_.Clear();
}

Verdict JournalledMatch::apply(const v1::Input& input) {
    if (input.has_command() && input.command().number() <= last_command(Seat{input.seat()})) {
        return reject(v1::Rejection::DUPLICATE_COMMAND, "a command with this number, or a later one, has been applied");
    }
    const Ticks tick = match_->pace().tick;
    if (Verdict rejection = match_->apply(input)) return rejection;

    if (input.has_command()) {
        if (input.seat() >= last_commands_.size()) last_commands_.resize(input.seat() + 1);
        last_commands_[input.seat()] = input.command().number();
    }
    v1::Journal::Entry& entry = *journal_.add_entries();
    entry.set_tick(tick.count());
    *entry.mutable_input() = input;
    return std::nullopt;
}

std::uint32_t JournalledMatch::last_command(Seat seat) const {
    return seat.value < last_commands_.size() ? last_commands_[seat.value] : 0;
}

std::optional<v1::Checkpoint> JournalledMatch::checkpoint() const {
    std::optional<std::string> state = match_->save();
    if (!state) return std::nullopt;
    v1::Checkpoint checkpoint;
    checkpoint.set_tick(match_->pace().tick.count());
    checkpoint.set_state(std::move(*state));
    for (const std::uint32_t number : last_commands_) checkpoint.add_seats()->set_last_command(number);
    return checkpoint;
}

v1::Journal JournalledMatch::take_journal() {
    journal_.set_reached_tick(match_->pace().tick.count());
    return std::exchange(journal_, {});
}

void JournalledMatch::step_to(Ticks tick, const std::function<void()>& before_step) {
    // Counted beforehand, so that a damaged journal cannot wait for ever on a match that stands still.
    for (Ticks left = tick - match_->pace().tick; left > Ticks{0} && !match_->pace().over; --left) {
        if (before_step) before_step();
        match_->step();
    }
}

}  // namespace leyline
