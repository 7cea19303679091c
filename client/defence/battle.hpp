#pragma once

#include "client/defence/party_members.hpp"
#include "client/net/interpolator.hpp"

namespace leyline::client {

// What one seat knows of a running battle. A mode adds the way to give its orders.
template <typename View>
class Battle {
public:
    // Told of an order that the rules refuse, here or on the server.
    using OnRefused = std::function<void(const v1::Rejection&)>;

    // The newest that is known, for the HUD and for judging orders.
    [[nodiscard]] const View& view() const { return views_.newest(); }

    // A little behind, for the battlefield.
    [[nodiscard]] const View& shown() const { return views_.to(); }
    [[nodiscard]] FractionalTicks shown_tick() const { return views_.tick(); }

    [[nodiscard]] const MatchLink& link() const { return *link_; }
    [[nodiscard]] PartyMembers party() const { return PartyMembers{*link_}; }

    // True in a replay too.
    [[nodiscard]] bool spectating() const { return link_->joined().spectator(); }
    [[nodiscard]] bool is_versus() const { return link_->is_versus(); }

protected:
    Battle(std::shared_ptr<MatchLink> link, const View& blank, OnRefused on_refused)
        : link_(std::move(link)), on_refused_(std::move(on_refused)), views_(blank) {}

    std::shared_ptr<MatchLink> link_;
    OnRefused on_refused_;
    Interpolator<View> views_;
};

}  // namespace leyline::client
