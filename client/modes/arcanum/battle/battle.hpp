#pragma once

#include "client/modes/arcanum/world/guides.hpp"
#include "client/net/interpolator.hpp"
#include "shared/modes/arcanum/model/commands.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum::front {

// One seat's side of a running match: what is known of it, and the way to give orders.
class Battle {
public:
    using OnRefused = std::function<void(const v1::Rejection&)>;

    Battle(std::shared_ptr<client::MatchLink> link, OnRefused on_refused);

    // Throws std::runtime_error if a snapshot is malformed.
    void update(client::Clock::time_point now, const std::function<void(const View&)>& on_reached);

    // Nothing below may be asked until this holds.
    [[nodiscard]] bool ready() const;

    // The newest that is known, for the HUD and for judging orders.
    [[nodiscard]] const View& view() const { return views_.newest(); }

    // A little behind, for the battlefield.
    [[nodiscard]] const View& shown() const { return views_.to(); }
    [[nodiscard]] FractionalTicks shown_tick() const { return views_.tick(); }

    [[nodiscard]] const client::MatchLink& link() const { return *link_; }
    [[nodiscard]] client::Company* company() const { return link_->company(); }

    // A spectator, or the viewer of a replay, sees the first seat's figures and can give no orders.
    [[nodiscard]] bool watching() const { return link_->joined().spectator(); }
    [[nodiscard]] bool has_chat() const;
    [[nodiscard]] bool in_party() const { return view().standing.party > 1; }
    [[nodiscard]] bool owns(Seat owner) const { return !watching() && owner == seat(); }
    [[nodiscard]] Seat seat() const { return Seat{watching() ? 0 : link_->joined().seat()}; }
    [[nodiscard]] const PlayerSeen& me() const { return view().players[seat().value]; }
    [[nodiscard]] double seconds_until(Ticks moment) const { return std::max(0.0, to_seconds(moment - view().tick)); }

    // Stops a battle that is under way, unless others share it. Returns whether it did.
    bool pause_if_alone();

    // Confirmed by the server, before and after any break in the run.
    [[nodiscard]] std::int64_t essence_earned() const;

    // Stars pay only the first time, and the run does not say whether its own did. So essence_earned lacks them then.
    [[nodiscard]] bool resumed_after_victory() const { return resumed_after_victory_; }

    [[nodiscard]] pb::Refusal refusal(const pb::Command& command) const {
        return watching() ? pb::REFUSAL_NOT_SEATED : judge(view(), seat(), command);
    }
    [[nodiscard]] bool allows(const pb::Command& command) const { return refusal(command) == pb::REFUSAL_NONE; }

    // Returns whether it was sent. A refusal, here or by the server, goes to `on_refused`.
    bool order(const pb::Command& command);

    // Adds the orders that the battlefield does not show yet, so that they appear at once.
    void show_orders(world::Guides& guides) const;

private:
    struct Order {
        pb::Command command;
        std::optional<Ticks> applied_at;
        bool refused = false;
    };

    [[nodiscard]] bool settled(const Order& order) const;

    std::shared_ptr<client::MatchLink> link_;
    OnRefused on_refused_;
    client::Interpolator<View> views_;
    std::vector<std::shared_ptr<Order>> orders_;  // the link outlives this, so its callbacks hold them weakly
    std::optional<int> essence_before_;
    bool resumed_after_victory_ = false;
};

}  // namespace leyline::arcanum::front
