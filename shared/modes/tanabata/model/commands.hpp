#pragma once

#include "shared/modes/tanabata/model/board.hpp"

// Making commands, and judging them as the server will.
namespace leyline::tanabata {

[[nodiscard]] pb::Command place_command(Hex hex);
[[nodiscard]] pb::Command remove_command(Hex hex);
[[nodiscard]] pb::Command mark_command(Hex hex, bool marked);
[[nodiscard]] pb::Command craft_command(const Recipe& recipe, std::span<const Hex> group);  // the first is the result
[[nodiscard]] pb::Command advance_command(const Board& board, bool withdraw = false);
[[nodiscard]] pb::Command reroll_command(Hex hex);
[[nodiscard]] pb::Command downgrade_command(Hex hex);
[[nodiscard]] pb::Command undo_command();
[[nodiscard]] pb::Command place_wall_command(Hex hex);
[[nodiscard]] pb::Command endless_command(bool withdraw = false);
[[nodiscard]] pb::Command share_blueprint_command(std::span<const Hex> hexes);
[[nodiscard]] pb::Command pause_command(bool paused);
[[nodiscard]] pb::Command speed_command(int speed);
[[nodiscard]] pb::Command debug_wave_command(int wave);
[[nodiscard]] pb::Command debug_place_command(Hex hex, pb::DebugTower tower);

// REFUSAL_NONE if it would be accepted.
[[nodiscard]] pb::Refusal judge(const Board& board, Seat seat, const pb::Command& command);

// Only what concerns the hex, whatever the phase and whoever's turn it is.
[[nodiscard]] pb::Refusal judge_site(const Board& board, Hex hex, bool for_miner);

// The same, but the hex may hold a wall if the content lets a placement take its place.
[[nodiscard]] pb::Refusal judge_placement(const Board& board, Hex hex, bool for_miner);

[[nodiscard]] inline Hex to_hex(const pb::Hex& hex) { return {hex.q(), hex.r()}; }
[[nodiscard]] std::vector<Hex> to_hexes(const google::protobuf::RepeatedPtrField<pb::Hex>& hexes);
void put(pb::Hex& out, Hex hex);

}  // namespace leyline::tanabata
