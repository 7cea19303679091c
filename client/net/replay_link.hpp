#pragma once

#include "client/net/match_link.hpp"
#include "client/net/replay.hpp"

namespace leyline::client {

// Shows a replay to a match screen, as if it were watching. It runs at game speed 1 by the clock that it is given, so
// a viewer pauses or hurries it by bending that clock, and seeks by making a new link and a new screen.
// It never ends, since the viewer may seek back, and never pays.
class ReplayLink final : public MatchLink {
public:
    ReplayLink(std::shared_ptr<const Replay> replay, Ticks from);

    // The same replay from another tick.
    [[nodiscard]] std::shared_ptr<ReplayLink> seek(Ticks from) const;

    // Of a versus match: a link to one field, from the present position. Null if the recording has nothing of it.
    // Throws BadSnapshot.
    [[nodiscard]] std::shared_ptr<MatchLink> show_field(versus::FieldIndex field);
    [[nodiscard]] versus::FieldIndex field_shown() const { return field_shown_; }

    // Of the newest snapshot handed out.
    [[nodiscard]] Ticks position() const { return next_ > 0 ? replay_->tick(next_ - 1) : from_; }
    [[nodiscard]] bool finished() const { return next_ == replay_->size(); }

    void send(std::string /*command*/, OnResult /*on_result*/) override {}

    // The first call brings all that led up to `from`, marked as past.
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;

private:
    void skip_absence();

    std::shared_ptr<const Replay> replay_;
    Ticks from_;
    versus::FieldIndex field_shown_;
    std::optional<std::shared_ptr<const Replay>> of_field_shown_;
    std::size_t next_ = 0;
    Ticks skipped_{};
    std::size_t skipped_before_ = 0;  // the snapshot after the last gap that was skipped
    std::optional<Clock::time_point> started_;
};

}  // namespace leyline::client
