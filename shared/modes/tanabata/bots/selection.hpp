#pragma once

#include "shared/modes/tanabata/bots/appraisal.hpp"
#include "shared/modes/tanabata/bots/strategy.hpp"

namespace leyline::tanabata {

// The marks and crafts that leave the board of greatest worth.
[[nodiscard]] Orders best_selection(const Board& board, const Appraisal& appraisal);

}  // namespace leyline::tanabata
