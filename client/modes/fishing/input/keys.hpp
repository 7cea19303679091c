#pragma once

#include <array>

#include "client/ui/keys.hpp"

namespace leyline::fishing::front::keys {

using ui::Control;
using ui::Key;

inline constexpr Control kRod{"fishing.rod", Key::Space};
inline constexpr Control kShop{"fishing.shop", Key::S};
inline constexpr Control kRecords{"fishing.records", Key::R};
inline constexpr Control kRequests{"fishing.requests", Key::E};
inline constexpr Control kQuests{"fishing.quests", Key::Q};
inline constexpr Control kAchievements{"fishing.achievements", Key::A};

inline constexpr std::array kAll{kRod, kShop, kRecords, kRequests, kQuests, kAchievements};

}  // namespace leyline::fishing::front::keys
