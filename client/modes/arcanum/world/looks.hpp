#pragma once

#include <string_view>

#include "client/gfx/color.hpp"
#include "shared/modes/arcanum/model/board.hpp"

// How each piece of content looks and sounds: by its own `look`, over that of a stock entry.
namespace leyline::arcanum::front {

inline constexpr std::string_view kSheet = "arcanum";
inline constexpr std::string_view kFigureSheet = "arcanum_bestiary";  // the later enemies, heroes and allies

// Sprites are looked for under the id `own`, and then under `borrowed`, which has them all.
template <typename Look>
struct Appearance {
    Look look;
    std::string_view own;
    std::string_view borrowed;
};

// The stock entry is the one that the look names, or else the one with the same id, or else the likest by its figures.
// The sound is always given.
[[nodiscard]] Appearance<pb::TowerLook> appearance_of(const pb::TowerKind& kind);
[[nodiscard]] Appearance<pb::EnemyLook> appearance_of(const pb::EnemyKind& kind);
[[nodiscard]] Appearance<pb::SpellLook> appearance_of(const pb::Spell& spell);
[[nodiscard]] Appearance<pb::HeroLook> appearance_of(const pb::HeroKind& hero);

// The specialisation's look over its tower's. The two ids are the tower's.
[[nodiscard]] Appearance<pb::TowerLook> appearance_of(const pb::TowerKind& kind,
                                                      const pb::Specialisation& specialisation);

// Its pictures are always given, since it borrows those of the first stock device if need be.
[[nodiscard]] Appearance<pb::DeviceLook> appearance_of(const pb::Device& device);

// Of the map's event or device with this id; null if it has neither.
[[nodiscard]] const pb::MapEffect* effect_named(const pb::Map& map, std::string_view id);

// These two may borrow the id "unknown", which has a plain glyph and a plain landmark.
[[nodiscard]] Appearance<pb::RuneLook> appearance_of(const pb::Rune& rune);
[[nodiscard]] Appearance<pb::MapLook> appearance_of(const pb::Map& map);

// With every field given.
[[nodiscard]] pb::Biome biome_look(const pb::Content& content, const pb::Map& map);

[[nodiscard]] pb::Projectile projectile_of(pb::DamageType type);
[[nodiscard]] gfx::Color color_of(pb::DamageType type);

// It goes with the robe of that seat's Archmage.
[[nodiscard]] gfx::Color color_of(Seat seat);

// Towers are drawn a little smaller than they are painted, so that they hide less of the road.
inline constexpr float kTowerScale = 0.88F;

// Where a tower of this tier has its flame or gem. The sheet draws the towers to the same heights.
[[nodiscard]] constexpr float crown_height(int tier) { return (50 + 20 * static_cast<float>(tier)) * kTowerScale; }

}  // namespace leyline::arcanum::front
