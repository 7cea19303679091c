#pragma once

#include <map>
#include <vector>

#include "client/modes/arcanum/world/looks.hpp"

namespace leyline::arcanum::front {

using gfx::Sprite;

// The sprites "<name>/0", "<name>/1" and so on: an animation, or variants of one thing.
using Series = std::vector<const Sprite*>;

[[nodiscard]] Series series(const gfx::Atlas& sheet, std::string_view name);

// The frame of a looping animation after so many turns of it.
[[nodiscard]] const Sprite& frame_at(const Series& frames, double turns);

struct Figure {
    Series walk;
    Series attack;
    Series idle;  // empty for an enemy

    [[nodiscard]] float height() const { return -walk.front()->box.top; }
    [[nodiscard]] float width() const { return walk.front()->box.width; }
};

struct TowerSprites {
    std::string_view look;
    std::array<const Sprite*, kTiers> tiers{};
};

struct RuneSprites {
    const Sprite* glyph = nullptr;
    const Sprite* marker = nullptr;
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
