#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// Boards that are drawn by hand, as rows of symbols (T78).
namespace leyline::tanabata {

namespace symbol {

inline constexpr char kNothing = 0;  // a space in the rows
inline constexpr char kOpen = '.';
inline constexpr char kRock = '#';
inline constexpr char kWall = '=';
inline constexpr char kEntry = 'S';
inline constexpr char kExit = 'X';
inline constexpr char kFirstCheckpoint = '1';
inline constexpr char kLastCheckpoint = kFirstCheckpoint + kMostCheckpoints - 1;
inline constexpr char kPoorestOre = 'a';
inline constexpr char kRichestOre = 'z';

[[nodiscard]] constexpr bool is_checkpoint(char drawn) { return drawn >= kFirstCheckpoint && drawn <= kLastCheckpoint; }
[[nodiscard]] constexpr bool is_ore(char drawn) { return drawn >= kPoorestOre && drawn <= kRichestOre; }

// Void for what is no symbol.
[[nodiscard]] Terrain terrain_of(char drawn);

}  // namespace symbol

// What is drawn on each hex, up to kBoardReach steps from the centre.
using Symbols = Grid<char>;

// Anything in the rows but a space.
struct WrittenSymbol {
    char symbol = symbol::kNothing;
    int row = 0;
    int column = 0;
    Hex hex;                     // however far from the centre
    bool between_hexes = false;  // then `hex` is one beside it
};

// In the order of reading.
[[nodiscard]] std::vector<WrittenSymbol> written_symbols(const pb::Layout& layout);

// Leaves out whatever is no symbol, stands between hexes or is too far out.
[[nodiscard]] Symbols read_symbols(const pb::Layout& layout);

// Sets the rows and the centre, so that every symbol is read back on its hex.
void write_symbols(const Symbols& symbols, pb::Layout& layout);

// Where a missing Entry or Exit lies: far out of sight.
inline constexpr Hex kNowhere{1000, 0};

// Entry, the checkpoints in the order of their numbers, and Exit. Of two with one symbol, the first counts.
[[nodiscard]] std::vector<Hex> waypoints_of(const Symbols& symbols);

[[nodiscard]] double ore_in(const pb::Layout& layout, char ore_symbol);

// Gives a board that has a catalog the terrain, walls, ore and routes of a map with a `board`, which must outlive it.
// The map need not be valid, and the renderer draws the result in any case: a route that does not exist is empty.
void lay_out(Board& board, const pb::Map& map);

// Of a board before its first placement.
[[nodiscard]] pb::Layout layout_of(const Board& board);

// These take the first ids, in the order in which they are added.
void add_starting_wall(Board& board, Hex hex);

}  // namespace leyline::tanabata
