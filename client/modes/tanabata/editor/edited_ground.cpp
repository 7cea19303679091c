#include "client/modes/tanabata/editor/edited_ground.hpp"

#include <algorithm>
#include <cmath>

#include "client/modes/tanabata/world/looks.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr std::array<editor::Brush, kBrushSymbols.size()> kBrushes{{{"slate", gfx::rgb(0x8890b8)},
                                                                    {"sky", gfx::rgb(0x141c48)},
                                                                    {"rock", gfx::rgb(0x585060)},
                                                                    {"wall", gfx::rgb(0xc0b8c8)},
                                                                    {"ore", kOre},
                                                                    {"checkpoint", kLamplight, true},
                                                                    {"entry", kSpirit, true},
                                                                    {"exit", kWishGold, true}}};

constexpr std::array<editor::Cell, 6> kCellSides{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

char enriched(char drawn) {
    constexpr int kLettersAStroke = 5;
    const int before = symbol::is_ore(drawn) ? drawn : symbol::kPoorestOre - 1;
    return static_cast<char>(std::min<int>(before + kLettersAStroke, symbol::kRichestOre));
}

std::vector<Hex> checkpoints_in(const Symbols& symbols) {
    const std::vector<Hex> waypoints = waypoints_of(symbols);
    return {waypoints.begin() + 1, waypoints.end() - 1};
}

// A new checkpoint is the last. If there is no number left for it, the last one moves.
void add_checkpoint(Symbols& symbols, std::vector<Hex>& checkpoints, Hex hex) {
    if (std::ssize(checkpoints) == kMostCheckpoints) {
        symbols[checkpoints.back()] = symbol::kOpen;
        checkpoints.pop_back();
    }
    checkpoints.push_back(hex);
}

}  // namespace

std::span<const editor::Brush> EditedGround::brushes() const { return kBrushes; }

std::span<const editor::Cell> EditedGround::sides() const { return kCellSides; }

std::size_t EditedGround::brush_at(editor::Cell cell) const {
    const pb::Layout& layout = map_.board();
    const std::int64_t row = std::int64_t{layout.centre().row()} + cell.y;
    const std::int64_t column = std::int64_t{layout.centre().column()} + 2 * cell.x + cell.y;
    const std::string_view text =
        row >= 0 && row < layout.rows_size() ? std::string_view{layout.rows(static_cast<int>(row))} : "";
    char drawn = column >= 0 && column < std::ssize(text) ? text[column] : ' ';
    if (symbol::terrain_of(drawn) == Terrain::Void) drawn = symbol::kNothing;
    if (symbol::is_ore(drawn)) drawn = symbol::kPoorestOre;
    if (symbol::is_checkpoint(drawn)) drawn = symbol::kFirstCheckpoint;
    return std::ranges::find(kBrushSymbols, drawn) - kBrushSymbols.begin();
}

void EditedGround::paint(std::span<const editor::Cell> cells, std::size_t brush) {
    const char painted = kBrushSymbols.at(brush);
    Symbols symbols = read_symbols(map_.board());
    std::vector<Hex> checkpoints = checkpoints_in(symbols);
    for (const editor::Cell cell : cells) {
        const Hex hex = hex_of(cell);
        std::erase(checkpoints, hex);
        if (painted == symbol::kEntry || painted == symbol::kExit)
            std::ranges::replace(symbols.cells, painted, symbol::kOpen);
        if (painted == symbol::kFirstCheckpoint) add_checkpoint(symbols, checkpoints, hex);
        symbols[hex] = painted == symbol::kPoorestOre ? enriched(symbols[hex]) : painted;
    }
    char number = symbol::kFirstCheckpoint;
    for (const Hex hex : checkpoints) symbols[hex] = number++;
    write_symbols(symbols, *map_.mutable_board());
}

std::vector<editor::CellLabel> EditedGround::labels() const {
    std::vector<editor::CellLabel> amounts;
    for (const WrittenSymbol& each : written_symbols(map_.board())) {
        if (symbol::is_ore(each.symbol))
            amounts.push_back({cell_of(each.hex), static_cast<int>(std::lround(ore_in(map_.board(), each.symbol)))});
    }
    return amounts;
}

}  // namespace leyline::tanabata::front
