#include <limits>

#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

Ticks claimed_ticks(std::uint32_t count) {
    return Ticks{static_cast<Ticks::rep>(std::min<std::uint32_t>(count, std::numeric_limits<Ticks::rep>::max()))};
}

void shop(World& world, ShopAction action, const std::string& item) {
    const State& state = world.state;
    if (action == ShopAction::Equip && state.loadout.has(item)) return;
    settle_deal(world, std::get<Deal>(validate(world.content, state.progress, state.coins, action, item)));
}

void choose_tuning(World& world, const std::string& id) {
    const TuningIndex tuning = *find_tuning(world.content, id);
    if (tuning == world.state.tuning) return;
    settle_tuning(world, tuning);
    reset_wildlife(world);
}

void set_drag(World& world, std::uint32_t drag) {
    if (drag != world.state.loadout.drag) settle_drag(world, drag);
}

void go_to(World& world, const std::string& id) {
    std::optional<Water> water = find_water(world.content, id);
    if (!water || id == world.water.id()) return;
    travel(world, std::move(*water));
    settle_journey(world);
    world.announce(pb::Event::KIND_TRAVELLED, id);
}

void rig(World& world, const pb::Rig& wanted) {
    State& state = world.state;
    state.practice = true;
    state.rig = wanted;
    state.wildlife.rigged_weather = find_id(world.content.weathers(), wanted.weather());
    run_weather(world);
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
        case pb::Command::kTravel: return go_to(world, command.travel());
        case pb::Command::kSetDrag: return set_drag(world, command.set_drag());
        case pb::Command::kRig: return rig(world, command.rig());
        case pb::Command::KIND_NOT_SET: return;
    }
}

}  // namespace leyline::fishing
