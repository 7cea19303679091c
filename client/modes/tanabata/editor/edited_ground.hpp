#pragma once

#include <array>

#include "client/editor/edited_ground.hpp"
#include "shared/modes/tanabata/model/layout.hpp"

namespace leyline::tanabata::front {

// What each brush paints: of ore and of checkpoints, the first symbol.
inline constexpr std::array kBrushSymbols{symbol::kOpen,       symbol::kNothing,         symbol::kRock,  symbol::kWall,
                                          symbol::kPoorestOre, symbol::kFirstCheckpoint, symbol::kEntry, symbol::kExit};

[[nodiscard]] inline Hex hex_of(editor::Cell cell) { return {cell.x, cell.y}; }
[[nodiscard]] inline editor::Cell cell_of(Hex hex) { return {hex.q, hex.r}; }

// The map's board must name its centre, so that no stroke moves it.
class EditedGround final : public editor::EditedGround {
public:
    explicit EditedGround(pb::Map& map) : map_(map) {}

    [[nodiscard]] std::span<const editor::Brush> brushes() const override;
    [[nodiscard]] std::span<const editor::Cell> sides() const override;
    [[nodiscard]] Point centre_of(editor::Cell cell) const override { return centre(hex_of(cell)); }
    [[nodiscard]] bool contains(editor::Cell cell) const override {
        return steps_between(hex_of(cell), {}) <= kBoardReach;
    }
    [[nodiscard]] std::size_t brush_at(editor::Cell cell) const override;
    void paint(std::span<const editor::Cell> cells, std::size_t brush) override;

    // How much ore each hex has.
    [[nodiscard]] std::vector<editor::CellLabel> labels() const override;

private:
    pb::Map& map_;
};

}  // namespace leyline::tanabata::front
