#pragma once

#include <optional>
#include <vector>

#include "shared/modes/tanabata/model/blueprints.hpp"

namespace leyline::tanabata::front {

// The blueprint that lies over this player's board.
class Sketch {
public:
    [[nodiscard]] const std::vector<Hex>& hexes() const { return hexes_; }

    // As last drawn by hand. Loading another does not lose it.
    [[nodiscard]] const std::vector<Hex>& drawn() const { return drawn_; }

    void load(std::vector<Hex> hexes);

    // A stroke that begins on the blueprint erases, and any other draws. It leaves no gap however fast it is.
    void stroke_to(const Board& board, Hex hex);
    void end_stroke() { last_.reset(); }

    // It is kept until the sketch changes or `board_changed` is called.
    [[nodiscard]] const BlueprintFit& fit(const Board& board) const;
    void board_changed() { fit_.reset(); }

private:
    std::vector<Hex> hexes_;
    std::vector<Hex> drawn_;
    std::optional<Hex> last_;
    bool erasing_ = false;
    mutable std::optional<BlueprintFit> fit_;
};

// One that comes with a map. Empty if the content's hexes are no blueprint.
[[nodiscard]] std::vector<Hex> hexes_of(const pb::MapBlueprint& blueprint);

}  // namespace leyline::tanabata::front
