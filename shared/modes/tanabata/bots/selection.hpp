#pragma once

#include "shared/modes/tanabata/bots/appraisal.hpp"
#include "shared/modes/tanabata/bots/strategy.hpp"

namespace leyline::tanabata {

// The marks, downgrades and crafts that leave the board of greatest worth; or one re-roll, if they gain too little.
[[nodiscard]] Orders best_selection(const Board& board, const Style& style, const Appraisal& appraisal);

}  // namespace leyline::tanabata
