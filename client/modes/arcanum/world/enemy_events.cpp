// What enemies do, and their ends.
#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/event_bursts.hpp"

namespace leyline::arcanum::front {
namespace {

class EnemyEffect : public EventEffect {
public:
    using EventEffect::EventEffect;

    void start() {
        switch (event_.kind) {
            case pb::EVENT_KIND_RAISE: return raise();
            case pb::EVENT_KIND_BLOW: return blow();
            case pb::EVENT_KIND_DEATH: return death();
            case pb::EVENT_KIND_LEAK: return leak();
            case pb::EVENT_KIND_BREATH: return aimed_blow();
            case pb::EVENT_KIND_SEAL: return boss_strike(color_of(pb::DAMAGE_TYPE_ICE), 90);
            case pb::EVENT_KIND_RING: return boss_strike(kCurseLight, reach_);
            case pb::EVENT_KIND_BOSS_PHASE: return new_phase();
            case pb::EVENT_KIND_BLOCKED: return blocked();
            case pb::EVENT_KIND_ABSORBED: return absorbed();
            case pb::EVENT_KIND_ADAPTED: return adapted();
            case pb::EVENT_KIND_LEAP: return leap();
            case pb::EVENT_KIND_BURROWED:
            case pb::EVENT_KIND_SURFACED: return broke_ground();
            case pb::EVENT_KIND_REVEALED: return revealed();
            case pb::EVENT_KIND_MEND: return mend();
            case pb::EVENT_KIND_HASTE: return haste();
            case pb::EVENT_KIND_DETONATED: return detonated();
            case pb::EVENT_KIND_LEY_DRAINED: return drained();
            case pb::EVENT_KIND_SILENCED: return silenced();
            case pb::EVENT_KIND_STOLEN: return stolen();
            case pb::EVENT_KIND_LOOT_DROPPED: return loot_dropped();
            case pb::EVENT_KIND_BROOD: return brood();
            default: return;
        }
    }

private:
    // Null if it has gone.
    [[nodiscard]] const Figure* figure_of(EntityId id) const {
        const EnemySeen* enemy = with_id(view_.enemies, id);
        return enemy != nullptr ? &sprites_.enemy(*enemy->traits.kind, enemy->traits.phase) : nullptr;
    }

    [[nodiscard]] Color color_of_enemy(EntityId id, Color usual) const {
        const Figure* figure = figure_of(id);
        return figure != nullptr ? figure->color.value_or(usual) : usual;
    }

    void raise() {
        const Color color = event_.subject.empty() ? kGraveLight : kCurseLight;
        reactions_[event_.source].struck = 0;
        reactions_[event_.target].arose = 0;
        effects_.add(EffectShape{Kind::Wisp, source(), ground_, 14, color, 0.35F});
        effects_.add(EffectShape{.kind = Kind::Sigil, .at = ground_, .size = 36, .color = color, .life = 0.9F});
        embers(above(ground_, 10), color, 7, 60);
    }

    void blow() {
        strike();
        flinch();
        embers(target(), rgb(0xffc080), 3, 120);
        const EnemySeen* enemy = with_id(view_.enemies, event_.source);
        if (enemy != nullptr && enemy->traits.kind->boss()) effects_.jolt(0.55F);
    }

    void death() {
        const pb::EnemyKind* kind = find_id(view_.content().enemies(), event_.subject);
        if (kind == nullptr) return;
        const Body body =
            body_of(sprites_, event_.target, {.kind = kind, .phase = kind->later_phases_size()}, event_.at);
        effects_.add(EffectShape{.kind = Kind::Fall,
                                 .at = body.base(),
                                 .to = {body.scale * reactions_[event_.target].facing, body.scale},
                                 .color = kDeathSmoke,
                                 .life = kind->boss() ? 1.3F : 0.38F,
                                 .sprite = body.figure->walk.front()});
        smoke(body.chest(), kDeathSmoke, kind->boss() ? 14 : 3, body.height());
        impact(body.figure->effect, body.chest(), body.figure->color.value_or(kDust), body.height() > 50 ? 2 : 1);
        show_amount(body.top(), kCoinLight, 0.95F, &sprites_["icon/gold"]);
        if (!kind->boss()) return;
        explosion(body.foot, 150, body.figure->color.value_or(color_of(pb::DAMAGE_TYPE_FIRE)));
        effects_.jolt(1);
    }

    void leak() {
        reactions_[kCitadelReaction].hit = 0;
        shock_wave(ground_, 120, kDanger, 0.6F);
        show_amount(above(ground_, 70), rgb(0xff7060), 1.7F, &sprites_["icon/heart"]);
        effects_.jolt(std::min(1.F, 0.35F + static_cast<float>(event_.amount) / 15));
    }

    void breath() {
        strike();
        const Vec jaws = source() + Vec{86 * reactions_[event_.source].facing, -6};
        for (int tongue = 0; tongue < 16; ++tongue) {
            const Vec way = ground_ - jaws + Vec{effects_.sparks.between(-40, 40), effects_.sparks.between(-20, 20)};
            const float seconds = effects_.sparks.between(0.2F, 0.5F);
            effects_.sparks.emit({.sprite = &frame_at(sprites_.flames, tongue / 7.0),
                                  .at = jaws,
                                  .velocity = way / seconds,
                                  .life = seconds,
                                  .size = 0.3F,
                                  .growth = 3.2F,
                                  .degrees = degrees_of(way) - 90,
                                  .color = faded(gfx::kWhite, 0.7F),
                                  .blend = Blend::Normal});
        }
        explosion(ground_, reach_);
        effects_.jolt(0.8F);
    }

    void boss_strike(Color color, float reach) {
        reactions_[event_.source].struck = 0;
        shock_wave(ground_, reach, faded(color, 0.7F), 0.7F);
        radiance(ground_, color, 200);
        embers(above(ground_, 20), color, 18, reach * 3);
        effects_.jolt(0.8F);
    }

    // A boss strikes with what it is made of: slime, its own weight, or else fire.
    void aimed_blow() {
        const Figure* figure = figure_of(event_.source);
        const pb::Impact stuff = figure != nullptr ? figure->effect : pb::IMPACT_UNSPECIFIED;
        if (stuff != pb::IMPACT_SPLATTER && stuff != pb::IMPACT_DUST) return breath();
        strike();
        const Color color = color_of_enemy(event_.source, kDust);
        shock_wave(ground_, reach_, color, 0.6F);
        effects_.jolt(0.8F);
        if (stuff == pb::IMPACT_DUST) {
            effects_.add(
                EffectShape{.kind = Kind::Stain, .at = ground_, .size = reach_, .color = rgb(0x1c1014), .life = 4});
            debris(above(ground_, 10), sprites_["prop/rock/0"], 0.4F, 14);
            return smoke(above(ground_, 10), kDust, 14, reach_ * 2);
        }
        const Vec jaws = source() + Vec{60 * reactions_[event_.source].facing, -50};
        effects_.add(EffectShape{Kind::Streak, jaws, above(ground_, 10), 38, color, 0.35F});
        effects_.add(PassingCover{{pb::COVER_FUMES, color, region_around(event_.at, event_.radius)}, 2});
        impact(stuff, above(ground_, 16), color, 5);
    }

    void new_phase() {
        const Color color = color_of_enemy(event_.target, kCurseLight);
        boss_strike(color, 260);
        if (const Figure* figure = figure_of(event_.target)) impact(figure->effect, above(target(), 40), color, 5);
    }

    void blocked() {
        reactions_[event_.target].blocked = 0;
        if (event_.amount > 0) return drops(target(), kBarrierLight, 3, 170, Blend::Add);
        debris(target(), sprites_["fx/icicle"], 0.5F, 8, kBarrierLight);
        shock_wave(ground_, 46, kBarrierLight);
    }

    void absorbed() { crosses(target(), gfx::mix(color_, gfx::kWhite, 0.3F), 1); }

    void adapted() {
        shock_wave(ground_, 56, color_);
        glitter(target(), color_, 7);
    }

    void leap() {
        const Color color = color_of_enemy(event_.target, kDanger);
        const Vec from = above(project(event_.from), 20);
        reactions_[event_.target].arose = 0;
        effects_.add(EffectShape{Kind::Wisp, from, above(ground_, 20), 15, color, 0.25F});
        smoke(from, gfx::mix(color, gfx::kInk, 0.5F), 3);
        embers(above(ground_, 16), color, 6, 110);
    }

    void broke_ground() {
        reactions_[event_.target].arose = 0;
        const Color earth = color_of_enemy(event_.target, kDust);
        smoke(ground_, earth, 5, 90);
        debris(above(ground_, 8), sprites_["prop/rock/0"], 0.2F, 6, earth);
    }

    void revealed() {
        smoke(target(), color_of_enemy(event_.target, kDeathSmoke), 4);
        shock_wave(ground_, 48, kHolyLight);
    }

    // It is seen to act, and its reach is seen to spread from it.
    Color spread_aura(Color usual) {
        const Color color = color_of_enemy(event_.source, usual);
        reactions_[event_.source].struck = 0;
        effects_.add(
            EffectShape{.kind = Kind::Wave, .at = ground_, .size = reach_, .color = faded(color, 0.6F), .life = 0.7F});
        return color;
    }

    void mend() {
        constexpr int kMostShown = 10;
        const Color color = spread_aura(kBalm);
        int shown = 0;
        for (const EnemySeen& enemy : view_.enemies) {
            const Point at = view_.pose(enemy, view_.tick).at;
            const bool mended = enemy.id != event_.source && !enemy.traits.kind->boss() && !enemy.is(Status::Cursed) &&
                                enemy.health < enemy.traits.max_health && within(event_.at, at, event_.radius);
            if (!mended) continue;
            const Vec chest = body_of(sprites_, enemy, at).chest();
            effects_.add(EffectShape{Kind::Wisp, source(), chest, 9, color, 0.35F});
            crosses(chest, color, 2);
            if (++shown == kMostShown) return;
        }
    }

    void haste() { embers(source(), spread_aura(kCoinLight), 4, 120); }

    void detonated() {
        if (with_id(view_.towers, event_.target) != nullptr) reactions_[event_.target].wrecked = true;
        effects_.add(
            EffectShape{Kind::Streak, above(project(event_.from), 24), above(ground_, 24), 22, gfx::kEmber, 0.2F});
        explosion(ground_, 76);
        debris(above(ground_, 24), sprites_["prop/rock/0"], 0.3F, 7);
        effects_.jolt(0.42F);
    }

    void drained() {
        reactions_[event_.source].struck = 0;
        effects_.add(EffectShape{Kind::Wisp, above(ground_, 30), source(), 15, kLeyLight, 0.6F});
        effects_.add(EffectShape{Kind::Bolt, above(ground_, 20), source(), 1.2F,
                                 color_of_enemy(event_.source, kArcaneLight), 0.5F});
    }

    void silenced() {
        const Color color = color_of_enemy(event_.source, gfx::kWhite);
        effects_.add(EffectShape{Kind::Wisp, source(), above(ground_, 50), 13, color, 0.45F});
        glitter(above(ground_, 50), color, 6, 60);
    }

    void stolen() {
        reactions_[event_.source].struck = 0;
        effects_.add(EffectShape{Kind::Wisp, above(ground_, 40), source(), 11, kCoinLight, 0.35F});
        debris(above(ground_, 40), sprites_["icon/gold"], 0.2F, 2);
        show_amount(above(ground_, 80), rgb(0xff7060), 1.1F, &sprites_["icon/gold"]);
    }

    void loot_dropped() {
        debris(above(ground_, 24), sprites_["icon/gold"], 0.28F, 9);
        show_amount(above(ground_, 76), kCoinLight, 1.35F, &sprites_["icon/gold"]);
    }

    void brood() {
        reactions_[event_.source].struck = 0;
        reactions_[event_.target].arose = 0;
        const Figure* figure = figure_of(event_.target);
        if (figure != nullptr && figure->effect == pb::IMPACT_SPLATTER)
            return impact(figure->effect, target(), figure->color.value_or(kDust));
        smoke(ground_, color_of_enemy(event_.source, kDust), 2);
    }
};

}  // namespace

void show_enemy_event(const EventStage& stage, const Event& event) { EnemyEffect{stage, event}.start(); }

}  // namespace leyline::arcanum::front
