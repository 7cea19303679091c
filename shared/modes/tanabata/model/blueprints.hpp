#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// A blueprint is the hexes of a planned maze, in the order of building (T107). It never binds anybody.
namespace leyline::tanabata {

inline constexpr int kMostBlueprintHexes = 300;

// How messages hold one: q and r of each hex.
using PackedHexes = google::protobuf::RepeatedField<std::int32_t>;

// Empty if there are too many, or one is cut short, repeated or farther out than any board reaches.
[[nodiscard]] std::optional<std::vector<Hex>> unpack_hexes(const PackedHexes& packed);
[[nodiscard]] PackedHexes pack_hexes(std::span<const Hex> hexes);

// How a blueprint lies on the board as it stands. Each list keeps the blueprint's order.
struct BlueprintFit {
    std::vector<Hex> built;     // a tower or a wall is there
    std::vector<Hex> to_build;  // in any order, none of these is ever refused for cutting the route
    std::vector<Hex> skipped;   // not buildable, or they would cut the route after those before them
    Route route;                // once all are built
};

[[nodiscard]] BlueprintFit fit_blueprint(const Board& board, std::span<const Hex> hexes);

// What the players have built, oldest first, without the walls that belong to the board.
[[nodiscard]] std::vector<Hex> blueprint_of(const Board& board);

}  // namespace leyline::tanabata
