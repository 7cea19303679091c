#include "shared/modes/tanabata/bots/strategy.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {

std::unique_ptr<Strategy> strategy_named(const std::string& name, Seed seed) {
    if (name == "naive") return naive_strategy(seed);
    if (name == "competent" || name.empty()) return builder_strategy({.taste = seed});
    if (name == "casual") return builder_strategy({.maze = MazeChoice::Short, .plans = false, .taste = seed});
    if (name == "gunner") return builder_strategy({.maze = MazeChoice::Lanes, .crafts_beams = false});
    if (name == "wasteful") return builder_strategy({.counts_ore = false});
    throw std::invalid_argument(fmt::format(
        "unknown bot \"{}\"; Tanabata has naive, casual, competent, gunner, wasteful", printable(name, 40)));
}

Orders next_orders(Strategy& strategy, const Board& board, Seat seat) {
    const auto allowed = [&](const pb::Command& command) { return judge(board, seat, command) == pb::REFUSAL_NONE; };
    if (board.standing.paused) return allowed(pause_command(false)) ? Orders{pause_command(false)} : Orders{};
    if (board.standing.endless_offered) {
        return board.players[seat.value].votes ? Orders{} : Orders{advance_command(board)};
    }
    if (board.standing.phase >= pb::PHASE_WAVE || !allowed(advance_command(board))) return {};
    if (board.players[seat.value].votes) return {};

    Orders orders;
    if (board.standing.phase == pb::PHASE_BUILD && whose_turn(board) == seat) {
        orders = strategy.build(board);
        if (!orders.empty()) return orders;
    } else if (board.standing.phase == pb::PHASE_SELECTION &&
               std::ranges::find_if(board.players, &Player::connected) - board.players.begin() == seat.value) {
        orders = strategy.select(board);
        if (!orders.empty() && orders.back().has_reroll()) return orders;
    } else if (std::ranges::none_of(board.players, &Player::votes)) {
        return {};
    }
    orders.push_back(advance_command(board));
    return orders;
}

}  // namespace leyline::tanabata
