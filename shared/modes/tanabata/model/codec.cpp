#include "shared/modes/tanabata/model/codec.hpp"

#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::string_view kTerrainSymbols = " .+#";  // in the order of Terrain
constexpr std::size_t kMostSteps = 10'000;

bool in_bounds(Hex hex) { return Grid<bool>::contains(hex) && steps_between(hex, {}) <= kBoardReach; }

void check_terrain(const Board& board, Hex hex, Terrain wanted) {
    require_sound(board.setting.terrain.at(hex) == wanted, "a hex");
}

void settle_towers(Board& board) {
    require_sound(std::ssize(board.towers) < Grid<bool>::kSize, "the number of towers");
    for (const Tower& tower : board.towers) check_terrain(board, tower.hex, Terrain::Open);
    rewire(board);
    for (const Tower& tower : board.towers) require_sound(board.tower_at(tower.hex) == &tower, "a tower's hex");
}

}  // namespace

void Codec::write(pb::Hex& out, Hex hex) { put(out, hex); }

void Codec::read(const pb::Hex& in, Hex& hex) {
    hex = to_hex(in);
    require_sound(in_bounds(hex), "a hex");
}

void Codec::write(std::string& out, const Grid<Terrain>& terrain) {
    for (const Terrain cell : terrain.cells) out += kTerrainSymbols[static_cast<int>(cell)];
}

void Codec::read(const std::string& in, Grid<Terrain>& terrain) {
    require_sound(in.size() == terrain.cells.size(), "the map's size");
    for (int i = 0; i < Grid<Terrain>::kSize; ++i) {
        const std::size_t symbol = kTerrainSymbols.find(in[i]);
        require_sound(symbol == 0 || (symbol < kTerrainSymbols.size() && in_bounds(Grid<Terrain>::hex(i))),
                      "the terrain");
        terrain.cells[i] = static_cast<Terrain>(symbol);
    }
}

void Codec::write(pb::Route& out, const Route& route) {
    for (std::size_t i = 1; i < route.hexes.size(); ++i) {
        const auto side = std::ranges::find(kHexSides, route.hexes[i] - route.hexes[i - 1]) - kHexSides.begin();
        *out.mutable_steps() += static_cast<char>('0' + side);
    }
    out.mutable_stops()->Add(route.stops.begin(), route.stops.end());
}

void Codec::read(const pb::Route& in, Route& route) const {
    require_sound(board.setting.waypoints.size() >= 2, "the list of waypoints");
    require_sound(!in.steps().empty() && in.steps().size() <= kMostSteps, "a route's length");
    std::vector<Hex> hexes{board.setting.entry()};
    for (const char step : in.steps()) {
        require_sound(step >= '0' && step <= '5' && in_bounds(hexes.back() + kHexSides[step - '0']), "a route");
        hexes.push_back(hexes.back() + kHexSides[step - '0']);
    }
    require_sound(std::ranges::all_of(in.stops(), [&hexes](auto stop) { return stop < hexes.size(); }),
                  "a route's stop");
    route = route_through(std::move(hexes), {in.stops().begin(), in.stops().end()});
}

void Codec::read(const std::string& in, const pb::Opening*& opening) const {
    opening = in.empty() ? nullptr : kind<pb::Opening>(in);
    require_sound(in.empty() || opening != nullptr, "the opening");
}

void write_reserves(const std::vector<Deposit>& deposits, std::vector<Deposit>& told, pb::Snapshot& out) {
    told.resize(deposits.size(), {.current_reserve = -1});
    for (std::uint32_t i = 0; i < deposits.size(); ++i) {
        if (!state::renew(told[i].current_reserve, deposits[i].current_reserve)) continue;
        out.add_reserves_changed(i);
        out.add_reserves(deposits[i].current_reserve);
    }
}

void read_reserves(const pb::Snapshot& in, std::vector<Deposit>& deposits) {
    require_sound(in.reserves_size() == in.reserves_changed_size(), "the list of reserves");
    for (int i = 0; i < in.reserves_size(); ++i) {
        const double reserve = in.reserves(i);
        require_sound(in.reserves_changed(i) < deposits.size() && reserve >= 0 && reserve <= state::kGreatestFigure,
                      "a reserve");
        deposits[in.reserves_changed(i)].current_reserve = reserve;
    }
}

// Does nothing if more than the damage has changed.
void write_damage(const std::vector<Tally>& tallies, std::vector<Tally>& told, pb::Snapshot& out) {
    const auto same_but_for_damage = [](const Tally& tally, Tally known) {
        known.damage = tally.damage;
        return tally == known && tally.damage <= std::numeric_limits<std::uint32_t>::max();
    };
    if (!std::ranges::equal(tallies, told, same_but_for_damage)) return;
    for (std::uint32_t i = 0; i < tallies.size(); ++i) {
        if (!state::renew(told[i].damage, tallies[i].damage)) continue;
        out.add_damage(i);
        out.add_damage(static_cast<std::uint32_t>(tallies[i].damage));
    }
}

void read_damage(const pb::Snapshot& in, std::vector<Tally>& tallies) {
    for (int i = 0; i + 1 < in.damage_size(); i += 2) {
        require_sound(in.damage(i) < tallies.size(), "a tally");
        tallies[in.damage(i)].damage = in.damage(i + 1);
    }
}

void settle_board(const pb::Snapshot& in, Board& board) {
    const Standing& standing = board.standing;
    require_sound(board.setting.map != nullptr && !board.ground_route.hexes.empty(), "the setting");
    if (in.has_setting()) {
        for (const Hex hex : board.setting.waypoints) check_terrain(board, hex, Terrain::Waypoint);
        for (const Deposit& deposit : board.deposits) check_terrain(board, deposit.hex, Terrain::Open);
    }
    const int furthest = std::max(debug_wave_of(board), standing.endless ? kLastEndlessWave : 0);
    require_sound(standing.wave <= furthest && standing.debug_wave <= debug_wave_of(board), "the wave");
    require_sound(!standing.endless_offered || standing.phase == pb::PHASE_WON, "the offer of endless play");
    require_sound(std::ranges::adjacent_find(board.setting.modifiers,
                                             [&board](const auto* a, const auto* b) {
                                                 return index_of(board.content().modifiers(), a->id()) >=
                                                        index_of(board.content().modifiers(), b->id());
                                             }) == board.setting.modifiers.end(),
                  "the list of modifiers");
    require_sound(board.fires.burning.size() <= kMostFires, "the number of fires");
    for (const Fire& fire : board.fires.burning) require_sound(fire.tally < std::ssize(board.tallies), "a fire");
    require_sound(board.shared_blueprint.seat.value < std::max<std::size_t>(1, board.players.size()) &&
                      std::ssize(board.shared_blueprint.hexes) <= kMostBlueprintHexes,
                  "the shared blueprint");
    require_sound(standing.spare_rounds <= standing.wave, "the number of spare rounds");
    require_sound(standing.wave > 0 || standing.phase != pb::PHASE_WAVE, "the wave");
    require_sound(!board.players.empty() && board.players.size() <= kMostPlayers, "the number of players");
    for (const Player& player : board.players) require_sound(std::ranges::count(kSpeeds, player.speed) > 0, "a speed");
    if (in.towers_size() + in.towers_gone_size() > 0) settle_towers(board);
}

}  // namespace leyline::tanabata
