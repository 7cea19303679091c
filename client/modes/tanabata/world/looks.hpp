#pragma once

#include "client/gfx/assets.hpp"
#include "client/modes/tanabata/world/projection.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata::front {

inline constexpr gfx::Color kOre = gfx::rgb(0x3cf0d0);
inline constexpr gfx::Color kLamplight = gfx::rgb(0xffa850);
inline constexpr gfx::Color kWishGold = gfx::rgb(0xffd45a);
inline constexpr gfx::Color kAlarm = gfx::rgb(0xff5a48);
inline constexpr gfx::Color kSpirit = gfx::rgb(0xc088ff);
inline constexpr gfx::Color kSkyBlue = gfx::rgb(0x8cd0ff);
inline constexpr gfx::Color kVenom = gfx::rgb(0xa4ec38);
inline constexpr gfx::Color kMint = gfx::rgb(0x70f0a8);

// The pictures of the content. An entry without its own has those of the stock entry that its look is like.
class Looks {
public:
    explicit Looks(gfx::Assets& assets) : sheet_(&assets.sheet("tanabata")), night_(&assets.sheet("tanabata_night")) {}

    [[nodiscard]] const gfx::Sprite& operator[](std::string_view name) const { return (*sheet_)[name]; }
    [[nodiscard]] const gfx::Sprite& night(std::string_view name) const { return (*night_)[name]; }
    [[nodiscard]] const gfx::Sprite& numbered(std::string_view series, int number) const;

    // The gem of an attack tower, or the whole of a miner or a wall.
    [[nodiscard]] const gfx::Sprite& tower(const TowerKind& kind) const;

    // `loops` is how many times it has gone through its motion.
    [[nodiscard]] const gfx::Sprite& enemy(const pb::EnemyKind& kind, float loops = 0.2F) const;
    [[nodiscard]] const gfx::Sprite& miner(const TowerKind& kind, float loops) const;

    // Null if the tower has no picture of its own for what it fires.
    [[nodiscard]] const gfx::Sprite* shot(const TowerKind& kind) const;
    [[nodiscard]] const gfx::Sprite& particle(pb::Particle particle) const;

    // For lists and the interface.
    [[nodiscard]] const gfx::Sprite& picture(const pb::Map& map) const;
    [[nodiscard]] const gfx::Sprite& picture(const pb::Difficulty& difficulty) const;
    [[nodiscard]] const gfx::Sprite& guide(const pb::Content& content, float loops) const;
    [[nodiscard]] const gfx::Sprite& build_icon(const pb::Content& content) const;

private:
    // The first of these that the sheet has. It has the last.
    [[nodiscard]] const gfx::Sprite& first_of(std::initializer_list<std::string_view> names) const;

    // A series may have fewer frames than the stock ones. Null if it has none.
    [[nodiscard]] const gfx::Sprite* find_frame(std::string_view series, float loops) const;

    const gfx::Atlas* sheet_;
    const gfx::Atlas* night_;
};

// Multiplied by a look's tint.
[[nodiscard]] gfx::Color tinted(gfx::Color color, std::string_view tint);

[[nodiscard]] gfx::Color color_of(const TowerKind& kind);
[[nodiscard]] float gem_scale(const TowerKind& kind);

// Above the ground, in the picture.
[[nodiscard]] float gem_height(const TowerKind& kind);
[[nodiscard]] inline float hover_height(const pb::EnemyKind& kind) { return kind.flying() ? 26 : 0; }
[[nodiscard]] inline float heart_height(const pb::EnemyKind& kind) { return hover_height(kind) + 18; }

}  // namespace leyline::tanabata::front
