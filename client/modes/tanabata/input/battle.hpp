#pragma once

#include "client/defence/battle.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/view/view.hpp"

namespace leyline::tanabata::front {

// One seat's side of a running match: what is known of it, and the way to give orders.
class Battle : public client::Battle<View> {
public:
    Battle(const std::shared_ptr<client::MatchLink>& link, OnRefused on_refused);

    // Throws client::BadSnapshot.
    void update(client::Clock::time_point now, const std::function<void(const View&)>& on_reached);

    [[nodiscard]] bool ready() const { return shown().ready(); }
    [[nodiscard]] Seat seat() const { return Seat{link_->joined().seat()}; }
    [[nodiscard]] bool seated() const { return !spectating() && seat().value < view().players.size(); }
    [[nodiscard]] bool solo() const { return seated() && view().players.size() == 1; }
    [[nodiscard]] bool in(pb::Phase phase) const { return view().standing.phase == phase; }

    // The one under way or just over. A run can end before its first.
    [[nodiscard]] int shown_wave() const { return std::max(1, view().standing.wave); }

    // The placements or keeps that ending the phase now would give up.
    [[nodiscard]] int unused_in_phase() const;

    // The server judges it.
    void order(const pb::Command& command);

    // Returns whether the rules would take it, and tells the player why if not.
    [[nodiscard]] bool check(const pb::Command& command) const;

    void tell(pb::Refusal refusal) const;
};

}  // namespace leyline::tanabata::front
