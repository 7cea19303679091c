#pragma once

#include "shared/match/bot.hpp"
#include "shared/modes/tanabata/model/board.hpp"

// The figures that achievements put bounds on (T105).
namespace leyline::tanabata {

[[nodiscard]] Figures run_figures(const Board& board);

// One about a tower, a map or the like may name any id, since a pack may remove that entry.
[[nodiscard]] bool is_run_figure(const std::string& name);

}  // namespace leyline::tanabata
