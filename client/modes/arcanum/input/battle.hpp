#pragma once

#include "client/defence/battle.hpp"
#include "client/modes/arcanum/world/guides.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

// One seat's side of a running match: what is known of it, and the way to give orders.
class Battle : public client::Battle<View> {
public:
    Battle(const std::shared_ptr<client::MatchLink>& link, OnRefused on_refused);

    // Throws client::BadSnapshot.
    void update(client::Clock::time_point now, const std::function<void(const View&)>& on_reached);

    // Nothing below may be asked until this holds.
    [[nodiscard]] bool ready() const;

    [[nodiscard]] bool in_party() const { return view().standing.party > 1; }
    [[nodiscard]] bool owns(Seat owner) const { return !spectating() && owner == seat(); }

    // A spectator sees the first seat's figures, and can give no orders.
    [[nodiscard]] Seat seat() const { return Seat{spectating() ? 0 : link_->joined().seat()}; }
    [[nodiscard]] const PlayerSeen& me() const { return view().players[seat().value]; }
    [[nodiscard]] double seconds_until(Ticks moment) const { return std::max(0.0, to_seconds(moment - view().tick)); }

    // Stops a battle that is under way, unless others share it. Returns whether it did.
    bool pause_if_alone();

    // Confirmed by the server, before and after any break in the run.
    [[nodiscard]] std::int64_t essence_earned() const;

    // Stars pay only the first time, and the run does not say whether its own did. So essence_earned lacks them then.
    [[nodiscard]] bool resumed_after_victory() const { return resumed_after_victory_; }

    [[nodiscard]] pb::Refusal refusal(const pb::Command& command) const {
        return spectating() ? pb::REFUSAL_NOT_SEATED : judge(view(), seat(), command);
    }
    [[nodiscard]] bool allows(const pb::Command& command) const { return refusal(command) == pb::REFUSAL_NONE; }

    // Returns whether it was sent. A refusal, here or by the server, goes to `on_refused`.
    bool order(const pb::Command& command);

    // Adds the orders that the battlefield does not show yet, so that they appear at once.
    void show_orders(Guides& guides) const;

private:
    struct Order {
        pb::Command command;
        std::optional<Ticks> applied_at;
        bool refused = false;
    };

    [[nodiscard]] bool settled(const Order& order) const;

    std::vector<std::shared_ptr<Order>> orders_;  // the link outlives this, so its callbacks hold them weakly
    std::optional<int> essence_before_;
    bool resumed_after_victory_ = false;
};

}  // namespace leyline::arcanum::front
