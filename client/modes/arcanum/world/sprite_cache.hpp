#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/gfx/atlas.hpp"
#include "client/modes/arcanum/world/looks.hpp"
#include "shared/modes/arcanum/model/visible.hpp"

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
    Series idle;
    pb::Gait gait = pb::GAIT_UNSPECIFIED;
    float size = 1;
    gfx::Color tint;
    std::optional<gfx::Color> color;  // of an enemy's ability, or a hero's attacks
    pb::Impact effect = pb::IMPACT_UNSPECIFIED;
    pb::Projectile projectile = pb::PROJECTILE_UNSPECIFIED;
    bool has_orb = false;  // on its staff, which the renderer lights

    [[nodiscard]] float height() const { return -walk.front()->box.top; }
    [[nodiscard]] float width() const { return walk.front()->box.width; }
};

struct TowerSprites {
    pb::TowerLook look;
    gfx::Color tint;
    std::array<const Sprite*, kTiers> tiers{};
    const Sprite* shot = nullptr;  // only if it has its own
    const Figure* ally = nullptr;
    bool painted_crown = false;  // a specialisation's picture has its own flame or gem, and wants only light

    // Above the foot.
    [[nodiscard]] float muzzle_height(int tier) const {
        return crown_height(tier) + (look.has_muzzle_height() ? static_cast<float>(look.muzzle_height()) : 18);
    }
};

struct SpellSprites {
    pb::SpellLook look;
    const Sprite* marker = nullptr;  // only if it has one
    const Figure* ally = nullptr;
};

struct RuneSprites {
    const Sprite* glyph = nullptr;
    const Sprite* marker = nullptr;
    pb::RuneLook look;
    gfx::Color tint;
};

// The sheets, with what every frame needs looked up once. The content must outlive it.
class SpriteCache {
public:
    SpriteCache(const gfx::Atlas& atlas, const gfx::Atlas& figure_sheet);
    SpriteCache(const SpriteCache&) = delete;
    SpriteCache& operator=(const SpriteCache&) = delete;

    [[nodiscard]] const Sprite& operator[](std::string_view name) const { return sheet[name]; }

    [[nodiscard]] const Figure& enemy(const pb::EnemyKind& kind, int phase) const;
    [[nodiscard]] const Figure& mound(const pb::EnemyKind& kind) const;  // while it burrows
    [[nodiscard]] const Figure& hero(const pb::HeroKind& kind, Seat seat) const;
    [[nodiscard]] const Figure& hero(const VisibleWorld& view, Seat seat) const;
    [[nodiscard]] const Figure& ally(const Board& board, const SkeletonSeen& seen) const;
    [[nodiscard]] const TowerSprites& tower(const pb::TowerKind& kind) const;
    [[nodiscard]] const TowerSprites& tower(const Tower& built) const;
    [[nodiscard]] const SpellSprites& spell(const pb::Spell& spell) const;
    [[nodiscard]] const Sprite& device(const pb::Device& device, bool ready) const;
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
    [[nodiscard]] const gfx::Atlas& sheet_of_enemy(std::string_view id) const;
    [[nodiscard]] const Figure& ally_named(const std::string& name) const;

    const gfx::Atlas& figure_sheet_;
    mutable std::map<std::pair<const pb::HeroKind*, int>, Figure> heroes_;
    mutable std::map<std::string, Figure> allies_;
    mutable std::map<const pb::EnemyKind*, Figure> mounds_;
    mutable std::map<const pb::Specialisation*, TowerSprites> specialisations_;
    mutable std::map<const pb::Spell*, SpellSprites> spells_;
    mutable std::map<std::pair<const pb::EnemyKind*, int>, Figure> enemies_;
    mutable std::map<const pb::TowerKind*, TowerSprites> towers_;
    mutable std::map<const pb::Rune*, RuneSprites> runes_;
};

}  // namespace leyline::arcanum::front
