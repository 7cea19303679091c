#pragma once

#include "shared/modes/tanabata/model/board.hpp"

namespace leyline::tanabata {

// Brings Board::occupants and Board::circuit up to date with the towers.
void rewire(Board& board);

// Null for a wall. The tower is looked up by its hex.
[[nodiscard]] const Network* network_of(const Board& board, const Tower& tower);

[[nodiscard]] inline bool depleted(const Board& board, const Deposit& deposit) {
    return deposit.current_reserve < board.content().economy().depleted_below();
}

struct Reserves {
    double current = 0;
    double most = 0;
    double usable = 0;  // in sources
    int sources = 0;    // undepleted hexes under miners
};

[[nodiscard]] Reserves reserves_of(const Board& board, const Network& network);
[[nodiscard]] Reserves reserves_of_all_networks(const Board& board);

[[nodiscard]] bool powered(const Board& board, const Tower& tower);

// Whether its network has one, with ore or without.
[[nodiscard]] bool has_miner(const Board& board, const Tower& tower);

// A rolled tower that stands apart from every miner and that some recipe takes, on a board where others do the
// fighting.
[[nodiscard]] bool is_spare_ingredient(const Board& board, const Tower& tower);

// What the hex regains after a wave, if it has room.
[[nodiscard]] double refill_of(const Board& board, const Deposit& deposit);

// Makes the marked towers permanent, and the other temporary ones walls.
void harden(Board& board);

// The board as it would be if SELECTION ended now: it shows which towers would keep their power.
[[nodiscard]] Board after_selection(Board board);

}  // namespace leyline::tanabata
