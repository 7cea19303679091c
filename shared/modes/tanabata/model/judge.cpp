#include "shared/modes/tanabata/model/blueprints.hpp"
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
    if (command.has_place_wall()) {
        if (board.standing.spare_walls <= 0) return pb::REFUSAL_NO_WALLS_LEFT;
        return judge_site(board, to_hex(command.place_wall()), false);
    }
    if (whose_turn(board) != seat) return pb::REFUSAL_NOT_YOUR_TURN;
    return judge_placement(board, to_hex(command.place()), board.standing.miner_next);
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

pb::Refusal judge_second_chance(const Board& board, Hex hex, bool reroll) {
    const Tower* tower = board.tower_at(hex);
    if (tower == nullptr) return pb::REFUSAL_NO_TOWER_THERE;
    if (!tower->temporary) return pb::REFUSAL_NOT_TEMPORARY;
    if (tower->kind->family == nullptr) return pb::REFUSAL_NOT_A_ROLLED_TOWER;
    if (!reroll)
        return unless(board.content().rounds().downgrades() && tower->kind->level > 1, pb::REFUSAL_CANNOT_DOWNGRADE);
    if (board.standing.rerolls <= 0) return pb::REFUSAL_NO_REROLLS_LEFT;
    const double price = board.content().economy().reroll_ore();
    return unless(price <= 0 || !ore_that_would_pay(board, price).empty(), pb::REFUSAL_NOT_ENOUGH_ORE);
}

pb::Refusal judge_selecting(const Board& board, const pb::Command& command) {
    if (board.standing.phase != pb::PHASE_SELECTION) return pb::REFUSAL_ONLY_IN_SELECTION;
    if (command.has_mark()) return judge_mark(board, command.mark());
    if (command.has_craft()) return judge_craft(board, command.craft());
    const bool reroll = command.has_reroll();
    return judge_second_chance(board, to_hex(reroll ? command.reroll() : command.downgrade()), reroll);
}

// The commands that a pause refuses.
pb::Refusal judge_play(const Board& board, Seat seat, const pb::Command& command) {
    if (board.standing.paused) return pb::REFUSAL_PAUSED;
    switch (command.kind_case()) {
        case pb::Command::kAdvance:
            return unless(std::cmp_equal(command.advance().phase_number(), board.standing.phase_number),
                          pb::REFUSAL_PHASE_ALREADY_OVER);
        case pb::Command::kGoEndless: return unless(board.standing.endless_offered, pb::REFUSAL_ENDLESS_NOT_OFFERED);
        case pb::Command::kUndo:
            return unless(board.standing.next_undo != pb::UNDO_KIND_NONE, pb::REFUSAL_NOTHING_TO_UNDO);
        case pb::Command::kMark:
        case pb::Command::kCraft:
        case pb::Command::kReroll:
        case pb::Command::kDowngrade: return judge_selecting(board, command);
        default: return judge_building(board, seat, command);
    }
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

pb::Refusal judge_placement(const Board& board, Hex hex, bool for_miner) {
    const Tower* there = board.tower_at(hex);
    const bool over_wall =
        there != nullptr && there->kind->role == Role::Wall && board.content().rounds().build_over_walls();
    if (!over_wall) return judge_site(board, hex, for_miner);
    return unless(!for_miner || board.deposit_at(hex) != nullptr, pb::REFUSAL_MINER_NEEDS_ORE);
}

pb::Refusal judge(const Board& board, Seat seat, const pb::Command& command) {
    if (seat.value >= board.players.size() || !board.players[seat.value].connected()) return pb::REFUSAL_NOT_SEATED;
    if (board.over()) return pb::REFUSAL_MATCH_OVER;
    const bool debugs = command.has_debug_wave() || command.has_debug_place();
    const bool skips_wave = command.has_advance() && board.standing.phase == pb::PHASE_WAVE;
    if (board.setting.race && (debugs || skips_wave || command.has_pause() || command.has_speed()))
        return pb::REFUSAL_NOT_IN_RACE;
    if (debugs && board.standing.endless_offered) return pb::REFUSAL_MATCH_OVER;
    if (debugs && board.players.size() > 1) return pb::REFUSAL_SOLO_ONLY;
    switch (command.kind_case()) {
        case pb::Command::KIND_NOT_SET: return pb::REFUSAL_UNKNOWN_COMMAND;
        case pb::Command::kPause: return judge_pause(board, seat, command.pause());
        case pb::Command::kSpeed:
            return unless(std::ranges::count(kSpeeds, static_cast<int>(command.speed())) > 0,
                          pb::REFUSAL_UNKNOWN_SPEED);
        case pb::Command::kDebugWave:
            return unless(std::cmp_less_equal(command.debug_wave(), debug_wave_of(board)), pb::REFUSAL_UNKNOWN_WAVE);
        case pb::Command::kShareBlueprint:
            return unless(unpack_hexes(command.share_blueprint().hexes()).has_value(), pb::REFUSAL_BAD_BLUEPRINT);
        default: return judge_play(board, seat, command);
    }
}

}  // namespace leyline::tanabata
