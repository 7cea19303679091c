#include "client/modes/tanabata/input/battle.hpp"

#include "shared/match/rejection.hpp"
#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {

Battle::Battle(const std::shared_ptr<client::MatchLink>& link, OnRefused on_refused)
    : client::Battle<View>(link, View{catalog_of(*link->rules())}, std::move(on_refused)) {}

void Battle::update(client::Clock::time_point now, const std::function<void(const View&)>& on_reached) {
    for (client::ArrivedSnapshot& arrived : link_->take_snapshots(now)) views_.push(std::move(arrived));
    views_.advance(now, on_reached);
}

int Battle::unused_in_phase() const {
    if (in(pb::PHASE_BUILD)) return placements_of(view().content(), view().setting) - view().standing.placed;
    if (!in(pb::PHASE_SELECTION)) return 0;
    const auto unmarked = [](const Tower& tower) { return tower.temporary && !tower.marked; };
    return std::min(keeps_left(view()), static_cast<int>(std::ranges::count_if(view().towers, unmarked)));
}

void Battle::order(const pb::Command& command) {
    link_->send(command.SerializeAsString(), [on_refused = on_refused_](const v1::CommandResult& result) {
        if (result.has_rejection()) on_refused(result.rejection());
    });
}

bool Battle::check(const pb::Command& command) const {
    const pb::Refusal refusal = judge(view(), seat(), command);
    if (refusal != pb::REFUSAL_NONE) tell(refusal);
    return refusal == pb::REFUSAL_NONE;
}

void Battle::tell(pb::Refusal refusal) const { on_refused_(refuse(refusal)); }

}  // namespace leyline::tanabata::front
