#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/view/wire.hpp"

namespace leyline::tanabata {
namespace {

void write_route(const Route& route, pb::Route& out) {
    for (std::size_t i = 1; i < route.hexes.size(); ++i) {
        const auto side = std::ranges::find(kHexSides, route.hexes[i] - route.hexes[i - 1]) - kHexSides.begin();
        *out.mutable_steps() += static_cast<char>('0' + side);
    }
    out.mutable_stops()->Add(route.stops.begin(), route.stops.end());
}

void write_setting(const Board& board, pb::Setting& out) {
    const Setting& setting = board.setting;
    out.set_map(setting.map->id());
    out.set_difficulty(setting.difficulty->id());
    out.set_daily(setting.daily);
    for (const Terrain cell : setting.terrain.cells) *out.mutable_terrain() += kTerrainSymbols[static_cast<int>(cell)];
    for (const Hex hex : setting.waypoints) put(*out.add_waypoints(), hex);
    for (const Deposit& deposit : board.deposits) {
        pb::Setting::Deposit& written = *out.add_deposits();
        put(*written.mutable_hex(), deposit.hex);
        written.set_max_reserve(deposit.max_reserve);
    }
    write_route(setting.air_route, *out.mutable_air_route());
}

void write_standing(const Standing& standing, pb::Standing& out) {
    out.set_phase(standing.phase);
    out.set_phase_number(standing.phase_number);
    out.set_wave(standing.wave);
    out.set_wave_began(standing.wave_began.count());
    out.set_waves_cleared(standing.waves_cleared);
    out.set_debug_wave(standing.debug_wave);
    out.set_placed(standing.placed);
    out.set_miner_next(standing.miner_next);
    out.set_keeps_spent(standing.keeps_spent);
    out.set_essence(standing.essence);
    out.set_practice(standing.practice);
    out.set_paused(standing.paused);
    if (standing.pause_holder) out.set_pause_holder(standing.pause_holder->value);
}

void write_score(const Score& score, pb::Score& out) {
    out.set_health(score.health);
    out.set_kills(score.kills);
    out.set_spawned(score.spawned);
    out.set_leaked(score.leaked);
}

void write_player(const Player& player, pb::Player& out) {
    out.set_presence(player.presence);
    out.set_speed(player.speed);
    out.set_pauses_used(player.pauses_used);
    out.set_votes(player.votes);
    out.set_commands(player.commands);
}

void write_tower(const Tower& tower, pb::Tower& out) {
    out.set_id(tower.id.value);
    out.set_kind(tower.kind->id());
    put(*out.mutable_hex(), tower.hex);
    out.set_temporary(tower.temporary);
    out.set_marked(tower.marked);
    out.set_mvp(tower.mvp);
    out.set_disarmed(tower.disarmed);
    out.set_hindered(tower.hindered);
}

void write_tallies(const std::vector<Tally>& tallies, const std::vector<Tally>& told, pb::Snapshot& out) {
    const auto same_entry = [](const Tally& a, const Tally& b) {
        return a.tower == b.tower && a.kind == b.kind && a.mvp == b.mvp &&
               a.damage <= std::numeric_limits<std::uint32_t>::max();
    };
    if (std::ranges::equal(tallies, told, same_entry)) {
        for (std::uint32_t i = 0; i < tallies.size(); ++i) {
            if (tallies[i].damage == told[i].damage) continue;
            out.add_damage(i);
            out.add_damage(static_cast<std::uint32_t>(tallies[i].damage));
        }
        return;
    }
    pb::Snapshot::Tallies& list = *out.mutable_tallies();
    for (const Tally& tally : tallies) {
        pb::Tally& written = *list.add_tallies();
        written.set_tower(tally.tower.value);
        written.set_kind(tally.kind->id());
        written.set_mvp(tally.mvp);
        written.set_damage(tally.damage);
    }
}

void write_reserves(const std::vector<Deposit>& deposits, const std::vector<Deposit>& told, pb::Snapshot& out) {
    for (std::uint32_t i = 0; i < deposits.size(); ++i) {
        if (i < told.size() && deposits[i] == told[i]) continue;
        out.add_reserves_changed(i);
        out.add_reserves(deposits[i].current_reserve);
    }
}

}  // namespace

void put(pb::Anchor& out, const combat::Anchor& anchor) {
    out.set_tick(anchor.tick.count());
    out.set_progress(anchor.progress);
    out.set_speed(anchor.speed);
}

void write_whole_board(const Board& board, pb::Snapshot& out) {
    write_setting(board, *out.mutable_setting());
    Board blank;
    write_board_changes(board, blank, out);
}

void write_board_changes(const Board& board, Board& told, pb::Snapshot& out) {
    const auto tell = [&](auto Board::* part, auto write) {
        if (board.*part == told.*part) return;
        write();
        told.*part = board.*part;
    };
    tell(&Board::standing, [&] { write_standing(board.standing, *out.mutable_standing()); });
    tell(&Board::score, [&] { write_score(board.score, *out.mutable_score()); });
    tell(&Board::players, [&] {
        for (const Player& player : board.players) write_player(player, *out.add_players());
    });
    tell(&Board::deposits, [&] { write_reserves(board.deposits, told.deposits, out); });
    tell(&Board::tallies, [&] { write_tallies(board.tallies, told.tallies, out); });
    tell(&Board::ground_route, [&] { write_route(board.ground_route, *out.mutable_ground_route()); });
    tell(&Board::towers, [&] {
        compare_by_id(
            board.towers, told.towers,
            [&out](const Tower& tower, const Tower* /*before*/) { write_tower(tower, *out.add_towers()); },
            [&out](const Tower& tower) { out.add_towers_gone(tower.id.value); });
    });
}

}  // namespace leyline::tanabata
