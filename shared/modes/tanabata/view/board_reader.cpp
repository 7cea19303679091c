#include <fmt/format.h>

#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/routes.hpp"
#include "shared/modes/tanabata/view/wire.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::uint32_t kGreatestCount = 1'000'000'000;
constexpr std::size_t kMostSteps = 10'000;
constexpr double kGreatestFigureRead = 1e100;  // a product of three is still finite
constexpr int kMostKills = 1'000'000;

bool in_bounds(Hex hex) { return Grid<bool>::contains(hex) && steps_between(hex, {}) <= kGreatestRadius + 1; }

Hex read_land_hex(const Board& board, const pb::Hex& in, Terrain wanted) {
    insist(board.setting.terrain.at(to_hex(in)) == wanted, "a hex");
    return to_hex(in);
}

Route read_route(const pb::Route& in, Hex entry) {
    insist(!in.steps().empty() && in.steps().size() <= kMostSteps, "a route's length");
    std::vector<Hex> hexes{entry};
    for (const char step : in.steps()) {
        insist(step >= '0' && step <= '5' && in_bounds(hexes.back() + kHexSides[step - '0']), "a route");
        hexes.push_back(hexes.back() + kHexSides[step - '0']);
    }
    insist(std::ranges::all_of(in.stops(), [&hexes](auto stop) { return stop < hexes.size(); }), "a route's stop");
    return route_through(std::move(hexes), {in.stops().begin(), in.stops().end()});
}

void read_setting(const pb::Setting& in, Board& board) {
    Setting& setting = board.setting;
    setting.map = named(board.content().maps(), in.map());
    setting.difficulty = named(board.content().difficulties(), in.difficulty());
    setting.daily = in.daily();
    insist(setting.map != nullptr && setting.difficulty != nullptr, "the map or the difficulty");
    insist(in.terrain().size() == setting.terrain.cells.size() && in.waypoints_size() >= 2, "the map's size");
    for (int i = 0; i < Grid<Terrain>::kSize; ++i) {
        const std::size_t symbol = kTerrainSymbols.find(in.terrain()[i]);
        insist(symbol == 0 || (symbol < kTerrainSymbols.size() && in_bounds(Grid<Terrain>::hex(i))), "the terrain");
        setting.terrain.cells[i] = static_cast<Terrain>(symbol);
    }
    for (const pb::Hex& hex : in.waypoints()) setting.waypoints.push_back(read_land_hex(board, hex, Terrain::Waypoint));
    for (const pb::Setting::Deposit& deposit : in.deposits()) {
        board.deposits.push_back(
            {read_land_hex(board, deposit.hex(), Terrain::Open), 0, read_figure(deposit.max_reserve())});
    }
    setting.air_route = read_route(in.air_route(), setting.entry());
}

Standing read_standing(const pb::Standing& in, int greatest_wave) {
    const Standing standing{
        .phase = in.phase(),
        .phase_number = read_count(in.phase_number()),
        .wave = read_count(in.wave()),
        .wave_began = read_moment(in.wave_began()),
        .waves_cleared = read_count(in.waves_cleared()),
        .debug_wave = read_count(in.debug_wave()),
        .placed = read_count(in.placed()),
        .miner_next = in.miner_next(),
        .keeps_spent = read_count(in.keeps_spent()),
        .essence = read_count(in.essence()),
        .practice = in.practice(),
        .paused = in.paused(),
        .pause_holder = in.has_pause_holder() ? std::optional{Seat{in.pause_holder()}} : std::nullopt,
    };
    insist(pb::Phase_IsValid(standing.phase), "the phase");
    insist(std::max(standing.wave, standing.debug_wave) <= greatest_wave, "the wave");
    insist(standing.wave > 0 || standing.phase != pb::PHASE_WAVE, "the wave");
    return standing;
}

void read_players(const pb::Snapshot& in, Board& board) {
    if (in.players_size() > 0) board.players.clear();
    for (const pb::Player& player : in.players()) {
        insist(std::ranges::count(kSpeeds, read_count(player.speed())) > 0, "a speed");
        board.players.push_back({player.presence(), read_count(player.speed()), read_count(player.pauses_used()),
                                 player.votes(), player.commands()});
    }
    insist(!board.players.empty() && board.players.size() <= kMostPlayers, "the number of players");
}

const TowerKind* read_tower_kind(const Board& board, const std::string& id) {
    const TowerKind* kind = board.catalog->tower(id);
    insist(kind != nullptr, "a tower's kind");
    return kind;
}

void read_towers(const pb::Snapshot& in, Board& board) {
    if (in.towers_size() + in.towers_gone_size() == 0) return;
    for (const std::uint32_t id : in.towers_gone()) {
        std::erase_if(board.towers, [id](const Tower& tower) { return tower.id.value == id; });
    }
    for (const pb::Tower& each : in.towers()) {
        const Tower tower{
            .id = {each.id()},
            .kind = read_tower_kind(board, each.kind()),
            .hex = read_land_hex(board, each.hex(), Terrain::Open),
            .temporary = each.temporary(),
            .marked = each.marked(),
            .mvp = read_count(each.mvp()),
            .disarmed = each.disarmed(),
            .hindered = each.hindered(),
        };
        upsert(board.towers, tower.id) = tower;
    }
    insist(std::ssize(board.towers) < Grid<bool>::kSize, "the number of towers");
    rewire(board);
    for (const Tower& tower : board.towers) insist(board.tower_at(tower.hex) == &tower, "a tower's hex");
}

void read_tallies(const pb::Snapshot& in, Board& board) {
    if (in.has_tallies()) board.tallies.clear();
    for (const pb::Tally& tally : in.tallies().tallies()) {
        board.tallies.push_back({{tally.tower()},
                                 read_tower_kind(board, tally.kind()),
                                 read_count(tally.mvp()),
                                 read_figure(tally.damage())});
    }
    for (int i = 0; i + 1 < in.damage_size(); i += 2) {
        insist(in.damage(i) < board.tallies.size(), "a tally");
        board.tallies[in.damage(i)].damage = in.damage(i + 1);
    }
}

}  // namespace

void insist(bool holds, std::string_view what) {
    if (!holds) throw std::runtime_error(fmt::format("damaged Tanabata data: {} is wrong", what));
}

int read_count(std::uint32_t number) {
    insist(number <= kGreatestCount, "a count");
    return static_cast<int>(number);
}

double read_figure(double figure) {
    insist(std::abs(figure) <= kGreatestFigureRead, "a figure");
    return figure;
}

const pb::EnemyKind& read_enemy_kind(const Board& board, const std::string& id) {
    const pb::EnemyKind* kind = named(board.content().enemies(), id);
    insist(kind != nullptr && board.standing.wave > 0, "an enemy's kind");
    return *kind;
}

combat::Anchor read_anchor(const pb::Anchor& anchor) {
    return {.tick = read_moment(anchor.tick()),
            .progress = read_count(anchor.progress()),
            .speed = read_count(anchor.speed())};
}

void read_board(const pb::Snapshot& in, Board& board) {
    if (in.has_setting()) read_setting(in.setting(), board);
    insist(board.setting.map != nullptr, "the setting");
    if (in.has_standing()) board.standing = read_standing(in.standing(), board.catalog->debug_wave());
    if (in.has_score()) {
        const pb::Score& score = in.score();
        insist(score.kills() <= kMostKills, "the number of kills");
        board.score = {read_count(score.health()), read_count(score.kills()), read_count(score.spawned()),
                       read_count(score.leaked())};
    }
    if (in.has_ground_route() || in.has_setting()) {
        board.ground_route = read_route(in.ground_route(), board.setting.entry());
    }
    insist(in.reserves_size() == in.reserves_changed_size(), "the list of reserves");
    for (int i = 0; i < in.reserves_size(); ++i) {
        insist(in.reserves_changed(i) < board.deposits.size() && in.reserves(i) >= 0, "a reserve");
        board.deposits[in.reserves_changed(i)].current_reserve = read_figure(in.reserves(i));
    }
    read_players(in, board);
    read_towers(in, board);
    read_tallies(in, board);
}

}  // namespace leyline::tanabata
