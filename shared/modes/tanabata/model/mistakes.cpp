#include "shared/modes/tanabata/model/mistakes.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/model/validation.hpp"

namespace leyline::tanabata {
namespace {

// Rows of any length may be wrong all through.
constexpr std::size_t kMostMistakesInRows = 100;

void find_in_rows(const pb::Layout& layout, std::vector<Mistake>& found) {
    std::string waypoints;
    for (const WrittenSymbol& each : written_symbols(layout)) {
        if (found.size() >= kMostMistakesInRows) return;
        const auto add = [&](MistakeKind kind, std::string_view problem) {
            found.push_back({kind, fmt::format("board.rows[{}]", each.row),
                             fmt::format("\"{}\" in column {} {}", printable({&each.symbol, 1}), each.column, problem),
                             each.hex});
        };
        const Terrain terrain = symbol::terrain_of(each.symbol);
        if (terrain == Terrain::Void) {
            add(MistakeKind::UnknownSymbol, "is none of . # = S X 1-9 a-z and the space");
        } else if (each.between_hexes) {
            add(MistakeKind::BetweenHexes,
                "is between two hexes: they stand in every second column, and each row is shifted by one");
        } else if (steps_between(each.hex, {}) > kBoardReach) {
            add(MistakeKind::TooFarOut, fmt::format("is more than {} steps from the centre", kBoardReach));
        } else if (waypoints.find(each.symbol) != std::string::npos) {
            add(MistakeKind::RepeatedWaypoint, "is on the board already");
        } else if (terrain == Terrain::Waypoint) {
            waypoints += each.symbol;
        }
    }
}

// Without the starting walls too, if `cleared`.
Grid<bool> walkable_hexes(const Symbols& symbols, bool cleared) {
    Grid<bool> open;
    std::ranges::transform(symbols.cells, open.cells.begin(), [cleared](char drawn) {
        return drawn != symbol::kNothing && drawn != symbol::kRock && (cleared || drawn != symbol::kWall);
    });
    return open;
}

// Returns whether the whole route exists.
bool find_in_route(const Symbols& symbols, std::vector<Mistake>& found) {
    const std::size_t before = found.size();
    const std::vector<Hex> waypoints = waypoints_of(symbols);
    if (waypoints.front() == kNowhere) found.push_back({MistakeKind::NoEntry, "board.rows", "has no entrance (S)"});
    if (waypoints.back() == kNowhere) found.push_back({MistakeKind::NoExit, "board.rows", "has no exit (X)"});
    if (waypoints.front() == kNowhere) return false;
    const Grid<bool> open = walkable_hexes(symbols, false);
    for (const Hex goal : std::span{waypoints}.subspan(1)) {
        if (goal == kNowhere || find_ground_route(open, std::array{waypoints.front(), goal})) continue;
        found.push_back(
            {MistakeKind::NoRoute, "board.rows", fmt::format("has no route from S to {}", symbols[goal]), goal});
    }
    return found.size() == before;
}

void find_in_ore(const Symbols& symbols, bool has_route, std::vector<Mistake>& found) {
    std::vector<Hex> ore;
    for (int cell = 0; cell < Symbols::kSize; ++cell) {
        if (symbol::is_ore(symbols.cells[cell])) ore.push_back(Symbols::hex(cell));
    }
    const auto leaves_route = [cleared = walkable_hexes(symbols, true), waypoints = waypoints_of(symbols)](Hex hex) {
        Grid<bool> open = cleared;
        open[hex] = false;
        return find_ground_route(open, waypoints).has_value();
    };
    if (ore.empty()) {
        found.push_back({MistakeKind::NoOre, "board.rows", "has no ore (a to z)"});
    } else if (ore.size() > kMostOreHexes) {
        found.push_back({MistakeKind::TooMuchOre, "board.rows",
                         fmt::format("has {} hexes of ore, and the limit is {}", ore.size(), kMostOreHexes),
                         ore[kMostOreHexes]});
    } else if (has_route && std::ranges::none_of(ore, leaves_route)) {
        found.push_back(
            {MistakeKind::NoRoomForMiner, "board.rows", "has ore only where a miner would cut the route", ore.front()});
    }
}

void find_in_waves(const pb::Content& content, const pb::Map& map, std::vector<Mistake>& found) {
    for (int number = 0; const pb::Wave& wave : map.wave_table()) {
        try {
            check_wave(content, "wave_table", wave, ++number);
        } catch (const ContentError& error) {
            const MistakeKind kind = wave.groups().empty()               ? MistakeKind::EmptyWave
                                     : error.field().ends_with(".enemy") ? MistakeKind::UnknownEnemy
                                                                         : MistakeKind::BadWaveFigure;
            found.push_back({kind, error.field(), error.problem(), std::nullopt, number});
        }
    }
}

bool deals_miner(const pb::Content& content, const pb::Map& map) {
    const auto played = [last = last_wave(content, map)](std::uint32_t wave) {
        return wave >= 1 && std::cmp_less_equal(wave, last);
    };
    return std::ranges::any_of(map.deals(), [&](const pb::Map::Deal& deal) {
        return std::ranges::any_of(deal.waves(), played) && std::ranges::count(deal.towers(), kDealMiner) > 0;
    });
}

}  // namespace

std::vector<Mistake> find_mistakes(const pb::Content& content, const pb::Map& map) {
    std::vector<Mistake> found;
    if (map.has_board()) {
        find_in_rows(map.board(), found);
        const Symbols symbols = read_symbols(map.board());
        const bool has_route = find_in_route(symbols, found);
        find_in_ore(symbols, has_route, found);
    }
    find_in_waves(content, map, found);
    if (!deals_miner(content, map)) {
        found.push_back({MistakeKind::NoMinerDealt, "deals", "deals no miner, so no tower can ever fire"});
    }
    std::ranges::stable_partition(found, &Mistake::makes_invalid);
    return found;
}

}  // namespace leyline::tanabata
