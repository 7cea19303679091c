#pragma once

#include <memory>

#include "shared/match/bot.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

// Casts far, strikes one reaction after the float dips, and fights in its style. It never shops.
[[nodiscard]] std::unique_ptr<Bot> make_bot(std::shared_ptr<const pb::Content> content, const BotSetup& setup);

// Adds strike_rate and catch_rate to the bots' summed counts.
void derive_angler_figures(Figures& totals);

// How long a bot holds the button to cast.
[[nodiscard]] Ticks draw_charge_time(const pb::Content& content, Random& random);

}  // namespace leyline::fishing
