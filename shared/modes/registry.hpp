#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "shared/match/mode.hpp"

namespace leyline {

[[nodiscard]] std::span<const Mode* const> all_modes();
[[nodiscard]] std::span<const std::string_view> all_mode_ids();

// Null if there is none.
[[nodiscard]] const Mode* find_mode(std::string_view id);

// Throws std::invalid_argument, listing the modes.
[[nodiscard]] const Mode& mode_named(std::string_view id);

using RulesByMode = std::map<std::string, std::shared_ptr<const Rules>, std::less<>>;

[[nodiscard]] const RulesByMode& stock_rules();

}  // namespace leyline
