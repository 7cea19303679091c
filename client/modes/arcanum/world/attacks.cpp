#include "client/modes/arcanum/world/layers.hpp"

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/chance.hpp"

namespace leyline::arcanum::front {
namespace {

struct Flight {
    Vec from;
    Vec to;
    float loft = 0;

    [[nodiscard]] Vec at(float share) const { return above(gfx::mix(from, to, share), 4 * loft * share * (1 - share)); }

    [[nodiscard]] float degrees(float share) const { return degrees_of(at(share + 0.02F) - at(share)); }
};

void draw_trail(const Frame& frame, const Flight& flight, float flown, float radius, Color color) {
    constexpr int kPuffs = 9;
    const float gap = radius * 0.6F / std::max(40.F, gfx::length(flight.to - flight.from));
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float share = flown - gap * static_cast<float>(puff);
        const float strength = 1 - static_cast<float>(puff) / kPuffs;
        if (share > 0)
            frame.shine.glow(flight.at(share), both(radius * (0.4F + 0.6F * strength)), faded(color, 0.6F * strength));
    }
}

struct ShotLook {
    pb::Projectile projectile = pb::PROJECTILE_SPARK;
    Color color;
    const Sprite* own = nullptr;
};

// Unless its tower says otherwise, a shot shows its damage type, which runes can change.
ShotLook look_of_shot(const Frame& frame, const Event& launch) {
    ShotLook shot{projectile_of(launch.damage_type), color_of(launch.damage_type)};
    if (const auto seat = seat_of_hero(frame.view, launch.source)) {
        const Figure& hero = frame.sprites.hero(frame.view, *seat);
        if (hero.projectile != pb::PROJECTILE_UNSPECIFIED) shot.projectile = hero.projectile;
        return {shot.projectile, hero.color.value_or(shot.color)};
    }
    const Tower* built = with_id(frame.view.towers, launch.source);
    const pb::TowerKind* kind = find_id(frame.view.content().towers(), launch.subject);
    if (kind == nullptr) return shot;
    const TowerSprites& tower = built != nullptr ? frame.sprites.tower(*built) : frame.sprites.tower(*kind);
    if (tower.look.projectile() != pb::PROJECTILE_UNSPECIFIED) shot.projectile = tower.look.projectile();
    return {shot.projectile, gfx::written_color(tower.look.color(), shot.color), tower.shot};
}

float loft_of(pb::Projectile projectile) {
    if (projectile == pb::PROJECTILE_SHELL) return 0.42F;
    return projectile == pb::PROJECTILE_ARROW || projectile == pb::PROJECTILE_FLAME ? 0.14F : 0;
}

// An arrow, a bolt or a tracer: they differ in the streak behind them.
void draw_shaft(const Frame& frame, const Flight& flight, float flown, const ShotLook& look, Color tint) {
    const Vec at = flight.at(flown);
    if (look.projectile == pb::PROJECTILE_TRACER) {
        const std::array streak{flight.at(std::max(0.F, flown - 0.6F)), at};
        frame.shine.beam(streak, 13, faded(look.color, 0.6F));
        frame.shine.polyline(streak, 1.6F, faded(gfx::kWhite, 0.8F), Blend::Add);
    } else {
        const float tail = look.projectile == pb::PROJECTILE_BOLT ? 0.13F : 0.22F;
        frame.shine.beam(std::array{flight.at(std::max(0.F, flown - tail)), at}, 5, faded(look.color, 0.35F));
    }
    frame.shine.draw(look.own != nullptr ? *look.own : frame.sprites["fx/arrow"],
                     {at, both(0.9F), flight.degrees(flown), tint});
}

// Smoke or leaves, which hang where the shot has passed.
void draw_wake(const Frame& frame, const Flight& flight, float flown, const Sprite& piece, float size, Color color) {
    for (int step = 1; step <= 6; ++step) {
        const float age = static_cast<float>(step) / 7;
        const float share = flown - 0.4F * age;
        if (share > 0)
            frame.shine.draw(piece, {flight.at(share), both(size * (0.6F + age)), 900 * share, faded(color, 1 - age)});
    }
}

void draw_shot(const Frame& frame, const ShotSeen& shot, float flown) {
    const View& view = frame.view;
    const Event& launch = shot.launch;
    const Point aim = view.locate(launch.target, frame.time).value_or(shot.aim);
    // A shot that turns to a new target does so in the air, far from its tower.
    const EntityId launcher = launch.kind == pb::EVENT_KIND_RETARGET ? EntityId{} : launch.source;
    Flight flight{focus_of(frame.sprites, view, launcher, launch.from),
                  focus_of(frame.sprites, view, launch.target, aim)};
    const ShotLook look = look_of_shot(frame, launch);
    const auto [projectile, color, own] = look;
    flight.loft = gfx::length(flight.to - flight.from) * loft_of(projectile);

    const Vec at = flight.at(flown);
    const float degrees = flight.degrees(flown);
    const Color tint = launch.echo ? faded(rgb(0xb0fff0), 0.7F) : gfx::kWhite;
    if (projectile == pb::PROJECTILE_ARROW || projectile == pb::PROJECTILE_BOLT || projectile == pb::PROJECTILE_TRACER)
        return draw_shaft(frame, flight, flown, look, tint);
    if (projectile == pb::PROJECTILE_SHELL)
        draw_wake(frame, flight, flown, *frame.sprites.smoke.front(), 0.45F, faded(rgb(0x584848), 0.6F));
    if (projectile == pb::PROJECTILE_THORN) draw_wake(frame, flight, flown, frame.sprites["fx/leaf"], 0.8F, color);
    draw_trail(frame, flight, flown, projectile == pb::PROJECTILE_FLAME ? 17 : 12, color);
    frame.light(at, 90, gfx::mix(color, gfx::kBlack, 0.65F), 0.7F);
    if (own != nullptr) {
        frame.shine.draw(*own, {at, both(0.9F), degrees, tint});
    } else if (projectile == pb::PROJECTILE_THORN) {
        frame.shine.draw(frame.sprites["fx/icicle"], {at, both(0.8F), degrees, color});
    } else if (projectile == pb::PROJECTILE_FLAME || projectile == pb::PROJECTILE_SHELL) {
        frame.enchanted.add(Element::Fire, frame_at(frame.sprites.flames, frame.clock * 3),
                            {at, both(0.6F), degrees - 90, tint});
    } else if (projectile == pb::PROJECTILE_ICICLE) {
        frame.enchanted.add(Element::Frost, frame.sprites["fx/icicle"], {at, both(1), degrees, tint});
    } else {
        frame.enchanted.add(Element::Arcane, frame.sprites.spark,
                            {at, both(1.5F), 500 * frame.clock, tint, Blend::Add});
    }
}

}  // namespace

void draw_shots(const Frame& frame) {
    for (const ShotSeen& shot : frame.view.shots) {
        const double flown = frame.view.flown(shot, frame.time);
        if (flown >= 0 && flown <= 1) draw_shot(frame, shot, static_cast<float>(flown));
    }
}

}  // namespace leyline::arcanum::front
