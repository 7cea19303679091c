#include "client/modes/arcanum/world/bodies.hpp"

#include "client/modes/arcanum/world/chance.hpp"

namespace leyline::arcanum::front {

Body body_of(const SpriteCache& sprites, EntityId id, const EnemyTraits& traits, Point at) {
    constexpr float kFlyingHeight = 44;
    const pb::EnemyKind& kind = *traits.kind;
    const Vec lane = kind.boss() ? Vec{} : Dice{"lane", id.value}.offset(13, 8);
    const Figure& figure = sprites.enemy(kind, traits.phase);
    // Small fry stay large enough to read, and brutes small enough to leave their neighbours in sight.
    const float scale = figure.size * (kind.boss() ? 1.25F : std::clamp(1.3F - figure.height() / 190, 0.8F, 1.05F));
    return {.figure = &figure,
            .foot = project(at) + lane,
            .altitude = kind.flies() ? kFlyingHeight : 0,
            .scale = traits.elite ? 1.2F * scale : scale};
}

Vec focus_of(const SpriteCache& sprites, const View& view, EntityId id, Point at) {
    constexpr float kStaffHeight = 62;
    constexpr float kMuzzleHeight = 18;
    constexpr float kChestHeight = 24;
    if (const EnemySeen* enemy = with_id(view.enemies, id)) return body_of(sprites, id, enemy->traits, at).chest();
    if (const Tower* tower = with_id(view.towers, id)) {
        const pb::TowerLook& look = sprites.tower(*tower->kind).look;
        const float muzzle = look.has_muzzle_height() ? static_cast<float>(look.muzzle_height()) : kMuzzleHeight;
        return above(project(at), crown_height(tower->tier) + muzzle);
    }
    const bool is_hero = std::ranges::any_of(view.players, [id](const PlayerSeen& each) { return each.hero.id == id; });
    return above(project(at), is_hero ? kStaffHeight : kChestHeight);
}

}  // namespace leyline::arcanum::front
