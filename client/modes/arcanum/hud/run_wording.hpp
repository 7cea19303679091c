#pragma once

#include <string>

#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/review.hpp"

namespace leyline::arcanum::front {

// The terms of a run and what came of it, in words.

// A sentence for each change, one to a line.
[[nodiscard]] std::string rules_text(const Wording& words, const pb::RuleChanges& rules);

// What it does, with its figures.
[[nodiscard]] std::string effect_text(const Wording& words, const pb::MapEffect& effect);

// The map, with its difficulty or whatever else sets the run apart.
[[nodiscard]] std::string run_title(const Wording& words, const Setting& setting);

// The rules of its challenge and modifiers. Empty if it has none.
[[nodiscard]] std::string run_rules(const Wording& words, const Setting& setting);

[[nodiscard]] std::string advice_text(const Wording& words, const Advice& advice);
[[nodiscard]] std::string gain_text(const Wording& words, const Gain& gain);

}  // namespace leyline::arcanum::front
