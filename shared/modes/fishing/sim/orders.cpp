#include <limits>

#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

Ticks claimed_ticks(std::uint32_t count) {
    return Ticks{static_cast<Ticks::rep>(std::min<std::uint32_t>(count, std::numeric_limits<Ticks::rep>::max()))};
}

void shop(World& world, ShopAction action, const std::string& item) {
    const State& state = world.state;
    if (action == ShopAction::Equip && (item == state.loadout.rod || item == state.loadout.lure)) return;
    settle_deal(world, std::get<Deal>(validate(world.content, state.progress, state.coins, action, item)));
}

void choose_tuning(World& world, const std::string& id) {
    const TuningIndex tuning = *find_tuning(world.content, id);
    if (tuning != world.state.tuning) settle_tuning(world, tuning);
}

void rig(World& world, const pb::Rig& wanted) {
    State& state = world.state;
    state.practice = true;
    state.rig = wanted;
    if (wanted.clock_unix_ms() == 0) return;
    const UnixTime then = within_calendar(std::chrono::milliseconds{wanted.clock_unix_ms()});
    state.clock_shift += then - world.now();
    tell_time(world, then);
}

}  // namespace

void execute(World& world, const pb::Command& command) {
    switch (command.kind_case()) {
        case pb::Command::kPress: return press(world, claimed_ticks(command.press().seen_tick()));
        case pb::Command::kRelease: return release(world, claimed_ticks(command.release().held_ticks()));
        case pb::Command::kHold: return keep_holding(world);
        case pb::Command::kBuy: return shop(world, ShopAction::Buy, command.buy());
        case pb::Command::kUpgrade: return shop(world, ShopAction::Upgrade, command.upgrade());
        case pb::Command::kEquip: return shop(world, ShopAction::Equip, command.equip());
        case pb::Command::kChooseTuning: return choose_tuning(world, command.choose_tuning());
        case pb::Command::kTravel: return travel(world, *find_water(world.content, command.travel()));
        case pb::Command::kRig: return rig(world, command.rig());
        case pb::Command::KIND_NOT_SET: return;
    }
}

}  // namespace leyline::fishing
