#include "shared/modes/tanabata/model/blueprints.hpp"

#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

// T7.
bool behind_checkpoint(const Board& board, Hex hex) {
    const int out = steps_between(hex, {});
    const int inward = static_cast<int>(board.content().geology().inward_walls());
    return std::ranges::any_of(board.setting.checkpoints(), [&](Hex checkpoint) {
        const int own = steps_between(checkpoint, {});
        return out >= std::max(1, own - inward) && hex * own == checkpoint * out;
    });
}

}  // namespace

std::optional<std::vector<Hex>> unpack_hexes(const PackedHexes& packed) {
    if (packed.size() % 2 != 0 || packed.size() > 2 * kMostBlueprintHexes) return std::nullopt;
    std::vector<Hex> hexes;
    Grid<bool> seen;
    for (int i = 0; i < packed.size(); i += 2) {
        const Hex hex{packed[i], packed[i + 1]};
        if (!Grid<bool>::contains(hex) || steps_between(hex, {}) > kBoardReach || seen[hex]) return std::nullopt;
        seen[hex] = true;
        hexes.push_back(hex);
    }
    return hexes;
}

PackedHexes pack_hexes(std::span<const Hex> hexes) {
    PackedHexes packed;
    for (const Hex hex : hexes) {
        packed.Add(hex.q);
        packed.Add(hex.r);
    }
    return packed;
}

BlueprintFit fit_blueprint(const Board& board, std::span<const Hex> hexes) {
    BlueprintFit fit{.route = board.ground_route};
    Grid<bool> open = open_hexes(board);
    const auto close = [&](Hex hex) {
        if (board.setting.terrain.at(hex) != Terrain::Open || !open[hex]) return false;
        open[hex] = false;
        if (std::ranges::find(fit.route.hexes, hex) == fit.route.hexes.end()) return true;
        std::optional<Route> detour = find_ground_route(open, board.setting.waypoints);
        open[hex] = !detour.has_value();
        if (detour) fit.route = *std::move(detour);
        return !open[hex];
    };
    for (const Hex hex : hexes) {
        if (board.tower_at(hex) != nullptr) {
            fit.built.push_back(hex);
        } else {
            (close(hex) ? fit.to_build : fit.skipped).push_back(hex);
        }
    }
    // A wall beside the route can change which of two equally short ones is taken.
    fit.route = find_ground_route(open, board.setting.waypoints).value_or(fit.route);
    return fit;
}

std::vector<Hex> blueprint_of(const Board& board) {
    const pb::Map& map = *board.setting.map;
    const Symbols drawn = read_symbols(map.board());
    std::vector<Hex> hexes;
    for (const Tower& tower : board.towers) {
        const bool given = map.has_board() ? drawn[tower.hex] == symbol::kWall : behind_checkpoint(board, tower.hex);
        if (!given && std::ssize(hexes) < kMostBlueprintHexes) hexes.push_back(tower.hex);
    }
    return hexes;
}

}  // namespace leyline::tanabata
