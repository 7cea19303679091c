#pragma once

#include "client/net/match_link.hpp"
#include "client/net/replay.hpp"

namespace leyline::client {

// Shows a replay to a match screen, as if it were watching. It runs at game speed 1 by the clock that it is given, so
// a viewer pauses or hurries it by bending that clock, and seeks by making a new link and a new screen.
class ReplayLink final : public MatchLink {
public:
    ReplayLink(std::shared_ptr<const Replay> replay, Ticks from);

    // Of the newest snapshot handed out.
    [[nodiscard]] Ticks position() const { return next_ > 0 ? replay_->tick(next_ - 1) : from_; }
    [[nodiscard]] bool finished() const { return next_ == replay_->size(); }

    [[nodiscard]] const v1::MatchJoined& joined() const override { return joined_; }
    [[nodiscard]] std::shared_ptr<const Rules> rules() const override { return replay_->rules(); }
    void send(std::string /*command*/, OnResult /*on_result*/) override {}

    // The first call brings all that led up to `from`, marked as past.
    [[nodiscard]] std::vector<ArrivedSnapshot> take_snapshots(Clock::time_point now) override;

    // A replay never ends, since the viewer may seek back, and never pays.
    [[nodiscard]] const std::optional<v1::MatchEnded>& ended() const override { return never_; }
    [[nodiscard]] const std::vector<v1::Payment>& payments() const override { return no_payments_; }

private:
    std::shared_ptr<const Replay> replay_;
    Ticks from_;
    v1::MatchJoined joined_;
    std::size_t next_ = 0;
    std::optional<Clock::time_point> started_;
    std::optional<v1::MatchEnded> never_;
    std::vector<v1::Payment> no_payments_;
};

}  // namespace leyline::client
