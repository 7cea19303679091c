#include "client/net/replay_link.hpp"

#include <algorithm>

namespace leyline::client {

ReplayLink::ReplayLink(std::shared_ptr<const Replay> replay, Ticks from)
    : MatchLink(replay->rules()),
      replay_(std::move(replay)),
      from_(std::clamp(from, replay_->first_tick(), replay_->last_tick())),
      field_shown_(replay_->own_field().value_or(versus::FieldIndex{})) {
    joined_.set_run_id(replay_->header().run_id());
    *joined_.mutable_options() = replay_->header().options();
    joined_.set_seat(replay_->header().seat());
    joined_.set_spectator(true);
}

std::shared_ptr<ReplayLink> ReplayLink::seek(Ticks from) const {
    auto link = std::make_shared<ReplayLink>(replay_, from);
    link->field_shown_ = field_shown_;
    link->of_field_shown_ = of_field_shown_;
    return link;
}

std::shared_ptr<MatchLink> ReplayLink::show_field(versus::FieldIndex field) {
    if (std::exchange(field_shown_, field) != field || !of_field_shown_) of_field_shown_ = replay_->of_field(field);
    return *of_field_shown_ ? std::make_shared<ReplayLink>(*of_field_shown_, position()) : nullptr;
}

std::vector<ArrivedSnapshot> ReplayLink::take_snapshots(Clock::time_point now) {
    if (!started_) started_ = now;
    std::vector<ArrivedSnapshot> due;
    for (; !finished(); ++next_) {
        skip_absence();
        const Clock::time_point at = *started_ + floor<Clock::duration>(replay_->tick(next_) - from_ - skipped_);
        if (at > now) break;
        ArrivedSnapshot& arrived = due.emplace_back(ArrivedSnapshot{replay_->snapshot(next_), at, at < *started_});
        arrived.snapshot.set_speed(next_ + 1 < replay_->size() ? 1 : 0);
    }
    return due;
}

// What was played while the recorder was away is not waited out.
void ReplayLink::skip_absence() {
    constexpr Ticks kLongestGap = std::chrono::seconds{5};
    if (next_ == 0) return;
    const Ticks gap = replay_->tick(next_) - std::max(from_, replay_->tick(next_ - 1));
    if (gap <= kLongestGap || skipped_before_ == next_) return;
    skipped_ += gap;
    skipped_before_ = next_;
}

}  // namespace leyline::client
