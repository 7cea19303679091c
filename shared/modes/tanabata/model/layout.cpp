#include "shared/modes/tanabata/model/layout.hpp"

#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr int kOreLetters = symbol::kRichestOre - symbol::kPoorestOre + 1;

// Relative to the column of the centre.
int column_of(Hex hex) { return 2 * hex.q + hex.r; }

void place_around(std::vector<WrittenSymbol>& written, int centre_row, int centre_column) {
    for (WrittenSymbol& each : written) {
        const int twice_q = (each.column - centre_column) - (each.row - centre_row);
        each.hex = {twice_q / 2, each.row - centre_row};
        each.between_hexes = twice_q % 2 != 0;
    }
}

// The hex from which the farthest symbol is nearest. Of several, the one nearest to the middle of the text.
Hex middle_of(const std::vector<WrittenSymbol>& written) {
    std::vector<Hex> outermost;
    for (const Hex side : kHexSides) {
        const auto lead = [side](const WrittenSymbol& each) { return each.hex.q * side.r - each.hex.r * side.q; };
        outermost.push_back(std::ranges::max(written, {}, lead).hex);
    }
    const auto [left, right] = std::ranges::minmax(written, {}, &WrittenSymbol::column);
    const int r = (written.front().hex.r + written.back().hex.r) / 2;
    const Hex guess{((column_of(left.hex) + column_of(right.hex)) / 2 - r) / 2, r};
    return std::ranges::min(hex_disc(guess, kBoardReach), {}, [&outermost](Hex middle) {
        int farthest = 0;
        for (const Hex hex : outermost) farthest = std::max(farthest, steps_between(hex, middle));
        return farthest;
    });
}

}  // namespace

Terrain symbol::terrain_of(char drawn) {
    if (drawn == kOpen || drawn == kWall || is_ore(drawn)) return Terrain::Open;
    if (drawn == kEntry || drawn == kExit || is_checkpoint(drawn)) return Terrain::Waypoint;
    return drawn == kRock ? Terrain::Rock : Terrain::Void;
}

std::vector<WrittenSymbol> written_symbols(const pb::Layout& layout) {
    std::vector<WrittenSymbol> written;
    for (int row = 0; row < layout.rows_size(); ++row) {
        const std::string& text = layout.rows(row);
        for (int column = 0; column < std::ssize(text); ++column) {
            if (text[column] != ' ') written.push_back({text[column], row, column});
        }
    }
    if (written.empty()) return written;
    if (layout.has_centre()) {
        const auto bounded = [](std::uint32_t number) { return static_cast<int>(std::min(number, 1U << 24)); };
        place_around(written, bounded(layout.centre().row()), bounded(layout.centre().column()));
        return written;
    }
    place_around(written, written.front().row, written.front().column);
    const Hex middle = middle_of(written);
    for (WrittenSymbol& each : written) each.hex = each.hex - middle;
    return written;
}

Symbols read_symbols(const pb::Layout& layout) {
    Symbols symbols;
    for (const WrittenSymbol& each : written_symbols(layout)) {
        const bool placed = !each.between_hexes && steps_between(each.hex, {}) <= kBoardReach;
        if (placed && symbol::terrain_of(each.symbol) != Terrain::Void) symbols[each.hex] = each.symbol;
    }
    return symbols;
}

void write_symbols(const Symbols& symbols, pb::Layout& layout) {
    std::vector<Hex> drawn;
    int top = 0;
    int left = 0;
    for (int cell = 0; cell < Symbols::kSize; ++cell) {
        if (symbols.cells[cell] == symbol::kNothing) continue;
        const Hex hex = drawn.emplace_back(Symbols::hex(cell));
        top = std::min(top, hex.r);
        left = std::min(left, column_of(hex));
    }
    layout.clear_rows();
    for (const Hex hex : drawn) {
        while (layout.rows_size() <= hex.r - top) layout.add_rows();
        std::string& row = *layout.mutable_rows(hex.r - top);
        row.resize(column_of(hex) - left, ' ');
        row += symbols[hex];
    }
    layout.mutable_centre()->set_row(-top);
    layout.mutable_centre()->set_column(-left);
}

std::vector<Hex> waypoints_of(const Symbols& symbols) {
    const auto first = [&symbols](char wanted) {
        const auto cell = static_cast<int>(std::ranges::find(symbols.cells, wanted) - symbols.cells.begin());
        return cell < Symbols::kSize ? Symbols::hex(cell) : kNowhere;
    };
    std::vector<Hex> waypoints{first(symbol::kEntry)};
    for (char number = symbol::kFirstCheckpoint; number <= symbol::kLastCheckpoint; ++number) {
        if (const Hex hex = first(number); hex != kNowhere) waypoints.push_back(hex);
    }
    waypoints.push_back(first(symbol::kExit));
    return waypoints;
}

double ore_in(const pb::Layout& layout, char ore_symbol) {
    return or_one(layout.ore_step()) * (ore_symbol - symbol::kPoorestOre + 1);
}

void lay_out(Board& board, const pb::Map& map) {
    const Symbols symbols = read_symbols(map.board());
    Setting& setting = board.setting;
    setting.map = &map;
    setting.waypoints = waypoints_of(symbols);
    board.towers.clear();
    board.deposits.clear();
    for (int cell = 0; cell < Symbols::kSize; ++cell) {
        const char drawn = symbols.cells[cell];
        setting.terrain.cells[cell] = symbol::terrain_of(drawn);
        if (drawn == symbol::kWall) add_starting_wall(board, Symbols::hex(cell));
        if (!symbol::is_ore(drawn)) continue;
        const double ore = ore_in(map.board(), drawn);
        board.deposits.push_back({Symbols::hex(cell), ore, ore});
    }
    rewire(board);
    board.ground_route = setting.air_route = {};
    if (setting.entry() == kNowhere || setting.exit() == kNowhere) return;
    board.ground_route = find_ground_route(open_hexes(board), setting.waypoints).value_or(Route{});
    setting.air_route = find_air_route(setting.waypoints, map.board().flyers_cross_centre());
}

pb::Layout layout_of(const Board& board) {
    const Setting& setting = board.setting;
    Symbols symbols;
    for (int cell = 0; cell < Symbols::kSize; ++cell) {
        const Terrain terrain = setting.terrain.cells[cell];
        if (terrain != Terrain::Void) symbols.cells[cell] = terrain == Terrain::Rock ? symbol::kRock : symbol::kOpen;
    }
    symbols[setting.entry()] = symbol::kEntry;
    symbols[setting.exit()] = symbol::kExit;
    for (char number = symbol::kFirstCheckpoint; const Hex hex : setting.checkpoints()) symbols[hex] = number++;
    for (const Tower& wall : board.towers) symbols[wall.hex] = symbol::kWall;
    double step = 1;
    for (const Deposit& deposit : board.deposits) step = std::max(step, std::ceil(deposit.max_reserve / kOreLetters));
    for (const Deposit& deposit : board.deposits) {
        const long steps = std::max(1L, std::lround(deposit.max_reserve / step));
        symbols[deposit.hex] = static_cast<char>(symbol::kPoorestOre + steps - 1);
    }
    pb::Layout layout;
    layout.set_ore_step(step);
    write_symbols(symbols, layout);
    return layout;
}

void add_starting_wall(Board& board, Hex hex) {
    const EntityId id{static_cast<std::uint32_t>(board.towers.size()) + 1};
    board.towers.push_back({.id = id, .kind = &board.catalog->wall(), .hex = hex});
}

}  // namespace leyline::tanabata
