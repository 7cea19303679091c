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

Body body_of(const SpriteCache& sprites, const EnemySeen& enemy, Point at) {
    constexpr int kMostGrowthShown = 10;
    Body body = body_of(sprites, enemy.id, enemy.traits, at);
    body.scale *= 1 + 0.055F * static_cast<float>(std::clamp(enemy.growth, 0, kMostGrowthShown));
    if (enemy.is(Status::Burrowed)) {
        body.figure = &sprites.mound(*enemy.traits.kind);
        body.altitude = 0;
    }
    return body;
}

std::optional<Seat> seat_of_hero(const View& view, EntityId id) {
    for (Seat seat; seat.value < view.players.size(); ++seat.value) {
        if (view.players[seat.value].hero.id == id) return seat;
    }
    return std::nullopt;
}

const Tower* tower_behind(const View& view, EntityId striker) {
    const SkeletonSeen* skeleton = with_id(view.skeletons, striker);
    return with_id(view.towers, skeleton != nullptr ? skeleton->totem : striker);
}

Vec focus_of(const SpriteCache& sprites, const View& view, EntityId id, Point at) {
    constexpr float kStaffHeight = 62;
    constexpr float kChestHeight = 24;
    if (const EnemySeen* enemy = with_id(view.enemies, id)) return body_of(sprites, *enemy, at).chest();
    if (const Tower* tower = with_id(view.towers, id))
        return above(project(at), sprites.tower(*tower).muzzle_height(tower->tier));
    return above(project(at), seat_of_hero(view, id) ? kStaffHeight : kChestHeight);
}

}  // namespace leyline::arcanum::front
