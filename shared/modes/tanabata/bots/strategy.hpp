#pragma once

#include "shared/core/random.hpp"
#include "shared/modes/tanabata/bots/style.hpp"

namespace leyline::tanabata {

using Orders = std::vector<pb::Command>;

// How a bot builds and selects. It sees only the board, and may meet it at any point of a run.
class Strategy {
public:
    virtual ~Strategy() = default;

    // One placement, with any removal before it. Nothing, to end BUILD.
    [[nodiscard]] virtual Orders build(const Board& board) = 0;

    // All the marks and crafts of this SELECTION, or else one re-roll, after which it is asked again.
    [[nodiscard]] virtual Orders select(const Board& board) = 0;
};

[[nodiscard]] std::unique_ptr<Strategy> naive_strategy(Seed seed);
[[nodiscard]] std::unique_ptr<Strategy> builder_strategy(Style style);
[[nodiscard]] inline std::unique_ptr<Strategy> competent_strategy() { return builder_strategy({}); }

// Throws std::invalid_argument for an unknown name. No name is the competent one.
[[nodiscard]] std::unique_ptr<Strategy> strategy_named(const std::string& name, Seed seed);

// What a seat does next. In a party the first connected seat selects, and the others second any vote.
[[nodiscard]] Orders next_orders(Strategy& strategy, const Board& board, Seat seat);

}  // namespace leyline::tanabata
