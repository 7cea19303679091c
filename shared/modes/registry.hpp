#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "shared/match/mode.hpp"

namespace leyline {

[[nodiscard]] std::span<const Mode* const> all_modes();

// Null if there is none.
[[nodiscard]] const Mode* find_mode(std::string_view id);

// Throws std::invalid_argument, listing the modes.
[[nodiscard]] const Mode& mode_named(std::string_view id);

using RulesByMode = std::map<std::string, std::shared_ptr<const Rules>, std::less<>>;

// Every mode's stock content, with `mods`/<mode>/*.json merged over it unless `mods` is empty.
// Throws std::runtime_error with the file and the field.
[[nodiscard]] RulesByMode load_all_rules(const std::filesystem::path& mods = {});

}  // namespace leyline
