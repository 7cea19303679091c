#pragma once

#include <string>

#include "leyline/v1/fishing/command.pb.h"
#include "shared/match/rejection.hpp"
#include "shared/modes/fishing/model/shop.hpp"

// Making serialised commands, as clients and bots send them, and judging them.
namespace leyline::fishing {

struct World;

[[nodiscard]] std::string press_command(Ticks seen_tick);
[[nodiscard]] std::string release_command(Ticks held);
[[nodiscard]] std::string hold_command();
[[nodiscard]] std::string shop_command(ShopAction action, const std::string& item);
[[nodiscard]] std::string tuning_command(const std::string& tuning);
[[nodiscard]] std::string travel_command(const std::string& water);
[[nodiscard]] std::string drag_command(std::uint32_t hundredths);
[[nodiscard]] std::string rig_command(const pb::Rig& rig);

// Empty if it would be accepted.
[[nodiscard]] Verdict judge(const World& world, const pb::Command& command);

// How often to repeat hold_command in a fight, so that two can be late before the server lets go.
[[nodiscard]] Ticks hold_interval(const pb::Content& content);

}  // namespace leyline::fishing
