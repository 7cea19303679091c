// The part of Effects that shows what beams, blows and storms do.
#include <fmt/format.h>

#include "client/modes/tanabata/world/effects.hpp"
#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

Beam beam_of(const EventSeen& event) {
    const TowerKind& kind = *event.tower;
    return {.from = project(event.from, gem_height(kind)),
            .to = project(event.at, heart_height(*event.enemy)),
            .color = color_of(kind),
            .core = second_color_of(kind),
            .style = kind.spec.look().beam(),
            .size = attack_scale(kind),
            .seed = static_cast<std::uint64_t>(event.tick.count()) + event.target.value};
}

float radius_in_picture(double hexes) { return static_cast<float>(hexes) * kHexWidth; }

}  // namespace

void Effects::show_beam(const EventSeen& event) {
    const pb::TowerSpec& spec = event.tower->spec;
    Ray ray{.beam = beam_of(event), .source = event.source, .target = event.target};
    if (event.kind == pb::EVENT_KIND_CHAIN) {
        ray.beam.from = project(event.from, heart_height(*event.enemy));
        ray.beam.size *= 0.8F;
        ray.source = {event.amount};
    } else {
        reactions_.start(event.source).recoil = 1;
    }
    if (event.kind == pb::EVENT_KIND_LINE) {
        const Point way = event.at - event.from;
        const double length = std::min(event.amount / 100.0, 4.0 * kBoardReach);
        ray.beam.to =
            project(event.from + way * (length / std::max(0.01, distance(way, {}))), heart_height(*event.enemy));
        ray.beam.swath = radius_in_picture(spec.line_width()) * kSquash;
        ray.target = {};
        ray.life = 0.55F;
    } else if (event.kind == pb::EVENT_KIND_LASER && spec.most_focus() > 0) {
        const float focus = static_cast<float>(event.amount) / static_cast<float>(spec.most_focus());
        ray.beam.size *= 0.7F + 2 * std::min(1.F, focus);
    }
    // A beam that fires again renews itself, or its copies would add up to a white blot.
    std::erase_if(rays_, [&](const Ray& old) { return old.source == ray.source && old.target == ray.target; });
    rays_.push_back(ray);
}

void Effects::show_impact(const EventSeen& event) {
    const TowerKind& kind = *event.tower;
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const gfx::Color color = color_of(kind);
    const float size = attack_scale(kind);
    switch (kind.spec.look().impact()) {
        case pb::IMPACT_STYLE_FLASH:
            glint("fx/star", heart, color, 0.9F * size);
            return glint("fx/star", heart, second_color_of(kind), 0.6F * size, 45);
        case pb::IMPACT_STYLE_RING: return ripple(heart, 24 * size, color);
        case pb::IMPACT_STYLE_CRATER: return puff(project(event.at, 6), gfx::rgb(0x80686c));
        case pb::IMPACT_STYLE_BLOSSOM: return glint("fx/firework", heart, color, 0.25F * size);
        case pb::IMPACT_STYLE_RESIN: return mark("fx/blot", project(event.at), color, 0.8F * size);
        case pb::IMPACT_STYLE_SLASH:
            return glint("fx/slash", heart, gfx::mix(color, gfx::kWhite, 0.3F), 0.8F * size,
                         particles_.between(-40, 40));
        case pb::IMPACT_STYLE_SHOCKWAVE:
            return glint("fx/arc", heart, color, 0.8F * size, degrees_of(project(event.at - event.from)));
        default: return;
    }
}

// The ring is as wide as the harm.
void Effects::show_blast(const EventSeen& event, double hexes) {
    const TowerKind& kind = *event.tower;
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const float radius = radius_in_picture(hexes);
    ripple(project(event.at), radius, color_of(kind));
    sparkle(heart, second_color_of(kind), 14, 2.6F * radius, kind.spec.look().effect());
    if (kind.spec.look().impact() == pb::IMPACT_STYLE_BLOSSOM) {
        glint("fx/firework", heart, color_of(kind), radius / 95, particles_.between(0, 90), 0.7F);
        glint("fx/firework", heart, second_color_of(kind), radius / 160, particles_.between(0, 90), 0.7F);
        return;
    }
    particles_.emit({.at = heart, .life = 0.3F, .size = 0.8F * radius, .color = gfx::faded(color_of(kind), 0.8F)});
    if (!event.enemy->flying()) mark("fx/cracks", project(event.at), gfx::kInk, radius / 48);
}

void Effects::show_knockback(const EventSeen& event) {
    const Vec was = project(event.from, heart_height(*event.enemy));
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const gfx::Color color = color_of(*event.tower);
    for (const float share : {0.15F, 0.45F, 0.75F}) {
        glint("fx/arc", gfx::mix(was, heart, share), color, 0.5F + 0.6F * share, degrees_of(heart - was),
              0.3F + 0.4F * share);
    }
    puff(project(event.at), gfx::mix(color, gfx::kWhite, 0.4F));
    Reaction& reaction = reactions_.start(event.target);
    reaction.recoil = 1;
    reaction.thrown_from = was - heart;
}

void Effects::show_thunderbolt(const EventSeen& event) {
    const bool guarded = event.kind == pb::EVENT_KIND_GUARDED;
    const gfx::Color color = color_of(*event.enemy);
    const Vec gem = project(event.from, gem_height(*event.tower));
    const Vec cloud = project(event.from, kThundercloudHeight);
    const auto bolt = [&](Vec from, Vec to, float size) {
        rays_.push_back({.beam = {from, to, color, gfx::kWhite, pb::BEAM_STYLE_LIGHTNING, size}, .life = 0.9F});
    };
    bolt(project(event.at, heart_height(*event.enemy) + 50), cloud, 1.2F);
    bolt(cloud, guarded ? gem - Vec{0, 34} : gem, 2.4F);
    particles_.emit(
        {.sprite = &looks_["fx/cloud"], .at = cloud, .life = 1.6F, .size = 1.5F, .blend = gfx::Blend::Normal});
    ripple(project(event.from), 110, guarded ? kWishGold : color);
    sparkle(gem, guarded ? kWishGold : color, 22, 240);
    if (guarded) return glint("fx/bubble", gem, kWishGold, 1.5F, 0, 1.2F);
    mark("fx/cracks", project(event.from), gfx::kInk, 1.4F);
    puff(gem, gfx::rgb(0x404060));
}

void Effects::show_flood(const View& view, const EventSeen& event) {
    const gfx::Color color = color_of(*event.enemy);
    for (const float radius : {260.F, 480.F, 760.F})
        ripples_.push_back(
            {.at = project(event.at), .radius = radius, .color = gfx::faded(color, 0.5F), .life = 1.5F, .width = 3});
    sparkle(project(event.at, 40), color, 50, 420, pb::PARTICLE_DROPS);
    const std::string loss = fmt::format("−{:.0f}%", 100 * view.content().abilities().flood_ore_share());
    for (const Tower& tower : view.towers) {
        if (tower.kind->role != Role::Miner) continue;
        mark("fx/blot", project(tower.hex), color, 1.7F);
        sparkle(project(tower.hex, 20), kOre, 8, 130, pb::PARTICLE_DROPS);
        show_text(loss, project(tower.hex, 30), kOre, 1.25F);
    }
}

void Effects::show_strike(const EventSeen& event) {
    const Vec heart = project(event.at, heart_height(*event.enemy));
    const pb::TowerSpec& spec = event.tower->spec;
    switch (event.kind) {
        case pb::EVENT_KIND_LASER:
        case pb::EVENT_KIND_LINE:
        case pb::EVENT_KIND_CHAIN: return show_beam(event);
        case pb::EVENT_KIND_SPLASH: return show_blast(event, spec.splash_radius());
        case pb::EVENT_KIND_EXPLODED: return show_blast(event, spec.explosion_radius());
        case pb::EVENT_KIND_KNOCKED_BACK: return show_knockback(event);
        case pb::EVENT_KIND_THUNDERBOLT:
        case pb::EVENT_KIND_GUARDED: return show_thunderbolt(event);
        case pb::EVENT_KIND_EXECUTED:
            glint("fx/slash", heart, gfx::kWhite, 1.5F, 0, 0.55F);
            glint("fx/slash", heart, color_of(*event.tower), 1.5F, 90, 0.55F);
            return sparkle(heart, color_of(*event.tower), 8, 170, spec.look().effect());
        case pb::EVENT_KIND_CRITICAL:
            glint("fx/star", heart, kWishGold, 1.7F, 0, 0.45F);
            if (settings_.numbers)
                show_text(fmt::format("×{:g}", spec.critical_multiplier()), heart - Vec{0, 18}, kWishGold, 1.4F);
            return;
        case pb::EVENT_KIND_EXPOSED: return sparkle(heart, color_of(*event.tower), 6, 110, spec.look().effect());
        default: return;
    }
}

}  // namespace leyline::tanabata::front
