#include "shared/modes/tanabata/model/commands.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/routes.hpp"

namespace leyline::tanabata {
namespace {

pb::Refusal unless(bool holds, pb::Refusal refusal) { return holds ? pb::REFUSAL_NONE : refusal; }

pb::Refusal judge_pause(const Board& board, Seat seat, bool pause) {
    const Party::PauseAnswer answer = party_of(board).judge_pause(seat, pause);
    if (answer == Party::PauseAnswer::Allowed) return pb::REFUSAL_NONE;
    return answer == Party::PauseAnswer::Held ? pb::REFUSAL_PAUSE_HELD : pb::REFUSAL_NO_PAUSES_LEFT;
}

pb::Refusal judge_building(const Board& board, Seat seat, const pb::Command& command) {
    if (board.standing.phase != pb::PHASE_BUILD) return pb::REFUSAL_ONLY_IN_BUILD;
    if (command.has_remove()) {
        return unless(board.tower_at(to_hex(command.remove())) != nullptr, pb::REFUSAL_NO_TOWER_THERE);
    }
    if (command.has_debug_place()) {
        const pb::Command::DebugPlace& place = command.debug_place();
        if (!pb::DebugTower_IsValid(place.tower())) return pb::REFUSAL_UNKNOWN_COMMAND;
        return judge_site(board, to_hex(place.hex()), place.tower() == pb::DEBUG_TOWER_MINER);
    }
    if (whose_turn(board) != seat) return pb::REFUSAL_NOT_YOUR_TURN;
    return judge_site(board, to_hex(command.place()), board.standing.miner_next);
}

pb::Refusal judge_mark(const Board& board, const pb::Command::Mark& mark) {
    const Tower* tower = board.tower_at(to_hex(mark.hex()));
    if (tower == nullptr) return pb::REFUSAL_NO_TOWER_THERE;
    if (!tower->temporary) return pb::REFUSAL_NOT_TEMPORARY;
    return unless(!mark.marked() || tower->marked || keeps_left(board) > 0, pb::REFUSAL_NO_KEEP_FREE);
}

pb::Refusal judge_craft(const Board& board, const pb::Command::Craft& craft) {
    const auto makes_it = [&craft](const Recipe& recipe) { return recipe.result->id() == craft.result(); };
    if (std::ranges::none_of(board.catalog->recipes(), makes_it)) return pb::REFUSAL_UNKNOWN_RECIPE;
    const std::vector<Hex> group = to_hexes(craft.ingredients());
    const Recipe* recipe = recipe_for(board, craft.result(), group);
    return recipe != nullptr ? judge_price(board, *recipe, group) : pb::REFUSAL_WRONG_INGREDIENTS;
}

// The commands that a pause refuses.
pb::Refusal judge_play(const Board& board, Seat seat, const pb::Command& command) {
    if (board.standing.paused) return pb::REFUSAL_PAUSED;
    if (command.has_advance()) {
        return unless(std::cmp_equal(command.advance().phase_number(), board.standing.phase_number),
                      pb::REFUSAL_PHASE_ALREADY_OVER);
    }
    if (!command.has_mark() && !command.has_craft()) return judge_building(board, seat, command);
    if (board.standing.phase != pb::PHASE_SELECTION) return pb::REFUSAL_ONLY_IN_SELECTION;
    return command.has_mark() ? judge_mark(board, command.mark()) : judge_craft(board, command.craft());
}

}  // namespace

pb::Refusal judge_site(const Board& board, Hex hex, bool for_miner) {
    const Terrain terrain = board.setting.terrain.at(hex);
    if (terrain == Terrain::Void) return pb::REFUSAL_OFF_THE_MAP;
    if (terrain != Terrain::Open) return pb::REFUSAL_NOT_BUILDABLE;
    if (board.tower_at(hex) != nullptr) return pb::REFUSAL_HEX_TAKEN;
    if (for_miner && board.deposit_at(hex) == nullptr) return pb::REFUSAL_MINER_NEEDS_ORE;
    return unless(!would_seal(board, hex), pb::REFUSAL_WOULD_SEAL_ROUTE);
}

pb::Refusal judge(const Board& board, Seat seat, const pb::Command& command) {
    if (seat.value >= board.players.size() || !board.players[seat.value].connected()) return pb::REFUSAL_NOT_SEATED;
    if (board.over()) return pb::REFUSAL_MATCH_OVER;
    const bool debugs = command.has_debug_wave() || command.has_debug_place();
    if (debugs && board.players.size() > 1) return pb::REFUSAL_SOLO_ONLY;
    switch (command.kind_case()) {
        case pb::Command::KIND_NOT_SET: return pb::REFUSAL_UNKNOWN_COMMAND;
        case pb::Command::kPause: return judge_pause(board, seat, command.pause());
        case pb::Command::kSpeed:
            return unless(std::ranges::count(kSpeeds, static_cast<int>(command.speed())) > 0,
                          pb::REFUSAL_UNKNOWN_SPEED);
        case pb::Command::kDebugWave:
            return unless(std::cmp_less_equal(command.debug_wave(), debug_wave_of(board)), pb::REFUSAL_UNKNOWN_WAVE);
        default: return judge_play(board, seat, command);
    }
}

}  // namespace leyline::tanabata
