#pragma once

#include <array>

#include "client/editor/edited_ground.hpp"
#include "shared/modes/arcanum/model/field.hpp"

namespace leyline::arcanum::front {

// What each brush paints.
inline constexpr std::array kBrushGrounds{Ground::Road,    Ground::Plot,    Ground::Open,
                                          Ground::Blocked, Ground::LeyLine, Ground::LeyWell,
                                          Ground::Spawn,   Ground::Citadel, Ground::Gate};

[[nodiscard]] inline Tile tile_of(editor::Cell cell) { return {cell.x, cell.y}; }
[[nodiscard]] inline editor::Cell cell_of(Tile tile) { return {tile.x, tile.y}; }

class EditedGround final : public editor::EditedGround {
public:
    explicit EditedGround(pb::Map& map) : map_(map) {}

    [[nodiscard]] std::span<const editor::Brush> brushes() const override;
    [[nodiscard]] std::span<const editor::Cell> sides() const override;
    [[nodiscard]] Point centre_of(editor::Cell cell) const override { return centre(tile_of(cell)); }
    [[nodiscard]] bool contains(editor::Cell cell) const override { return size().contains(tile_of(cell)); }
    [[nodiscard]] std::size_t brush_at(editor::Cell cell) const override;
    void paint(std::span<const editor::Cell> cells, std::size_t brush) override;

    // The portals' numbers, if there is a choice.
    [[nodiscard]] std::vector<editor::CellLabel> labels() const override;

    [[nodiscard]] MapSize size() const { return {static_cast<int>(map_.rows(0).size()), map_.rows_size()}; }

    // Moves the eastern and the southern edge.
    void resize(MapSize size);

private:
    void replace_field(const Field& field);

    pb::Map& map_;
};

}  // namespace leyline::arcanum::front
