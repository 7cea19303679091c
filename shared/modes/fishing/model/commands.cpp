#include "shared/modes/fishing/model/commands.hpp"

#include "shared/match/inputs.hpp"

namespace leyline::fishing {
namespace {

std::string serialised_command(auto fill) { return command_with<pb::Command>(fill).SerializeAsString(); }

}  // namespace

std::string press_command(Ticks seen_tick) {
    return serialised_command([=](pb::Command& command) { command.mutable_press()->set_seen_tick(seen_tick.count()); });
}

std::string release_command(Ticks held) {
    return serialised_command([=](pb::Command& command) { command.mutable_release()->set_held_ticks(held.count()); });
}

std::string hold_command() {
    return serialised_command([](pb::Command& command) { command.mutable_hold(); });
}

std::string shop_command(ShopAction action, const std::string& item) {
    return serialised_command([&](pb::Command& command) {
        switch (action) {
            case ShopAction::Buy: command.set_buy(item); break;
            case ShopAction::Upgrade: command.set_upgrade(item); break;
            case ShopAction::Equip: command.set_equip(item); break;
        }
    });
}

std::string tuning_command(const std::string& tuning) {
    return serialised_command([&](pb::Command& command) { command.set_choose_tuning(tuning); });
}

std::string travel_command(const std::string& water) {
    return serialised_command([&](pb::Command& command) { command.set_travel(water); });
}

std::string drag_command(std::uint32_t hundredths) {
    return serialised_command([=](pb::Command& command) { command.set_set_drag(hundredths); });
}

std::string rig_command(const pb::Rig& rig) {
    return serialised_command([&](pb::Command& command) { *command.mutable_rig() = rig; });
}

Ticks hold_interval(const pb::Content& content) { return nearest_ticks(content.timing().silence_seconds() / 4); }

}  // namespace leyline::fishing
