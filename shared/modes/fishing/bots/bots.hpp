#pragma once

#include <memory>

#include "shared/match/bot.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

// Strikes one reaction after the float dips, and fights in its style. The expert also aims, and chooses among the
// tackle that it owns. None buys anything or travels, since the profile may be a player's.
[[nodiscard]] std::unique_ptr<Bot> make_bot(std::shared_ptr<const pb::Content> content, const BotSetup& setup);

// Adds strike_rate and catch_rate to the bots' summed counts.
void derive_angler_figures(Figures& totals);

}  // namespace leyline::fishing
