#pragma once

#include <string_view>

#include "client/gfx/atlas.hpp"
#include "client/gfx/color.hpp"
#include "shared/modes/arcanum/model/board.hpp"

// Which sprites show a piece of content. Content without sprites of its own, as in a mod, borrows the likest ones.
namespace leyline::arcanum::front {

inline constexpr std::string_view kSheet = "arcanum";

// The id to put in a sprite's name, such as "tower/<id>/1", "icon/enemy/<id>" or "glyph/<id>".
[[nodiscard]] std::string_view look_of(const gfx::Atlas& sheet, const pb::TowerKind& kind);
[[nodiscard]] std::string_view look_of(const gfx::Atlas& sheet, const pb::EnemyKind& kind);
[[nodiscard]] std::string_view look_of(const gfx::Atlas& sheet, const pb::Rune& rune);
[[nodiscard]] std::string_view look_of(const gfx::Atlas& sheet, const pb::Spell& spell);

[[nodiscard]] gfx::Color color_of(pb::DamageType type);

// It goes with the robe of that seat's Archmage.
[[nodiscard]] gfx::Color color_of(Seat seat);

// Towers are drawn a little smaller than they are painted, so that they hide less of the road.
inline constexpr float kTowerScale = 0.88F;

// Where a tower of this tier has its flame or gem. The sheet draws the towers to the same heights.
[[nodiscard]] constexpr float crown_height(int tier) { return (50 + 20 * static_cast<float>(tier)) * kTowerScale; }

}  // namespace leyline::arcanum::front
