#include "client/modes/tanabata/input/sketch.hpp"

#include <algorithm>
#include <utility>

namespace leyline::tanabata::front {

void Sketch::load(std::vector<Hex> hexes) {
    hexes_ = std::move(hexes);
    fit_.reset();
}

void Sketch::stroke_to(const Board& board, Hex hex) {
    const auto holds = [this](Hex wanted) { return std::ranges::find(hexes_, wanted) != hexes_.end(); };
    if (last_ == hex) return;
    if (!last_) erasing_ = holds(hex);
    for (const Hex step : last_ ? hex_line(*last_, hex) : std::vector{hex}) {
        const bool fits = board.setting.terrain.at(step) == Terrain::Open && std::ssize(hexes_) < kMostBlueprintHexes;
        if (erasing_) std::erase(hexes_, step);
        if (!erasing_ && fits && !holds(step)) hexes_.push_back(step);
    }
    last_ = hex;
    drawn_ = hexes_;
    fit_.reset();
}

const BlueprintFit& Sketch::fit(const Board& board) const {
    if (!fit_) fit_ = fit_blueprint(board, hexes_);
    return *fit_;
}

std::vector<Hex> hexes_of(const pb::MapBlueprint& blueprint) {
    return unpack_hexes(blueprint.hexes()).value_or(std::vector<Hex>{});
}

}  // namespace leyline::tanabata::front
