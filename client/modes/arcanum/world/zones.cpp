#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/chance.hpp"
#include "client/modes/arcanum/world/covers.hpp"
#include "client/modes/arcanum/world/layers.hpp"

namespace leyline::arcanum::front {
namespace {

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
    const float strength = strength_between(frame.time, zone.begins, zone.ends, 0.25);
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

void draw_lasting_spell(const Frame& frame, const Zone& zone) {
    if (zone.spell == nullptr) return draw_storm(frame, zone);
    const SpellSprites& spell = frame.sprites.spell(*zone.spell);
    const pb::Cover kind = spell.look.cover();
    const Color color = gfx::written_color(spell.look.color(), kHolyLight);
    const float strength = strength_between(frame.time, zone.begins, zone.ends, 0.25);
    const Vec middle = project(zone.at);
    if (kind == pb::COVER_UNSPECIFIED || kind == pb::COVER_BLIZZARD) {
        draw_storm(frame, zone);
    } else {
        draw_cover(frame, {kind, color, region_around(zone.at, zone.radius)}, strength);
        frame.floor.ring(middle, flat(reach_of(zone.radius)), 3, faded(color, 0.7F * strength));
    }
    if (spell.marker == nullptr) return;
    frame.standing.add(middle.y, *spell.marker, {middle, {1, strength}, 3 * frame.pulse(0.5F) - 1.5F});
    frame.shine.glow(above(middle, 40), both(34), faded(color, 0.25F * strength));
    frame.light(middle, 170, gfx::mix(color, gfx::kBlack, 0.75F), strength);
}

void draw_left_ground(const Frame& frame, const Zone& zone) {
    const Tower* tower = tower_behind(frame.view, zone.source);
    const pb::DamageType type = tower != nullptr ? tower->damage_type() : pb::DAMAGE_TYPE_FIRE;
    Cover cover{pb::COVER_LEY, color_of(type), region_around(zone.at, zone.radius)};
    if (type == pb::DAMAGE_TYPE_FIRE) cover.kind = pb::COVER_FIRE;
    if (type == pb::DAMAGE_TYPE_ICE) cover.kind = pb::COVER_BLIZZARD;
    if (zone.kind == pb::ZONE_KIND_PLAGUE) cover = {pb::COVER_FUMES, kGraveLight, cover.region};
    if (tower != nullptr) cover.color = gfx::written_color(frame.sprites.tower(*tower).look.color(), cover.color);
    draw_cover(frame, cover, strength_between(frame.time, zone.begins, zone.ends, 0.4));
}

// The rim is always the colour of danger, and what fills it tells whose blow is coming.
void draw_aimed_blow(const Frame& frame, const Zone& zone, float ripeness) {
    const Vec at = project(zone.at);
    const float reach = reach_of(zone.radius);
    draw_warning(frame, at, reach, ripeness, kDanger);
    const EnemySeen* boss = with_id(frame.view.enemies, zone.source);
    if (boss == nullptr) return;
    const Body body = body_of(frame.sprites, *boss, frame.view.pose(*boss, frame.time).at);
    const std::optional<Color> color = body.figure->color;
    if (!color) return;
    frame.floor.ring(at, flat(reach * ripeness), 4, *color, Blend::Add);
    frame.shine.glow(gfx::mix(body.chest(), body.top(), 0.6F), both(24 + 46 * ripeness),
                     faded(*color, 0.55F * ripeness));
}

}  // namespace

void draw_zones(const Frame& frame) {
    for (const Zone& zone : frame.view.zones) {
        const Vec at = project(zone.at);
        const auto ripeness = static_cast<float>(
            std::clamp((frame.time - zone.begins) / std::max(Ticks{1}, zone.ends - zone.begins), 0.0, 1.0));
        switch (zone.kind) {
            case pb::ZONE_KIND_STORM: draw_lasting_spell(frame, zone); break;
            case pb::ZONE_KIND_GROUND:
            case pb::ZONE_KIND_PLAGUE: draw_left_ground(frame, zone); break;
            case pb::ZONE_KIND_RING: draw_warning(frame, at, reach_of(zone.radius), ripeness, kCurseLight); break;
            case pb::ZONE_KIND_SEAL:
                draw_warning(frame, at, 66, ripeness, kDanger);
                frame.shine.draw(frame.sprites["fx/seal"],
                                 {above(at, 56), both(2.1F - ripeness), 0, faded(gfx::kWhite, 0.3F + 0.6F * ripeness)});
                break;
            default: draw_aimed_blow(frame, zone, ripeness);
        }
    }
    if (frame.view.standing.warp_until > frame.time) draw_clock_faces(frame);
}

}  // namespace leyline::arcanum::front
