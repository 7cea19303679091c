#pragma once

#include "shared/match/mode.hpp"

namespace leyline {

// How far packs have taken a mode from its stock content. How things look does not count.
enum class StockChanges {
    None,
    NewMaps,  // and enemies for them: every stock map plays as before
    Rules,
};

[[nodiscard]] StockChanges compare_with_stock(const Rules& rules);

}  // namespace leyline
