#pragma once

#include <string>

#include "shared/match/bot.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/world.hpp"

// The figures that achievements set bounds on. The rule book lists them.
namespace leyline::arcanum {

[[nodiscard]] Figures profile_figures(const pb::Progress& progress);

// Those of the player's profile too.
[[nodiscard]] Figures run_figures(const World& world, Seat seat);

[[nodiscard]] bool is_figure(const std::string& name);

}  // namespace leyline::arcanum
