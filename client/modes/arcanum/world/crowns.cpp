#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"
#include "client/modes/arcanum/world/layers.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_rising_sparks(const Frame& frame, const PosedTower& posed, Color color) {
    for (int spark = 0; spark < 5; ++spark) {
        Loop life = loop("ember", posed.id * 8 + spark, frame.clock * 0.8F);
        const Vec at = above(posed.crown, 14 + 52 * life.share) + Vec{life.dice.about(22) * (0.4F + life.share), 0};
        frame.shine.glow(at, both(4), faded(color, 1.5F * life.swell()));
    }
}

void crown_with_fire(const Frame& frame, const PosedTower& posed) {
    const float size = (0.52F + 0.13F * posed.tier) * (1 + 0.35F * posed.firing);
    frame.shine.glow(above(posed.crown, 18), both(52 * size), faded(gfx::kEmber, 0.18F));
    frame.enchanted.add(Element::Fire, frame_at(frame.sprites.flames, frame.clock * 1.8F + posed.lag),
                        {posed.crown, both(size)});
    draw_rising_sparks(frame, posed, rgb(0xffb050));
    frame.light(above(posed.foot, 30), 150 + 25 * posed.tier, rgb(0x4c2000),
                0.75F + 0.25F * frame.pulse(1.9F, posed.lag));
}

void crown_with_frost(const Frame& frame, const PosedTower& posed) {
    frame.shine.glow(posed.crown, {36, 46}, faded(rgb(0x40a8e0), 0.12F + 0.4F * posed.firing));
    frame.enchanted.add(Element::Frost, posed.body->part({0.25F, 0, 0.5F, 0.55F}),
                        {posed.foot, posed.scale, 0, faded(gfx::kWhite, 0.09F), Blend::Add});
    for (int twinkle = 0; twinkle < 4; ++twinkle) {
        Loop life = loop("twinkle", posed.id * 8 + twinkle, frame.clock * 0.7F);
        frame.shine.draw(frame.sprites.spark, {posed.crown + life.dice.offset(26, 34), both(0.75F * life.swell()),
                                               45 * life.share, rgb(0xd8faff), Blend::Add});
    }
    frame.light(above(posed.foot, 24), 140 + 20 * posed.tier, rgb(0x08283c),
                0.8F + 0.2F * frame.pulse(3.1F, posed.lag));
}

void crown_with_gem(const Frame& frame, const PosedTower& posed) {
    const Color violet = color_of(pb::DAMAGE_TYPE_LIGHTNING);
    const Vec gem = above(posed.crown, 16 + 5 * frame.pulse(0.5F, posed.lag));
    frame.shine.glow(gem, both(30 + 16 * posed.firing), faded(violet, 0.45F + 0.5F * posed.firing));
    frame.enchanted.add(Element::Arcane, frame.sprites["crown/gem"], {gem, both(0.75F + 0.12F * posed.tier)});
    Loop life = loop("crackle", posed.id, frame.clock * 7);
    if (life.dice.chance(0.4)) {
        const Stroke arc = jagged(gem, gem + gfx::direction(life.dice.about(4)) * 30.F, 7, 2, life.dice);
        frame.shine.polyline(arc, 1.4F, rgb(0xd8c0ff), Blend::Add);
    }
    const Vec orbit = flat(gfx::direction(frame.clock * 0.8F + posed.lag) * 26.F);
    frame.light(above(posed.foot, 40) + orbit, 140 + 20 * posed.tier, rgb(0x30145c), 0.8F + posed.firing);
}

void crown_with_halo(const Frame& frame, const PosedTower& posed) {
    const Vec halo = above(posed.crown, 18);
    frame.shine.glow(halo, both(34 + 20 * posed.firing), faded(kHolyLight, 0.12F + 0.3F * posed.firing));
    frame.shine.draw(frame.sprites["crown/halo"], {halo, both(0.6F + 0.12F * posed.tier), 14 * frame.clock});
    frame.light(posed.foot, 160 + 25 * posed.tier, rgb(0x241c08));
}

void crown_with_grave_fire(const Frame& frame, const PosedTower& posed) {
    frame.enchanted.add(Element::Fire, frame_at(frame.sprites.grave_flames, frame.clock * 1.3F + posed.lag),
                        {posed.crown, both(0.55F * (1 + 0.6F * posed.firing))});
    draw_rising_sparks(frame, posed, kGraveLight);
    frame.light(above(posed.foot, 30), 140 + 20 * posed.tier, rgb(0x14381c),
                0.7F + 0.3F * frame.pulse(0.6F, posed.lag));
}

// The crowns from here on are light and air about something that the picture has.
void crown_with_glow(const Frame& frame, const PosedTower& posed, Color color) {
    const float beat = frame.pulse(0.7F, posed.lag);
    frame.shine.glow(posed.crown, both(26 + 18 * posed.firing),
                     faded(color, 0.16F + 0.08F * beat + 0.4F * posed.firing));
    frame.light(above(posed.foot, 34), 200, gfx::mix(color, gfx::kBlack, 0.8F), 0.75F + 0.25F * beat);
}

void crown_with_lens(const Frame& frame, const PosedTower& posed, Color color) {
    crown_with_glow(frame, posed, color);
    draw_rising_sparks(frame, posed, color);
    frame.shine.draw(frame.sprites.spark,
                     {posed.crown, both(1.1F + posed.firing), 40 * frame.clock, gfx::kWhite, Blend::Add});
}

void crown_with_arcs(const Frame& frame, const PosedTower& posed, Color color, Vec spread, double often) {
    crown_with_glow(frame, posed, color);
    for (int arc = 0; arc < 2; ++arc) {
        Loop life = loop("crackle", posed.id * 8 + arc, frame.clock * 8);
        if (!life.dice.chance(often)) continue;
        const Vec from = posed.crown + life.dice.offset(spread.x / 2, spread.y / 2);
        const Vec to = posed.crown + Vec{0, spread.y} + life.dice.offset(spread.x, spread.y);
        frame.shine.polyline(jagged(from, to, 7, 2, life.dice), 1.5F, color, Blend::Add);
        frame.shine.glow(from, both(18), faded(color, 0.3F));
    }
}

void crown_with_puffs(const Frame& frame, const PosedTower& posed, Color color, Vec drift) {
    for (int puff = 0; puff < 4; ++puff) {
        Loop life = loop("puff", posed.id * 8 + puff, frame.clock * 0.35F);
        frame.standing.add(posed.foot.y, *life.dice.one_of(frame.sprites.smoke),
                           {posed.crown + life.dice.offset(16, 5) + drift * life.share, both(0.45F + 0.5F * life.share),
                            60 * life.share, faded(color, 0.55F * life.swell())});
    }
}

void crown_with_rays(const Frame& frame, const PosedTower& posed, Color color) {
    constexpr int kRays = 8;
    crown_with_glow(frame, posed, color);
    for (int ray = 0; ray < kRays; ++ray) {
        const float share = static_cast<float>(ray) / kRays;
        const Vec way = gfx::direction(share * gfx::kTau + frame.clock * 0.25F);
        const float length = 40 + 10 * frame.pulse(0.6F, share * 3) + 26 * posed.firing;
        frame.shine.beam(std::array{posed.crown + way * 20.F, posed.crown + way * length}, 7, faded(color, 0.35F));
    }
}

Color light_of(pb::Crown crown) {
    switch (crown) {
        case pb::CROWN_RIME: return color_of(pb::DAMAGE_TYPE_ICE);
        case pb::CROWN_GEM:
        case pb::CROWN_STORM_CLOUD:
        case pb::CROWN_SPARKS: return color_of(pb::DAMAGE_TYPE_LIGHTNING);
        case pb::CROWN_GRAVE_FLAME:
        case pb::CROWN_FUMES: return kGraveLight;
        case pb::CROWN_FLAME:
        case pb::CROWN_LENS: return color_of(pb::DAMAGE_TYPE_FIRE);
        default: return kHolyLight;
    }
}

}  // namespace

void draw_crown(const Frame& frame, const TowerSprites& sprites, const PosedTower& posed) {
    const pb::Crown crown = sprites.look.crown();
    const Color color = gfx::written_color(sprites.look.color(), light_of(crown));
    if (sprites.painted_crown && crown >= pb::CROWN_FLAME && crown <= pb::CROWN_GRAVE_FLAME) {
        draw_rising_sparks(frame, posed, color);
        return crown_with_glow(frame, posed, color);
    }
    switch (crown) {
        case pb::CROWN_FLAME: return crown_with_fire(frame, posed);
        case pb::CROWN_RIME: return crown_with_frost(frame, posed);
        case pb::CROWN_GEM: return crown_with_gem(frame, posed);
        case pb::CROWN_HALO: return crown_with_halo(frame, posed);
        case pb::CROWN_GRAVE_FLAME: return crown_with_grave_fire(frame, posed);
        case pb::CROWN_LENS: return crown_with_lens(frame, posed, color);
        case pb::CROWN_SUN: return crown_with_rays(frame, posed, color);
        case pb::CROWN_SPARKS: return crown_with_arcs(frame, posed, color, {34, 16}, 0.75);
        case pb::CROWN_STORM_CLOUD:
            crown_with_puffs(frame, posed, rgb(0x484068), {14, -18});
            return crown_with_arcs(frame, posed, color, {30, 18}, 0.2);
        case pb::CROWN_FUMES:
            crown_with_puffs(frame, posed, color, {8, -56});
            return crown_with_glow(frame, posed, color);
        default: frame.light(above(posed.foot, 50), 130 + 15 * posed.tier, rgb(0x40280c));
    }
}

}  // namespace leyline::arcanum::front
