#pragma once

#include "shared/modes/arcanum/model/visible.hpp"

// Making commands, and judging them as the server will.
namespace leyline::arcanum {

[[nodiscard]] pb::Command build_command(Tile tile, std::string_view tower);
[[nodiscard]] pb::Command wall_command(Tile tile);
[[nodiscard]] pb::Command upgrade_command(Tile tile);
[[nodiscard]] pb::Command inscribe_command(Tile tile, int slot, std::string_view rune);
[[nodiscard]] pb::Command targeting_command(Tile tile, pb::Targeting targeting);
[[nodiscard]] pb::Command sell_command(Tile tile);
[[nodiscard]] pb::Command move_command(Point to);
[[nodiscard]] pb::Command cast_command(std::string_view spell, Point at = {});
[[nodiscard]] pb::Command learn_command(std::string_view branch);
[[nodiscard]] pb::Command call_wave_command(int wave);
[[nodiscard]] pb::Command speed_command(int speed);
[[nodiscard]] pb::Command pause_command(bool paused);
[[nodiscard]] pb::Command endless_command();
[[nodiscard]] pb::Command finish_command();
[[nodiscard]] pb::Command gift_command(Seat to, int gold);
[[nodiscard]] pb::Command ground_command(Tile tile, Ground ground);
[[nodiscard]] pb::Command specialise_command(Tile tile, std::string_view specialisation);
[[nodiscard]] pb::Command undo_command(Tile tile);
[[nodiscard]] pb::Command rally_command(Tile tile, std::optional<Point> at);
[[nodiscard]] pb::Command device_command(std::string_view device, Point at = {});
[[nodiscard]] pb::Command send_enemies_command(std::string_view enemy, int count, bool elite = false);
[[nodiscard]] pb::Command send_wave_command(int wave);
[[nodiscard]] pb::Command send_command(std::string_view send);

// REFUSAL_NONE if it would be accepted. Gold and mana are looked at last, so that any other reason is given first.
[[nodiscard]] pb::Refusal judge(const VisibleWorld& view, Seat seat, const pb::Command& command);

// 0 at the top tier.
[[nodiscard]] int upgrade_price(const Tower& tower);
[[nodiscard]] int refund(const Board& board, const Tower& tower);
[[nodiscard]] int refund(const Board& board, const Wall& wall);

// What calling the next wave now would pay.
[[nodiscard]] int early_call_gold(const Board& board);

[[nodiscard]] inline Tile to_tile(const pb::Tile& tile) { return {tile.x(), tile.y()}; }
[[nodiscard]] inline Point to_point(const pb::Spot& spot) { return {spot.x() / 100.0, spot.y() / 100.0}; }
void put(pb::Tile& out, Tile tile);
void put(pb::Spot& out, Point point);

// As it will be after travelling as a Spot.
[[nodiscard]] Point snapped(Point point);

}  // namespace leyline::arcanum
