#include "client/modes/arcanum/input/battle.hpp"

#include "shared/match/rejection.hpp"
#include "shared/modes/arcanum/mode.hpp"

namespace leyline::arcanum::front {

Battle::Battle(const std::shared_ptr<client::MatchLink>& link, OnRefused on_refused)
    : client::Battle<View>(link, View{catalog_of(*link->rules())}, std::move(on_refused)) {}

void Battle::update(client::Clock::time_point now, const std::function<void(const View&)>& on_reached) {
    for (client::ArrivedSnapshot& arrived : link_->take_snapshots(now)) {
        views_.push(std::move(arrived));
        const bool resumed = link_->joined().last_command() > 0;
        if (resumed && !essence_before_ && view().ready()) {
            essence_before_ = view().standing.essence;
            resumed_after_victory_ = view().standing.stars > 0;
        }
    }
    views_.advance(now, on_reached);
    std::erase_if(orders_, [&](const auto& order) { return settled(*order); });
}

bool Battle::ready() const {
    return views_.ready() && shown().ready() && seat().value < std::min(shown().players.size(), view().players.size());
}

bool Battle::pause_if_alone() {
    const Standing& standing = view().standing;
    const bool under_way = standing.stage == pb::STAGE_DEFENDING || standing.stage == pb::STAGE_ENDLESS;
    return under_way && !standing.paused && !in_party() && !spectating() && !is_versus() && order(pause_command(true));
}

std::int64_t Battle::essence_earned() const {
    std::int64_t earned = essence_before_.value_or(0);
    for (const v1::Payment& payment : link_->payments()) {
        if (payment.currency() == v1::CURRENCY_ESSENCE) earned += payment.amount();
    }
    return earned;
}

bool Battle::order(const pb::Command& command) {
    if (const pb::Refusal reason = refusal(command); reason != pb::REFUSAL_NONE) {
        on_refused_(refuse(reason));
        return false;
    }
    const std::weak_ptr sent = orders_.emplace_back(std::make_shared<Order>(Order{command}));
    link_->send(command.SerializeAsString(), [this, sent](const v1::CommandResult& result) {
        const std::shared_ptr<Order> order = sent.lock();
        if (!order) return;
        order->applied_at = Ticks{static_cast<Ticks::rep>(result.tick())};
        order->refused = result.has_rejection();
        if (order->refused) on_refused_(result.rejection());
    });
    return true;
}

bool Battle::settled(const Order& order) const {
    if (!order.applied_at) return false;
    // In a pause the tick stands still, and the very next snapshot has the effect.
    return order.refused || shown().tick > *order.applied_at || shown().standing.paused;
}

void Battle::show_orders(Guides& guides) const {
    const HeroSeen& hero = shown().players[seat().value].hero;
    if (!spectating() && !hero.slain() && hero.destination != hero.at) guides.move_marker = hero.destination;
    for (const auto& order : orders_) {
        const pb::Command& command = order->command;
        if (command.has_move()) guides.move_marker = to_point(command.move());
        if (command.has_build_wall()) guides.ghost = {.tile = to_tile(command.build_wall())};
        if (command.has_build()) {
            guides.ghost = {find_id(view().content().towers(), command.build().tower()),
                            to_tile(command.build().tile())};
        }
    }
}

}  // namespace leyline::arcanum::front
