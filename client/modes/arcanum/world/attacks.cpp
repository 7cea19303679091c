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
    const pb::TowerKind* kind = find_id(frame.view.content().towers(), launch.subject);
    if (kind == nullptr) return shot;
    const TowerSprites& tower = frame.sprites.tower(*kind);
    if (tower.look.projectile() != pb::PROJECTILE_UNSPECIFIED) shot.projectile = tower.look.projectile();
    return {shot.projectile, gfx::written_color(tower.look.color(), shot.color), tower.shot};
}

void draw_shot(const Frame& frame, const ShotSeen& shot, float flown) {
    const View& view = frame.view;
    const Event& launch = shot.launch;
    const Point aim = view.locate(launch.target, frame.time).value_or(shot.aim);
    // A shot that turns to a new target does so in the air, far from its tower.
    const EntityId launcher = launch.kind == pb::EVENT_KIND_RETARGET ? EntityId{} : launch.source;
    Flight flight{focus_of(frame.sprites, view, launcher, launch.from),
                  focus_of(frame.sprites, view, launch.target, aim)};
    const auto [projectile, color, own] = look_of_shot(frame, launch);
    const bool lobbed = projectile == pb::PROJECTILE_ARROW || projectile == pb::PROJECTILE_FLAME;
    flight.loft = lobbed ? gfx::length(flight.to - flight.from) * 0.14F : 0;

    const Vec at = flight.at(flown);
    const float degrees = flight.degrees(flown);
    const Color tint = launch.echo ? faded(rgb(0xb0fff0), 0.7F) : gfx::kWhite;
    if (projectile == pb::PROJECTILE_ARROW) {
        frame.shine.beam(std::array{flight.at(std::max(0.F, flown - 0.22F)), at}, 5, faded(color, 0.35F));
        frame.shine.draw(own != nullptr ? *own : frame.sprites["fx/arrow"], {at, both(0.9F), degrees, tint});
        return;
    }
    draw_trail(frame, flight, flown, projectile == pb::PROJECTILE_FLAME ? 17 : 12, color);
    frame.light(at, 90, gfx::mix(color, gfx::kBlack, 0.65F), 0.7F);
    if (own != nullptr) {
        frame.shine.draw(*own, {at, both(0.9F), degrees, tint});
    } else if (projectile == pb::PROJECTILE_FLAME) {
        frame.enchanted.add(Element::Fire, frame_at(frame.sprites.flames, frame.clock * 3),
                            {at, both(0.6F), degrees - 90, tint});
    } else if (projectile == pb::PROJECTILE_ICICLE) {
        frame.enchanted.add(Element::Frost, frame.sprites["fx/icicle"], {at, both(1), degrees, tint});
    } else {
        frame.enchanted.add(Element::Arcane, frame.sprites.spark,
                            {at, both(1.5F), 500 * frame.clock, tint, Blend::Add});
    }
}

// The inner disc grows to meet the rim at the moment of the blow.
void draw_warning(const Frame& frame, Vec at, float reach, float ripeness, Color color) {
    frame.floor.disc(at, flat(reach), faded(gfx::mix(color, gfx::kInk, 0.6F), 0.35F));
    frame.floor.disc(at, flat(reach * ripeness), faded(color, 0.35F), Blend::Add);
    frame.floor.draw(frame.sprites.sigil, lying(at, reach / 64, 50 * frame.clock), faded(color, 0.7F), Blend::Add);
    frame.shine.ring(at, flat(reach), 3.5F, faded(color, 0.65F + 0.35F * frame.pulse(3)));
    frame.light(at, reach * 1.6F, gfx::mix(color, gfx::kBlack, 0.6F), 0.7F);
}

void draw_storm(const Frame& frame, const Zone& zone) {
    const Vec middle = project(zone.at);
    const float reach = reach_of(zone.radius);
    const auto strength = static_cast<float>(std::clamp(
        4 * to_seconds(std::min<FractionalTicks>(frame.time - zone.begins, zone.ends - frame.time)), 0.0, 1.0));
    const Color ice = color_of(pb::DAMAGE_TYPE_ICE);
    frame.floor.disc(middle, flat(reach), faded(rgb(0xc8ecff), 0.28F * strength));
    frame.floor.draw(frame.sprites.sigil, lying(middle, reach / 62, -18 * frame.clock), faded(ice, 0.5F * strength),
                     Blend::Add);
    frame.light(middle, reach * 1.5F, rgb(0x0c2840), strength);
    for (int flake = 0; flake < 70; ++flake) {
        Loop life = loop("storm", flake, frame.clock * 1.3F);
        const Vec out =
            gfx::direction(life.dice.about(4) + life.share * 1.4F) * (reach * std::sqrt(life.dice.between(0, 1)));
        const Vec at = above(middle + flat(out), 130 * (1 - life.share));
        const Color tint = faded(gfx::kWhite, 1.4F * life.swell() * strength);
        if (flake % 6 == 0) {
            frame.shine.draw(frame.sprites["fx/icicle"], {at, both(0.7F), 100, tint});
        } else {
            frame.shine.draw(frame.sprites.snowflake,
                             {at, both(life.dice.between(0.4F, 0.9F)), 200 * life.share, tint, Blend::Add});
        }
    }
}

// A clock face turns slowly under each enemy.
void draw_clock_faces(const Frame& frame) {
    for (const EnemySeen& enemy : frame.view.enemies) {
        const Vec foot = body_of(frame.sprites, enemy.id, enemy.traits, frame.view.pose(enemy, frame.time).at).foot;
        frame.floor.draw(frame.sprites["fx/dial"], lying(foot, 1, -40 * frame.clock), kHolyLight, Blend::Add);
    }
}

}  // namespace

void draw_shots(const Frame& frame) {
    for (const ShotSeen& shot : frame.view.shots) {
        const double flown = frame.view.flown(shot, frame.time);
        if (flown >= 0 && flown <= 1) draw_shot(frame, shot, static_cast<float>(flown));
    }
}

void draw_zones(const Frame& frame) {
    for (const Zone& zone : frame.view.zones) {
        const Vec at = project(zone.at);
        const auto ripeness = static_cast<float>(
            std::clamp((frame.time - zone.begins) / std::max(Ticks{1}, zone.ends - zone.begins), 0.0, 1.0));
        switch (zone.kind) {
            case pb::ZONE_KIND_STORM: draw_storm(frame, zone); break;
            case pb::ZONE_KIND_RING: draw_warning(frame, at, reach_of(zone.radius), ripeness, kCurseLight); break;
            case pb::ZONE_KIND_SEAL:
                draw_warning(frame, at, 66, ripeness, kDanger);
                frame.shine.draw(frame.sprites["fx/seal"],
                                 {above(at, 56), both(2.1F - ripeness), 0, faded(gfx::kWhite, 0.3F + 0.6F * ripeness)});
                break;
            default: draw_warning(frame, at, reach_of(zone.radius), ripeness, kDanger);
        }
    }
    if (frame.view.standing.warp_until > frame.time) draw_clock_faces(frame);
}

}  // namespace leyline::arcanum::front
