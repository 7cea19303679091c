// Heroes, their spells and their summons.
#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/event_bursts.hpp"

namespace leyline::arcanum::front {
namespace {

class HeroEffect : public EventEffect {
public:
    using EventEffect::EventEffect;

    void start() {
        switch (event_.kind) {
            case pb::EVENT_KIND_SPELL: return spell();
            case pb::EVENT_KIND_SUMMONED: return summoned();
            case pb::EVENT_KIND_CRUMBLED: return crumbled();
            case pb::EVENT_KIND_HERO_SLAIN: return hero_slain();
            case pb::EVENT_KIND_HERO_RETURNED: return returned();
            case pb::EVENT_KIND_LEVEL_GAINED: return radiance(ground_, kHolyLight, 170);
            case pb::EVENT_KIND_ACHIEVED: return glitter(target(), kCoinLight, 18, 190);
            default: return;
        }
    }

private:
    void spell() {
        const pb::Spell* cast = find_id(view_.content().spells(), event_.subject);
        if (cast == nullptr) return;
        strike();
        const pb::SpellLook& look = sprites_.spell(*cast).look;
        const auto color = [&](Color usual) { return gfx::written_color(look.color(), usual); };
        switch (look.effect()) {
            case pb::SPELL_EFFECT_RIPPLE: return ripple(color(kHolyLight));
            case pb::SPELL_EFFECT_LEAP: return leap(color(kArcaneLight));
            case pb::SPELL_EFFECT_WISP:
                return effects_.add(EffectShape{Kind::Wisp, source(), above(ground_, 110), 18,
                                                color(color_of(pb::DAMAGE_TYPE_ICE)), 0.3F});
            case pb::SPELL_EFFECT_SLAM: return slam(color(gfx::kWhite));
            case pb::SPELL_EFFECT_DASH: return dash(color(kHolyLight));
            case pb::SPELL_EFFECT_PLANT: return plant(color(kHolyLight));
            case pb::SPELL_EFFECT_RADIANCE:
                radiance(ground_, color(kHolyLight), 300);
                return shock_wave(ground_, reach_, color(kHolyLight), 0.6F);
            case pb::SPELL_EFFECT_SPROUT: return sprout(color(kBalm));
            case pb::SPELL_EFFECT_CALL: return call(color(kLeyLight));
            default: return blast(color(color_of(pb::DAMAGE_TYPE_FIRE)));
        }
    }

    void ripple(Color color) {
        effects_.add(EffectShape{.kind = Kind::Wave, .at = caster_, .size = 900, .color = color, .life = 0.9F});
        radiance(caster_, color, 240);
    }

    void leap(Color color) {
        effects_.add(EffectShape{Kind::Streak, above(caster_, 36), above(ground_, 36), 34, color, 0.4F});
        radiance(caster_, color, 100);
        radiance(ground_, color, 150);
        shock_wave(ground_, std::max(50.F, reach_), color);
    }

    void blast(Color color) {
        effects_.add(EffectShape{Kind::Streak, source(), above(ground_, 14), 40, color, 0.25F});
        explosion(ground_, reach_, color);
        effects_.jolt(0.3F);
    }

    void slam(Color color) {
        shock_wave(ground_, reach_, color, 0.45F);
        shock_wave(ground_, reach_ * 0.6F, color, 0.3F);
        smoke(ground_, kDust, 12, reach_ * 2.2F);
        impact(pb::IMPACT_SPARKS, above(ground_, 30), color, 2);
        effects_.jolt(0.4F);
    }

    void dash(Color color) {
        for (const float height : {14.F, 38.F, 60.F})
            effects_.add(EffectShape{Kind::Streak, above(caster_, height), above(ground_, height), 24, color, 0.45F});
        for (const float along : {0.F, 0.2F, 0.4F, 0.6F, 0.8F}) smoke(gfx::mix(caster_, ground_, along), kDust, 2);
        shock_wave(ground_, std::max(60.F, reach_), color);
        impact(pb::IMPACT_SPARKS, above(ground_, 30), color, 2);
        effects_.jolt(0.3F);
    }

    void plant(Color color) {
        effects_.add(EffectShape{Kind::Streak, above(ground_, 220), ground_, 26, color, 0.25F});
        shock_wave(ground_, reach_, color, 0.6F);
        glitter(above(ground_, 40), color, 12, 170);
        smoke(ground_, kDust, 4, 90);
    }

    void sprout(Color color) {
        effects_.add(EffectShape{Kind::Wisp, source(), ground_, 14, color, 0.25F});
        shock_wave(ground_, std::max(60.F, reach_), color);
        impact(pb::IMPACT_LEAVES, above(ground_, 20), color, 5);
        smoke(ground_, kDust, 5, 110);
    }

    void call(Color color) {
        effects_.add(EffectShape{Kind::Wisp, source(), ground_, 14, color, 0.3F});
        effects_.add(EffectShape{.kind = Kind::Sigil, .at = ground_, .size = 70, .color = color, .life = 1.1F});
        smoke(above(ground_, 14), color, 12, 110);
    }

    void summoned() {
        reactions_[event_.target].arose = 0;
        reactions_[event_.target].summoned = true;
    }

    void crumbled() {
        if (reactions_[event_.target].summoned) return impact(pb::IMPACT_LEAVES, above(ground_, 24), rgb(0xa8c890), 3);
        debris(above(ground_, 22), sprites_["fx/bone"], 0.8F, 5);
        smoke(ground_, kDust, 2);
    }

    void hero_slain() {
        if (const auto seat = seat_of_hero(view_, event_.target)) {
            effects_.add(EffectShape{.kind = Kind::Fall,
                                     .at = ground_,
                                     .to = {reactions_[event_.target].facing, 1},
                                     .color = kLeyLight,
                                     .life = 0.9F,
                                     .sprite = sprites_.hero(view_, *seat).idle.front()});
        }
        radiance(ground_, kLeyLight, 200);
        effects_.jolt(0.5F);
    }

    void returned() {
        reactions_[event_.target].arose = 0;
        radiance(ground_, kLeyLight, 160);
    }

    Vec caster_ = project(event_.from);
};

}  // namespace

void show_hero_event(const EventStage& stage, const Event& event) { HeroEffect{stage, event}.start(); }

}  // namespace leyline::arcanum::front
