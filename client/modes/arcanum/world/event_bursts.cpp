#include "client/modes/arcanum/world/event_bursts.hpp"

#include <cmath>

namespace leyline::arcanum::front {

void EventEffect::glitter(Vec at, Color color, int count, float speed) {
    effects_.sparks.burst(
        {.sprite = &sprites_.spark, .at = at, .drag = 3, .life = 0.5F, .size = 0.7F, .growth = 0.2F, .color = color},
        count, speed);
}

void EventEffect::embers(Vec at, Color color, int count, float speed) {
    effects_.sparks.burst({.at = at,
                           .gravity = {0, -50},
                           .drag = 3,
                           .life = 0.55F,
                           .size = 5.5F,
                           .growth = 0.3F,
                           .color = gfx::mix(color, gfx::kWhite, 0.45F),
                           .end_color = color},
                          count, speed);
}

void EventEffect::debris(Vec at, const Sprite& piece, float size, int count, Color tint) {
    effects_.sparks.burst({.sprite = &piece,
                           .at = at,
                           .velocity = {0, -110},
                           .gravity = {0, 520},
                           .life = 0.5F,
                           .size = size,
                           .spin = 420,
                           .color = tint,
                           .blend = Blend::Normal},
                          count, 150);
}

void EventEffect::smoke(Vec at, Color color, int count, float speed) {
    effects_.dust.burst({.sprite = sprites_.smoke[event_.target.value % sprites_.smoke.size()],
                         .at = at,
                         .gravity = {0, -45},
                         .drag = 2.5F,
                         .life = 0.7F,
                         .size = 0.55F,
                         .growth = 2.1F,
                         .spin = 40,
                         .color = faded(color, 0.7F),
                         .blend = Blend::Normal},
                        count, speed);
}

void EventEffect::shock_wave(Vec at, float reach, Color color, float life) {
    effects_.add(EffectShape{.kind = Kind::Wave, .at = at, .size = reach, .color = color, .life = life});
    effects_.add(EffectShape{.kind = Kind::Flash, .at = at, .size = reach * 1.7F, .color = color, .life = life});
}

void EventEffect::radiance(Vec foot, Color color, float height) {
    effects_.add(EffectShape{.kind = Kind::Pillar, .at = foot, .size = height, .color = color, .life = 0.7F});
    effects_.add(EffectShape{.kind = Kind::Sigil, .at = foot, .size = height * 0.4F, .color = color, .life = 0.8F});
    effects_.add(EffectShape{.kind = Kind::Flash, .at = foot, .size = height, .color = color, .life = 0.6F});
    glitter(above(foot, height / 4), color, static_cast<int>(height / 14), height);
}

void EventEffect::explosion(Vec at, float reach, Color fire) {
    shock_wave(at, reach, fire, 0.55F);
    effects_.add(EffectShape{.kind = Kind::Stain, .at = at, .size = reach * 1.2F, .color = rgb(0x1c1014), .life = 4});
    effects_.dust.emit({.at = above(at, 20), .life = 0.3F, .size = reach * 0.6F, .growth = 1.7F, .color = fire});
    for (int tongue = 0; tongue < 16; ++tongue) {
        const Vec out = flat(gfx::direction(effects_.dust.between(0, gfx::kTau)) * effects_.dust.between(0.2F, 1));
        effects_.dust.emit({.sprite = &frame_at(sprites_.flames, tongue / 7.0),
                            .at = at + out * (reach * 0.4F),
                            .velocity = out * (reach * 2.2F),
                            .drag = 4,
                            .life = effects_.dust.between(0.5F, 0.9F),
                            .size = 1.2F,
                            .growth = 0.3F,
                            .blend = Blend::Normal});
    }
    embers(above(at, 16), fire, 24, reach * 4);
    smoke(above(at, 16), rgb(0x483838), 6, reach);
}

void EventEffect::show_amount(Vec at, Color color, float size, const Sprite* icon) {
    if (!settings_.numbers || event_.amount < 0.5) return;
    effects_.add(FloatingNumber{
        .at = at, .amount = event_.amount, .color = color, .size = size, .icon = icon, .subject = event_.target});
}

void EventEffect::strike() {
    Reaction& reaction = reactions_[event_.source];
    reaction.struck = 0;
    reaction.streak = reaction.aim == event_.target ? reaction.streak + 1 : 0;
    reaction.aim = event_.target;
    if (const float across = project(event_.at - event_.from).x; across != 0)
        reaction.facing = std::copysign(1.F, across);
}

// A crowd under fire would be nothing but white, so each figure rests between flashes.
void EventEffect::flinch() {
    constexpr float kRest = 0.35F;
    Reaction& reaction = reactions_[event_.target];
    reaction.hit = 0;
    if (reaction.flashed > kRest) reaction.flashed = 0;
}

void EventEffect::drops(Vec at, Color color, int count, float speed, Blend blend) {
    effects_.sparks.burst({.at = at,
                           .velocity = {0, -90},
                           .gravity = {0, 560},
                           .life = 0.5F,
                           .size = blend == Blend::Add ? 4 : 7.F,
                           .growth = 0.5F,
                           .color = color,
                           .blend = blend},
                          count, speed);
}

void EventEffect::crosses(Vec at, Color color, int count) {
    effects_.sparks.burst({.sprite = &sprites_["fx/cross"],
                           .at = at,
                           .velocity = {0, -34},
                           .life = 0.9F,
                           .size = 0.8F,
                           .color = color,
                           .fade_in = 0.5F},
                          count, 24);
}

void EventEffect::impact(pb::Impact effect, Vec at, Color color, int scale) {
    switch (effect) {
        case pb::IMPACT_EMBERS: return embers(at, color, 8 * scale, 140);
        case pb::IMPACT_GLITTER: return glitter(at, color, 5 * scale);
        case pb::IMPACT_SMOKE: return smoke(at, color, 3 * scale);
        case pb::IMPACT_RING: return shock_wave(ground_, 54, color);
        case pb::IMPACT_EXPLOSION: return explosion(ground_, 40, color);
        case pb::IMPACT_SPARKS: return drops(at, gfx::mix(color, gfx::kWhite, 0.4F), 9 * scale, 210, Blend::Add);
        case pb::IMPACT_FROST: return debris(at, sprites_.snowflake, 0.6F, 4 * scale, rgb(0xd8f4ff));
        case pb::IMPACT_LEAVES: return debris(at, sprites_["fx/leaf"], 1, 4 * scale, color);
        case pb::IMPACT_DUST: return smoke(above(ground_, 8), kDust, 4 * scale, 110);
        case pb::IMPACT_SPLATTER:
            effects_.add(EffectShape{.kind = Kind::Stain,
                                     .at = ground_,
                                     .size = 22 * static_cast<float>(scale),
                                     .color = gfx::mix(color, gfx::kInk, 0.35F),
                                     .life = 2});
            return drops(at, color, 6 * scale, 150, Blend::Normal);
        default: return;
    }
}

void EventEffect::rising_icon(Vec at, const Sprite& icon, float size) {
    effects_.sparks.emit({.sprite = &icon,
                          .at = at,
                          .velocity = {0, -44},
                          .life = 1,
                          .size = size,
                          .growth = 1.3F,
                          .blend = Blend::Normal});
}

}  // namespace leyline::arcanum::front
