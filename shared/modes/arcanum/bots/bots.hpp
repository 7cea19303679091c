#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"

namespace leyline::arcanum {

// Throws std::invalid_argument for an unknown name.
[[nodiscard]] std::unique_ptr<PacedBot> make_bot(std::shared_ptr<const Catalog> catalog, const BotSetup& setup,
                                                 const Habits& habits = {});

}  // namespace leyline::arcanum
