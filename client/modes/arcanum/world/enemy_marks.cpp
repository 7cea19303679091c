#include "client/modes/arcanum/world/enemy_marks.hpp"

#include <algorithm>
#include <array>

#include "client/modes/arcanum/world/field_shapes.hpp"

namespace leyline::arcanum::front {
namespace {

const pb::Ability& present_ability(const EnemyTraits& traits) {
    const pb::EnemyKind& kind = *traits.kind;
    const int later = std::min(traits.phase, kind.later_phases_size());
    return later > 0 ? kind.later_phases(later - 1).ability() : kind.ability();
}

void draw_barrier(const Frame& frame, const Body& body, float struck) {
    const Vec radii{std::max(body.height() * 0.5F, body.figure->width() * body.scale * 0.5F), body.height() * 0.58F};
    frame.shine.disc(body.chest(), radii, faded(kBarrierLight, 0.07F + 0.25F * struck), Blend::Add);
    frame.shine.ring(body.chest(), radii, 1.6F + 2 * struck, faded(kBarrierLight, 0.45F + 0.5F * struck), Blend::Add);
}

// Three facets circle it, in the colour of what it has learnt to resist.
void draw_ward(const Frame& frame, const EnemySeen& enemy, const Body& body) {
    const Color color = color_of(pb::DamageType_IsValid(enemy.ward - 1) ? static_cast<pb::DamageType>(enemy.ward - 1)
                                                                        : pb::DAMAGE_TYPE_PHYSICAL);
    for (const float third : {0.F, 1.F, 2.F}) {
        const Vec at = body.chest() + flat(gfx::direction(frame.clock * 2.2F + third * gfx::kTau / 3) * 30.F);
        const std::array facet{above(at, 9), at + Vec{5.5F, 0}, above(at, -9), at - Vec{5.5F, 0}, above(at, 9)};
        frame.shine.glow(at, {11, 15}, faded(color, 0.8F));
        frame.shine.polyline(facet, 1.6F, color);
    }
}

void draw_speed_lines(const Frame& frame, const EnemySeen& enemy, const Body& body, float facing, Color color) {
    for (int line = 0; line < 3; ++line) {
        Loop life = loop("speed", enemy.id.value * 4 + line, frame.clock * 2.6F);
        const Vec at = above(body.base(), body.height() * life.dice.between(0.15F, 0.7F));
        frame.shine.glow(at - Vec{facing * (16 + 30 * life.share), 0}, {18, 2.2F}, faded(color, life.swell()));
    }
}

void draw_falling_motes(const Frame& frame, const EnemySeen& enemy, const Body& body, Color color) {
    for (int mote = 0; mote < 8; ++mote) {
        Loop life = loop("scale", enemy.id.value * 8 + mote, frame.clock * 0.6F);
        const Vec lands = body.foot + flat(life.dice.offset(70, 70));
        frame.shine.draw(frame.sprites.spark, {gfx::mix(body.chest(), lands, life.share), both(0.55F * life.swell()),
                                               90 * life.share, color, Blend::Add});
    }
}

// What tells, between its uses, that it has an ability.
void draw_ability(const Frame& frame, const EnemySeen& enemy, const Body& body, Color color, float facing) {
    const pb::Ability& ability = present_ability(enemy.traits);
    switch (ability.kind()) {
        case pb::ABILITY_KIND_DETONATE: {
            const Vec fuse = body.top() + Vec{-8 * facing, 8};
            frame.shine.draw(frame.sprites.spark,
                             {fuse, both(0.6F + 0.5F * frame.pulse(6)), 300 * frame.clock, color, Blend::Add});
            return frame.light(fuse, 70, gfx::mix(color, gfx::kBlack, 0.7F));
        }
        case pb::ABILITY_KIND_SILENCE: draw_falling_motes(frame, enemy, body, color); [[fallthrough]];
        case pb::ABILITY_KIND_DRAIN_LEY:
            frame.floor.ring(body.foot, flat(reach_of(ability.radius())), 2, faded(color, 0.22F), Blend::Add);
            return frame.light(body.chest(), 100, gfx::mix(color, gfx::kBlack, 0.75F));
        default:
            if (enemy.traits.kind->has_absorbs()) frame.light(body.chest(), 90, gfx::mix(color, gfx::kBlack, 0.7F));
    }
}

}  // namespace

float rage_of(const EnemySeen& enemy) {
    if (enemy.traits.kind->rage() <= 0) return 0;
    return std::clamp(1 - static_cast<float>(enemy.health) / static_cast<float>(std::max(1, enemy.traits.max_health)),
                      0.F, 1.F);
}

void draw_presence(const Frame& frame, const EnemySeen& enemy, const Body& body) {
    if (enemy.traits.kind->boss()) {
        const bool flies = body.altitude > 0;
        frame.light(body.chest(), 190, flies ? rgb(0x38200c) : rgb(0x302038));
        if (!flies) {
            frame.floor.draw(frame.sprites.sigil, lying(body.foot, 0.9F, -25 * frame.clock),
                             faded(body.figure->color.value_or(kCurseLight), 0.6F), Blend::Add);
        }
    } else if (enemy.is(Status::Phased)) {
        frame.floor.glow(above(body.foot, 12), both(30), faded(gfx::kFrost, 0.3F));
    }
    if (enemy.traits.elite) {
        frame.floor.ring(body.foot, flat(body.figure->width() * 0.42F), 2.4F, faded(kHolyLight, 0.8F), Blend::Add);
    }
}

void draw_afflictions(const Frame& frame, const EnemySeen& enemy, const Body& body) {
    const float depth = body.foot.y;
    const float size = body.height() / 60;
    const Vec base = body.base();
    if (enemy.is(Status::Frozen)) {
        frame.standing.add(depth, frame.sprites["fx/ice_block"],
                           {base, {size * 0.85F, size * 0.62F}, 0, faded(gfx::kWhite, 0.7F)});
    }
    if (enemy.is(Status::Burning)) {
        for (const float side : {-1.F, 1.F}) {
            const Sprite& flame = frame_at(frame.sprites.flames, frame.clock * 2.2F + side / 4 + base.x / 90);
            frame.standing.add(depth, flame, {base + Vec{side * 12 * size, 1}, both(0.26F + 0.1F * size)});
        }
        frame.light(base, 60, rgb(0x240e00));
    }
    if (enemy.is(Status::Shocked)) {
        Loop life = loop("shock", enemy.id.value, frame.clock * 9);  // a mechanism
        const Vec from = body.chest() + life.dice.offset(16 * size, 18 * size);
        frame.shine.polyline(jagged(from, from + life.dice.offset(16, 14), 5, 2, life.dice), 1.4F, rgb(0xc8a8ff),
                             Blend::Add);
    }
    if (enemy.is(Status::Hexed)) frame.floor.ring(body.foot, flat(24 * size), 2, faded(kGraveLight, 0.7F), Blend::Add);
    if (enemy.is(Status::Rooted)) {
        frame.standing.add(depth, frame.sprites["fx/briar"], {body.foot + Vec{0, 4}, {0.5F * size, 0.42F * size}});
    } else if (enemy.is(Status::Slowed)) {
        const float spread = loop("wade", enemy.id.value, frame.clock * 1.4F).share;
        frame.floor.ring(body.foot, flat((14 + 20 * spread) * size), 2, faded(gfx::kWhite, 0.7F * (1 - spread)));
    }
    if (enemy.is(Status::Immune)) {
        frame.shine.draw(frame.sprites["fx/wave"],
                         {body.chest(), both(body.height() / 95), 0,
                          faded(body.figure->color.value_or(kCurseLight), 0.5F + 0.3F * frame.pulse(2)), Blend::Add});
    }
}

void draw_powers(const Frame& frame, const EnemySeen& enemy, const Body& body, const Reaction& reaction) {
    if (enemy.is(Status::Burrowed)) {
        for (int puff = 0; puff < 3; ++puff) {
            Loop life = loop("dig", enemy.id.value * 4 + puff, frame.clock * 1.5F);
            frame.floor.draw(*life.dice.one_of(frame.sprites.smoke),
                             {body.foot + Vec{-reaction.facing * (14 + 26 * life.share), -12 * life.share},
                              both(0.35F + 0.4F * life.share), 0, faded(kDust, 0.6F * life.swell())});
        }
        return;
    }
    if (enemy.barrier > 0) draw_barrier(frame, body, fading(reaction.blocked, 0.2F));
    if (enemy.ward > 0) draw_ward(frame, enemy, body);
    if (enemy.is(Status::Hasted)) draw_speed_lines(frame, enemy, body, reaction.facing, rgb(0xffc860));
    if (const float rage = rage_of(enemy); rage > 0.2F) {
        draw_speed_lines(frame, enemy, body, reaction.facing, faded(kDanger, 1.4F * rage));
        frame.floor.glow(body.foot, flat(44), faded(kDanger, 0.6F * rage));
    }
    if (enemy.loot > 0) {
        const float size = 0.26F + std::min(0.2F, static_cast<float>(enemy.loot) / 250);
        const Vec purse = body.chest() + Vec{-24 * reaction.facing, -10 - 4 * frame.pulse(2.5F)};
        frame.shine.glow(purse, both(70 * size), faded(kHolyLight, 0.4F));
        frame.shine.draw(frame.sprites["icon/gold"], {purse, both(size)});
    }
    if (const std::optional<Color> color = body.figure->color)
        draw_ability(frame, enemy, body, *color, reaction.facing);
}

}  // namespace leyline::arcanum::front
