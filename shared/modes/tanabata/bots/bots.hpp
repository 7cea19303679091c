#pragma once

#include "shared/match/bot.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata {

// Plays a strategy from snapshots. Throws std::invalid_argument for an unknown name.
[[nodiscard]] std::unique_ptr<Bot> make_bot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup);

}  // namespace leyline::tanabata
