#include "client/modes/arcanum/world/layers.hpp"

#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/enemy_marks.hpp"
#include "shared/modes/arcanum/model/enemy_figures.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr Color kFoeHealth = rgb(0xe8402e);
constexpr Color kAllyHealth = rgb(0x58d068);

constexpr std::array<std::pair<Status, std::string_view>, 12> kStatusIcons{{
    {Status::Burning, "icon/status/burn"},
    {Status::Frozen, "icon/status/frozen"},
    {Status::Shocked, "icon/status/shock"},
    {Status::Cursed, "icon/status/curse"},
    {Status::Hexed, "icon/status/hex"},
    {Status::Fractured, "icon/status/fracture"},
    {Status::Stunned, "icon/status/stun"},
    {Status::Rooted, "icon/status/rooted"},
    {Status::Slowed, "icon/status/flooded"},
    {Status::Hasted, "icon/status/haste"},
    {Status::Burrowed, "icon/status/burrowed"},
    {Status::Hidden, "icon/status/unseen"},
}};

// On whole pixels, or so thin a bar would shimmer as it moves.
void draw_bar(gfx::Batch& overlay, Vec middle, Vec size, double share, Color color) {
    const sf::Transform camera = overlay.transform();
    const Rect exact = camera.transformRect(gfx::around(middle, size));
    const Rect bar{std::round(exact.left), std::round(exact.top), std::round(exact.width),
                   std::max(2.F, std::round(exact.height))};
    const float filled = std::ceil(bar.width * static_cast<float>(std::clamp(share, 0.0, 1.0)));
    overlay.set_transform({});
    overlay.fill(gfx::inset(bar, -std::ceil(bar.height / 4)), faded(gfx::kInk, 0.9F));
    overlay.gradient({bar.left, bar.top, filled, bar.height}, gfx::mix(color, gfx::kWhite, 0.4F), color);
    overlay.set_transform(camera);
}

void draw_status_icons(const Frame& frame, gfx::Batch& overlay, const EnemySeen& enemy, Vec middle) {
    constexpr float kPitch = 15;
    std::array<const Sprite*, kStatusIcons.size() + 3> icons{};
    std::size_t count = 0;
    if (enemy.chill() > 0) icons[count++] = &frame.sprites["icon/status/chill"];
    for (const auto& [status, name] : kStatusIcons) {
        const bool outdone = status == Status::Slowed && enemy.is(Status::Rooted);
        if (enemy.is(status) && !outdone) icons[count++] = &frame.sprites[name];
    }
    if (enemy.ward > 0) icons[count++] = &frame.sprites["icon/status/adapted"];
    if (rage_of(enemy) > 0.5F) icons[count++] = &frame.sprites["icon/status/enraged"];
    Vec at = middle - Vec{kPitch * (static_cast<float>(count) - 1) / 2, 0};
    for (const Sprite* icon : std::span{icons}.first(count)) {
        overlay.draw(*icon, {at, both(0.28F)});
        at.x += kPitch;
    }
}

void draw_enemy_gauges(const Frame& frame, gfx::Batch& overlay, const EnemySeen& enemy) {
    const EnemyTraits& traits = enemy.traits;
    const Body body = body_of(frame.sprites, enemy, frame.view.pose(enemy, frame.time).at);
    const bool boss = traits.kind->boss();
    Vec at = body.top();
    if (traits.elite) {
        overlay.draw(frame.sprites["elite_crown"], {.at = at + Vec{3, 8}});
        at.y -= 15;
    }
    const Vec size = boss ? Vec{104, 8} : Vec{std::clamp(body.height() * 0.55F, 28.F, 50.F), 4.5F};
    if (boss || enemy.health < traits.max_health) {
        draw_bar(overlay, at, size, static_cast<double>(enemy.health) / std::max(1, traits.max_health), kFoeHealth);
    }
    for (int bar = traits.phase; bar < traits.kind->later_phases_size(); ++bar) {
        at.y -= 8;
        draw_bar(overlay, at, {size.x, 3}, 1, kCurseLight);
    }
    const int whole_barrier = enemy.barrier > 0 ? barrier_of(frame.view, *traits.kind) : 0;
    if (enemy.barrier < whole_barrier) {
        at.y -= 7;
        draw_bar(overlay, at, {size.x, 3.5F}, static_cast<double>(enemy.barrier) / whole_barrier, kBarrierLight);
    }
    draw_status_icons(frame, overlay, enemy, above(at, 9 + size.y / 2));
}

std::string_view icon_of_stoppage(pb::Cover cover) {
    if (cover == pb::COVER_WATER) return "icon/status/flooded";
    return cover == pb::COVER_FIRE ? "icon/status/burn" : "icon/status/stun";
}

// Why a tower is doing less than it should.
void draw_tower_troubles(const Frame& frame, gfx::Batch& overlay, const Tower& tower) {
    constexpr float kPitch = 26;
    std::array<std::string_view, 3> icons;
    std::size_t count = 0;
    if (tower.drained()) icons[count++] = "icon/status/drained";
    if (tower.silenced()) icons[count++] = "icon/status/silenced";
    if (const pb::MapEffect* effect = tower.sealed() ? sealing_effect(frame.view, tower) : nullptr)
        icons[count++] = icon_of_stoppage(effect->look().cover());
    Vec at = above(project(tower.tile), 54) - Vec{kPitch * (static_cast<float>(count) - 1) / 2, 0};
    for (const std::string_view icon : std::span{icons}.first(count)) {
        overlay.disc(at, both(14.5F), faded(gfx::kInk, 0.8F));
        overlay.draw(frame.sprites[icon], {at, both(0.42F)});
        at.x += kPitch;
    }
}

void draw_ally_bar(gfx::Batch& overlay, Point at, float height, float width, double share) {
    if (share < 0.995) draw_bar(overlay, above(project(at), height), {width, 4.5F}, share, kAllyHealth);
}

}  // namespace

void draw_gauges(const Frame& frame, gfx::Batch& overlay) {
    const View& view = frame.view;
    for (const Tower& tower : view.towers) draw_tower_troubles(frame, overlay, tower);
    for (const EnemySeen& enemy : view.enemies) draw_enemy_gauges(frame, overlay, enemy);
    for (const Wall& wall : view.walls) {
        draw_ally_bar(overlay, centre(wall.tile), 58, 50, wall.health / view.content().building().wall_health());
    }
    for (const SkeletonSeen& skeleton : view.skeletons) {
        const float height = frame.sprites.ally(view, skeleton).height();
        const bool tall = height > 70;
        draw_ally_bar(overlay, view.pose(skeleton, frame.time).at, tall ? height : 56, tall ? 48 : 26,
                      static_cast<double>(skeleton.health) / std::max(1, skeleton.max_health));
    }
    for (const PlayerSeen& player : view.players) {
        if (!on_field(player.hero)) continue;
        draw_ally_bar(overlay, view.pose(player.hero, frame.time).at, 92, 46,
                      player.hero.health / hero_max_health(*view.catalog, player.mastery));
    }
}

}  // namespace leyline::arcanum::front
