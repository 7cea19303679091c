#include "client/modes/arcanum/editor/edited_ground.hpp"

#include <algorithm>

#include "client/modes/arcanum/world/field_shapes.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr std::array<editor::Brush, kBrushGrounds.size()> kBrushes{{{"road", gfx::rgb(0xd8a870)},
                                                                    {"plot", gfx::rgb(0xd0c4d8)},
                                                                    {"grass", gfx::rgb(0x78b050)},
                                                                    {"forest", gfx::rgb(0x184830)},
                                                                    {"ley", gfx::rgb(0x2fb4e4)},
                                                                    {"well", gfx::rgb(0xa0f0ff), true},
                                                                    {"portal", gfx::rgb(0xc040f0), true},
                                                                    {"citadel", gfx::rgb(0x6080e0), true},
                                                                    {"gate", gfx::rgb(0x904070), true}}};

constexpr std::array<editor::Cell, 4> kCellSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

// Makes room for one more. The nearest to `place` is the one that moves.
void take_citadel_away(Field& field, Tile place, std::size_t allowed) {
    const std::vector<Tile> citadels = tiles_of(field, Ground::Citadel);
    if (citadels.size() < allowed) return;
    const Tile old =
        std::ranges::min(citadels, {}, [place](Tile each) { return distance(centre(each), centre(place)); });
    const bool on_a_road =
        std::ranges::any_of(kSides, [&](Tile side) { return is_road(ground_at(field, old + side)); });
    field[old] = on_a_road ? Ground::Road : Ground::Open;
}

}  // namespace

std::span<const editor::Brush> EditedGround::brushes() const { return kBrushes; }

std::span<const editor::Cell> EditedGround::sides() const { return kCellSides; }

std::size_t EditedGround::brush_at(editor::Cell cell) const {
    return std::ranges::find(kBrushGrounds, static_cast<Ground>(map_.rows(cell.y)[cell.x])) - kBrushGrounds.begin();
}

void EditedGround::paint(std::span<const editor::Cell> cells, std::size_t brush) {
    const Ground ground = kBrushGrounds.at(brush);
    Field field = field_of(map_);
    for (const editor::Cell cell : cells) {
        if (ground == Ground::Citadel) take_citadel_away(field, tile_of(cell), std::max(1U, map_.citadels()));
        Ground& painted = field[tile_of(cell)];
        // A road is drawn from a portal to the citadel, and a ley line across roads and through wells.
        const bool stays = (ground == Ground::Road && is_road(painted)) ||
                           (ground == Ground::LeyLine && (is_road(painted) || is_ley(painted)));
        if (!stays) painted = ground;
    }
    replace_field(field);
}

std::vector<editor::CellLabel> EditedGround::labels() const {
    std::vector<editor::CellLabel> numbers;
    for (const Tile spawn : tiles_of(field_of(map_), Ground::Spawn))
        numbers.push_back({cell_of(spawn), static_cast<int>(numbers.size()) + 1});
    if (numbers.size() == 1) numbers.clear();
    return numbers;
}

void EditedGround::resize(MapSize size) {
    const Field old = field_of(map_);
    Field field{size, Ground::Open};
    for (int index = 0; index < field.area(); ++index) {
        if (old.contains(field.tile(index))) field.cells[index] = old[field.tile(index)];
    }
    replace_field(field);
}

// Portals are numbered in reading order, so a group's number must follow its portal. If that is gone, it uses all.
void EditedGround::replace_field(const Field& field) {
    const std::vector<Tile> before = tiles_of(field_of(map_), Ground::Spawn);
    const std::vector<Tile> after = tiles_of(field, Ground::Spawn);
    set_rows(map_, field);
    for (pb::Wave& wave : *map_.mutable_waves()) {
        for (pb::Group& group : *wave.mutable_groups()) {
            if (group.gate() == 0 || group.gate() > before.size()) continue;
            const auto same = std::ranges::find(after, before[group.gate() - 1]);
            group.set_gate(same != after.end() ? static_cast<std::uint32_t>(same - after.begin()) + 1 : 0);
        }
    }
}

}  // namespace leyline::arcanum::front
