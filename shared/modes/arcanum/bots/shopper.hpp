#pragma once

#include "shared/modes/arcanum/bots/paced_bot.hpp"
#include "shared/modes/arcanum/bots/traffic.hpp"

namespace leyline::arcanum {

// A tower, an upgrade or a rune.
struct Purchase {
    Tower result;
    int slot = -1;     // of the rune
    double value = 0;  // for each piece of gold
};

// The competent bot's spending: it ranks purchases by expected damage per gold, picks one and saves up for it.
class Shopper {
public:
    Shopper(const BotSetup& setup, Habits habits);

    // True while it has something to buy and the gold for it.
    bool shop(Turn& turn);

private:
    [[nodiscard]] std::optional<pb::Command> plan(const Turn& turn);
    void keep_forced(const Board& board, std::vector<Purchase>& purchases) const;

    Habits habits_;
    Ticks patience_;
    Random slips_;
    Traffic traffic_;
    std::optional<std::size_t> rank_;
    std::optional<pb::Command> wish_;
    int planned_in_wave_ = -1;

    // A purchase that has been sent and not yet seen.
    std::int64_t holdings_ = 0;
    Ticks awaited_until_{};
};

}  // namespace leyline::arcanum
