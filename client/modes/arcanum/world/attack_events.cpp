// Attacks, and what comes of them.
#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/event_bursts.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum::front {
namespace {

class AttackEffect : public EventEffect {
public:
    using EventEffect::EventEffect;

    void start() {
        switch (event_.kind) {
            case pb::EVENT_KIND_ATTACK: return attack();
            case pb::EVENT_KIND_HIT: return hit();
            case pb::EVENT_KIND_JUMP: return jump();
            case pb::EVENT_KIND_LINE: return line();
            case pb::EVENT_KIND_SPLASH: return splash();
            case pb::EVENT_KIND_SHATTER: return shatter();
            case pb::EVENT_KIND_STEAM: return burst(rgb(0xd8e8ff), rgb(0xf0f4ff));
            case pb::EVENT_KIND_HEX_BURST: return burst(kGraveLight, rgb(0x48a058));
            case pb::EVENT_KIND_FREEZE: return glitter(target(), color_of(pb::DAMAGE_TYPE_ICE), 5);
            case pb::EVENT_KIND_EXECUTE: return execute();
            case pb::EVENT_KIND_PULSE: return pulse();
            case pb::EVENT_KIND_HEAL: return heal();
            case pb::EVENT_KIND_NOVA: return nova();
            case pb::EVENT_KIND_LANCE: return lance();
            case pb::EVENT_KIND_SMITE: return smite();
            case pb::EVENT_KIND_CORPSE_BURST: return corpse_burst();
            case pb::EVENT_KIND_TITHE: return tithe();
            default: return;
        }
    }

    void land() {
        if (const auto seat = seat_of_hero(view_, event_.source)) {
            const Figure& hero = sprites_.hero(view_, *seat);
            return impact(hero.effect, target(), hero.color.value_or(color_));
        }
        const Tower* tower = tower_behind(view_, event_.source);
        if (tower == nullptr) return;
        impact_of(sprites_.tower(*tower).look);
        if (tower->silenced()) return;
        for (const pb::Rune* rune : tower->runes) {
            if (rune != nullptr) impact_of(sprites_.rune(*rune).look);
        }
        for (const pb::Synergy* synergy : synergies_of(*view_.catalog, tower->runes)) impact_of(synergy->look());
    }

private:
    [[nodiscard]] const TowerSprites* sprites_of_tower() const {
        const Tower* tower = tower_behind(view_, event_.source);
        return tower != nullptr ? &sprites_.tower(*tower) : nullptr;
    }

    [[nodiscard]] Color color_of_tower(Color usual) const {
        const TowerSprites* tower = sprites_of_tower();
        return tower != nullptr ? gfx::written_color(tower->look.color(), usual) : usual;
    }

    template <typename Look>
    void impact_of(const Look& look) {
        if (look.effect() != pb::IMPACT_UNSPECIFIED)
            impact(look.effect(), target(), gfx::written_color(look.color(), color_));
    }

    void throw_own_shot(Vec to, float loft, float seconds) {
        const TowerSprites* tower = sprites_of_tower();
        if (tower != nullptr && tower->shot != nullptr)
            effects_.add(EffectShape{Kind::Missile, source(), to, loft, gfx::kWhite, seconds, tower->shot});
    }

    void attack() {
        strike();
        if (const auto seat = seat_of_hero(view_, event_.source)) return swing(*seat);
        const Tower* tower = tower_behind(view_, event_.source);
        if (tower == nullptr) return;
        const pb::TowerLook& look = sprites_.tower(*tower).look;
        if (tower->role() == pb::ROLE_CHAIN) stroke(look.stroke(), color_of_tower(color_));
        if (tower->role() != pb::ROLE_SHOT) return land();
        if (look.projectile() == pb::PROJECTILE_SHELL) embers(source(), color_of_tower(color_), 10, 130);
    }

    void swing(Seat seat) {
        if (!view_.catalog->hero(view_.players[seat.value].mastery.hero).kind->melee()) return;
        const Vec half{20 * reactions_[event_.source].facing, 22};
        const Color color = sprites_.hero(view_, seat).color.value_or(color_);
        effects_.add(EffectShape{Kind::Streak, target() - half, target() + half, 12, color, 0.22F});
        land();
    }

    void stroke(pb::Stroke style, Color color) {
        switch (style) {
            case pb::STROKE_BEAM: return;  // its tower holds it from frame to frame
            case pb::STROKE_LANCE: return effects_.add(EffectShape{Kind::Streak, source(), target(), 14, color, 0.2F});
            case pb::STROKE_ARC: return effects_.add(EffectShape{Kind::Bolt, source(), target(), 1.3F, color, 0.2F});
            case pb::STROKE_WAVE:
                return shock_wave(project(event_.from), gfx::length(project(event_.at - event_.from)), color);
            case pb::STROKE_RAYS:
                return effects_.add(EffectShape{.kind = Kind::Pillar, .at = ground_, .size = 170, .color = color});
            case pb::STROKE_SKY_BOLT:
                effects_.add(EffectShape{Kind::Bolt, source(), above(source(), 70), 1.6F, color, 0.15F});
                effects_.add(EffectShape{Kind::Bolt, target() + Vec{34, -270}, target(), 3.6F, color, 0.34F});
                return shock_wave(ground_, 48, color);
            default: return effects_.add(EffectShape{Kind::Bolt, source(), target(), 2.4F, color, 0.26F});
        }
    }

    void nova() {
        const Color color = color_of_tower(color_);
        shock_wave(ground_, reach_, faded(color, 0.8F), 0.6F);
        const Sprite& shard = event_.damage_type == pb::DAMAGE_TYPE_ICE ? sprites_["fx/icicle"] : sprites_.spark;
        for (int number = 0; number < 14; ++number) {
            const Vec way = flat(gfx::direction(static_cast<float>(number) * gfx::kTau / 14));
            effects_.sparks.emit({.sprite = &shard,
                                  .at = above(ground_, 16) + way * 30.F,
                                  .velocity = way * (reach_ * 2),
                                  .life = 0.42F,
                                  .size = 0.8F,
                                  .degrees = degrees_of(way),
                                  .color = color,
                                  .blend = Blend::Normal});
        }
    }

    void lance() {
        const Color color = color_of_tower(color_);
        const Vec foot = above(project(event_.from), 22);
        const Vec tip = above(ground_, 22);
        effects_.add(EffectShape{Kind::Streak, foot, tip, 34, faded(color, 0.7F), 0.45F});
        throw_own_shot(tip, 0, 0.24F);
        for (const float along : {0.4F, 0.6F, 0.8F, 1.F}) glitter(gfx::mix(foot, tip, along), color, 2, 40);
    }

    void smite() {
        constexpr int kMostRays = 12;
        const Color color = color_of_tower(kHolyLight);
        int rays = 0;
        for (const EnemySeen& enemy : view_.enemies) {
            const Point at = view_.pose(enemy, view_.tick).at;
            if (!within(event_.at, at, event_.radius) || enemy.is(Status::Burrowed)) continue;
            const Body body = body_of(sprites_, enemy, at);
            effects_.add(EffectShape{.kind = Kind::Pillar, .at = body.foot, .size = 170, .color = color, .life = 0.5F});
            throw_own_shot(body.chest(), 14, 0.2F);
            if (++rays == kMostRays) return;
        }
    }

    void corpse_burst() {
        reactions_[event_.source].struck = 0;
        const Color color = color_of_tower(kGraveLight);
        throw_own_shot(above(ground_, 10), 30, 0.18F);
        burst(color, gfx::mix(color, gfx::kInk, 0.4F));
        debris(above(ground_, 14), sprites_["fx/bone"], 0.8F, 5);
        impact(pb::IMPACT_SPLATTER, above(ground_, 14), color, 2);
    }

    void tithe() {
        if (const Tower* tower = with_id(view_.towers, event_.source)) {
            const Vec chest = focus_of(sprites_, view_, tower->id, centre(tower->tile));
            effects_.add(EffectShape{Kind::Wisp, above(ground_, 24), chest, 10, kCoinLight, 0.5F});
            rising_icon(above(chest, 30), sprites_["icon/gold"], 0.26F);
        }
    }

    void hit() {
        // Each beat of a weak Burn would bury the numbers that matter.
        constexpr double kLeastNotable = 5;
        if (event_.derived && event_.amount < kLeastNotable) return;
        const Vec at = target();
        const Color color = gfx::mix(color_, gfx::kWhite, 0.55F);
        const float size = event_.derived ? 0.8F : 1;
        const EnemySeen* enemy = with_id(view_.enemies, event_.target);
        if (enemy != nullptr)
            show_amount(body_of(sprites_, *enemy, event_.at).top() + Vec{18, -6}, color, event_.shatters ? 1.6F : size);
        if (event_.derived) return;
        flinch();
        embers(at, faded(color_, 0.7F), 3, 170);
    }

    void jump() {
        if (event_.damage_type == pb::DAMAGE_TYPE_LIGHTNING) {
            effects_.add(EffectShape{Kind::Bolt, source(), target(), 1.9F, color_, 0.26F});
        } else {
            effects_.add(EffectShape{Kind::Wisp, source(), target(), 10, color_, 0.22F});
        }
    }

    void line() {
        effects_.add(EffectShape{Kind::Streak, above(project(event_.from), 24), above(ground_, 24), 20, color_, 0.3F});
    }

    void splash() {
        shock_wave(ground_, reach_, faded(color_, 0.7F), 0.35F);
        if (event_.damage_type == pb::DAMAGE_TYPE_ICE) return glitter(above(ground_, 18), color_, 4);
        embers(above(ground_, 16), color_, 9, reach_ * 2.2F);
    }

    void shatter() {
        const Color ice = color_of(pb::DAMAGE_TYPE_ICE);
        shock_wave(ground_, reach_, ice);
        debris(above(ground_, 26), sprites_["fx/icicle"], 0.65F, 9);
        glitter(above(ground_, 26), gfx::kWhite, 7, 170);
    }

    void burst(Color light, Color cloud) {
        shock_wave(ground_, reach_, light);
        smoke(above(ground_, 14), cloud, 5, reach_ * 1.6F);
        embers(above(ground_, 20), light, 8, reach_ * 2);
    }

    void execute() {
        effects_.add(EffectShape{.kind = Kind::Pillar, .at = ground_, .size = 110, .color = kCurseLight});
        effects_.sparks.emit({.sprite = &sprites_["marker/curse"],
                              .at = target(),
                              .velocity = {0, -60},
                              .life = 0.7F,
                              .size = 0.9F,
                              .growth = 1.7F,
                              .blend = Blend::Normal});
    }

    void pulse() {
        const bool of_a_tower = with_id(view_.towers, event_.source) != nullptr;
        if (of_a_tower) reactions_[event_.source].struck = 0;
        Color color = of_a_tower ? faded(color_of_tower(kHolyLight), 0.3F) : color_of(pb::DAMAGE_TYPE_ICE);
        if (const pb::Spell* spell = of_a_tower ? nullptr : find_id(view_.content().spells(), event_.subject)) {
            const std::string& written = sprites_.spell(*spell).look.color();
            if (!written.empty()) color = faded(gfx::written_color(written), 0.45F);
        }
        effects_.add(EffectShape{.kind = Kind::Wave, .at = ground_, .size = reach_, .color = color, .life = 0.8F});
        if (of_a_tower) land();
    }

    void heal() {
        // A spell heals from its own ground, wherever its hero has gone.
        if (!seat_of_hero(view_, event_.source))
            effects_.add(EffectShape{Kind::Wisp, source(), target(), 12, kHolyLight, 0.45F});
        crosses(target(), kBalm, 3);
    }
};

}  // namespace

void show_attack_event(const EventStage& stage, const Event& event) { AttackEffect{stage, event}.start(); }

void show_landing(const EventStage& stage, const Event& attack) { AttackEffect{stage, attack}.land(); }

}  // namespace leyline::arcanum::front
