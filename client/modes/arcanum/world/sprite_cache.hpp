#pragma once

#include <map>
#include <vector>

#include "client/gfx/atlas.hpp"
#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {

using gfx::Sprite;

// The sprites "<name>/0", "<name>/1" and so on: an animation, or variants of one thing.
using Series = std::vector<const Sprite*>;

// Throws if there are none, where find_series is empty.
[[nodiscard]] Series series(const gfx::Atlas& sheet, std::string_view name);
[[nodiscard]] Series find_series(const gfx::Atlas& sheet, std::string_view name);

// "<name>/<tier>", or else that of the nearest tier, a lower one first. Null if no tier has one.
[[nodiscard]] const Sprite* find_tier(const gfx::Atlas& sheet, std::string_view name, int tier);

// The frame of a looping animation after so many turns of it.
[[nodiscard]] const Sprite& frame_at(const Series& frames, double turns);

struct Figure {
    Series walk;
    Series attack;
    Series idle;  // empty for an enemy
    pb::Gait gait = pb::GAIT_UNSPECIFIED;
    float size = 1;
    gfx::Color tint;

    [[nodiscard]] float height() const { return -walk.front()->box.top; }
    [[nodiscard]] float width() const { return walk.front()->box.width; }
};

struct TowerSprites {
    pb::TowerLook look;
    gfx::Color tint;
    std::array<const Sprite*, kTiers> tiers{};
    const Sprite* shot = nullptr;  // only if it has its own
};

struct RuneSprites {
    const Sprite* glyph = nullptr;
    const Sprite* marker = nullptr;
    pb::RuneLook look;
    gfx::Color tint;
};

// The sheet, with what every frame needs looked up once. The content must outlive it.
class SpriteCache {
public:
    explicit SpriteCache(const gfx::Atlas& atlas);

    [[nodiscard]] const Sprite& operator[](std::string_view name) const { return sheet[name]; }

    [[nodiscard]] const Figure& enemy(const pb::EnemyKind& kind, int phase) const;
    [[nodiscard]] const Figure& archmage(Seat seat) const { return archmages_[seat.value % archmages_.size()]; }
    [[nodiscard]] const TowerSprites& tower(const pb::TowerKind& kind) const;
    [[nodiscard]] const RuneSprites& rune(const pb::Rune& rune) const;

    const gfx::Atlas& sheet;
    Figure skeleton;
    Series flames;
    Series grave_flames;
    Series swirls;
    Series smoke;
    Series letters;
    Series digits;
    Series walls;
    const Sprite& spark;
    const Sprite& snowflake;
    const Sprite& sigil;

private:
    std::array<Figure, 4> archmages_;
    mutable std::map<std::pair<const pb::EnemyKind*, int>, Figure> enemies_;
    mutable std::map<const pb::TowerKind*, TowerSprites> towers_;
    mutable std::map<const pb::Rune*, RuneSprites> runes_;
};

}  // namespace leyline::arcanum::front
