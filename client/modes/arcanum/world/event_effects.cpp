#include "client/modes/arcanum/world/event_effects.hpp"

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/bodies.hpp"
#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum::front {
namespace {

using Kind = EffectShape::Kind;

constexpr Color kDust = rgb(0xc8b498);
constexpr Color kDeathSmoke = rgb(0x584870);
constexpr Color kArcaneLight = rgb(0xb080ff);

// Shows one event.
class EventEffect {
public:
    EventEffect(const View& view, const SpriteCache& sprites, const client::Settings& settings, Effects& effects,
                Reactions& reactions, const Event& event)
        : view_(view),
          sprites_(sprites),
          settings_(settings),
          effects_(effects),
          reactions_(reactions),
          event_(event) {}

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
            case pb::EVENT_KIND_RAISE: return raise();
            case pb::EVENT_KIND_BLOW: return blow();
            case pb::EVENT_KIND_DEATH: return death();
            case pb::EVENT_KIND_LEAK: return leak();
            case pb::EVENT_KIND_SPELL: return spell();
            case pb::EVENT_KIND_BREATH: return breath();
            case pb::EVENT_KIND_SEAL: return boss_strike(color_of(pb::DAMAGE_TYPE_ICE), 90);
            case pb::EVENT_KIND_RING: return boss_strike(kCurseLight, reach_);
            case pb::EVENT_KIND_BOSS_PHASE: return boss_strike(kCurseLight, 260);
            case pb::EVENT_KIND_GATE_OPENED: return gate_opened();
            case pb::EVENT_KIND_ESSENCE: return radiance(ground_, kArcaneLight, 260);
            case pb::EVENT_KIND_WAVE_STARTED: return radiance_at(Ground::Spawn, kCurseLight);
            case pb::EVENT_KIND_VICTORY: return radiance_at(Ground::Citadel, kHolyLight);
            case pb::EVENT_KIND_DEFEAT: return defeat();
            case pb::EVENT_KIND_BUILT: return built();
            case pb::EVENT_KIND_UPGRADED: return arise(kHolyLight);
            case pb::EVENT_KIND_INSCRIBED: return inscribed();
            case pb::EVENT_KIND_SOLD: return sold();
            case pb::EVENT_KIND_WALL_FELL: return wall_fell();
            case pb::EVENT_KIND_CRUMBLED: return crumbled();
            case pb::EVENT_KIND_HERO_SLAIN: return hero_slain();
            case pb::EVENT_KIND_HERO_RETURNED: return arise(kLeyLight);
            case pb::EVENT_KIND_LEVEL_GAINED: return radiance(ground_, kHolyLight, 170);
            default: return;  // the rest is for the HUD
        }
    }

    // For an attack that has reached its target: what the looks of its tower, runes and synergies add there.
    void land() {
        const Tower* tower = striking_tower();
        if (tower == nullptr) return;
        impact(sprites_.tower(*tower->kind).look);
        for (const pb::Rune* rune : tower->runes) {
            if (rune != nullptr) impact(sprites_.rune(*rune).look);
        }
        for (const pb::Synergy* synergy : synergies_of(*view_.catalog, tower->runes)) impact(synergy->look());
    }

private:
    [[nodiscard]] const Tower* striking_tower() const {
        const SkeletonSeen* skeleton = with_id(view_.skeletons, event_.source);
        return with_id(view_.towers, skeleton != nullptr ? skeleton->totem : event_.source);
    }

    [[nodiscard]] Color color_of_tower(Color usual) const {
        const Tower* tower = striking_tower();
        return tower != nullptr ? gfx::written_color(sprites_.tower(*tower->kind).look.color(), usual) : usual;
    }

    template <typename Look>
    void impact(const Look& look) {
        const Color color = gfx::written_color(look.color(), color_);
        switch (look.effect()) {
            case pb::IMPACT_EMBERS: return embers(target(), color, 8, 140);
            case pb::IMPACT_GLITTER: return glitter(target(), color, 5);
            case pb::IMPACT_SMOKE: return smoke(target(), color, 3);
            case pb::IMPACT_RING: return shock_wave(ground_, 54, color);
            case pb::IMPACT_EXPLOSION: return explosion(ground_, 40, color);
            default: return;
        }
    }

    [[nodiscard]] Vec source() const { return focus_of(sprites_, view_, event_.source, event_.from); }
    [[nodiscard]] Vec target() const { return focus_of(sprites_, view_, event_.target, event_.at); }

    void glitter(Vec at, Color color, int count, float speed = 90) {
        effects_.sparks.burst({.sprite = &sprites_.spark,
                               .at = at,
                               .drag = 3,
                               .life = 0.5F,
                               .size = 0.7F,
                               .growth = 0.2F,
                               .color = color},
                              count, speed);
    }

    void embers(Vec at, Color color, int count, float speed) {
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

    void debris(Vec at, const Sprite& piece, float size, int count) {
        effects_.sparks.burst({.sprite = &piece,
                               .at = at,
                               .velocity = {0, -110},
                               .gravity = {0, 520},
                               .life = 0.5F,
                               .size = size,
                               .spin = 420,
                               .blend = Blend::Normal},
                              count, 150);
    }

    void smoke(Vec at, Color color, int count, float speed = 55) {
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

    void shock_wave(Vec at, float reach, Color color, float life = 0.4F) {
        effects_.add(EffectShape{.kind = Kind::Wave, .at = at, .size = reach, .color = color, .life = life});
        effects_.add(EffectShape{.kind = Kind::Flash, .at = at, .size = reach * 1.7F, .color = color, .life = life});
    }

    void radiance(Vec foot, Color color, float height) {
        effects_.add(EffectShape{.kind = Kind::Pillar, .at = foot, .size = height, .color = color, .life = 0.7F});
        effects_.add(EffectShape{.kind = Kind::Sigil, .at = foot, .size = height * 0.4F, .color = color, .life = 0.8F});
        effects_.add(EffectShape{.kind = Kind::Flash, .at = foot, .size = height, .color = color, .life = 0.6F});
        glitter(above(foot, height / 4), color, static_cast<int>(height / 14), height);
    }

    void radiance_at(Ground ground, Color color) {
        for (const Tile tile : tiles_of(view_.setting.field, ground)) radiance(project(tile), color, 240);
    }

    void explosion(Vec at, float reach, Color fire = color_of(pb::DAMAGE_TYPE_FIRE)) {
        shock_wave(at, reach, fire, 0.55F);
        effects_.add(
            EffectShape{.kind = Kind::Stain, .at = at, .size = reach * 1.2F, .color = rgb(0x1c1014), .life = 4});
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

    void show_amount(Vec at, Color color, float size, const Sprite* icon = nullptr) {
        if (!settings_.numbers || event_.amount < 0.5) return;
        effects_.add(FloatingNumber{
            .at = at, .amount = event_.amount, .color = color, .size = size, .icon = icon, .subject = event_.target});
    }

    void strike() {
        Reaction& reaction = reactions_[event_.source];
        reaction.struck = 0;
        if (const float across = project(event_.at - event_.from).x; across != 0)
            reaction.facing = std::copysign(1.F, across);
    }

    // A crowd under fire would be nothing but white, so each figure rests between flashes.
    void flinch() {
        constexpr float kRest = 0.35F;
        Reaction& reaction = reactions_[event_.target];
        reaction.hit = 0;
        if (reaction.flashed > kRest) reaction.flashed = 0;
    }

    void attack() {
        strike();
        const Tower* tower = striking_tower();
        if (tower == nullptr || tower->kind->role() == pb::ROLE_SHOT) return;
        if (tower->kind->role() == pb::ROLE_CHAIN) {
            effects_.add(EffectShape{Kind::Bolt, source(), target(), 2.4F, color_of_tower(color_), 0.26F});
        }
        land();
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
            show_amount(body_of(sprites_, enemy->id, enemy->traits, event_.at).top() + Vec{18, -6}, color,
                        event_.shatters ? 1.6F : size);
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
        const Color color = of_a_tower ? faded(color_of_tower(kHolyLight), 0.3F) : color_of(pb::DAMAGE_TYPE_ICE);
        effects_.add(EffectShape{.kind = Kind::Wave, .at = ground_, .size = reach_, .color = color, .life = 0.8F});
        land();
    }

    void heal() {
        constexpr Color kBalm = rgb(0xa0ff90);
        effects_.add(EffectShape{Kind::Wisp, source(), target(), 12, kHolyLight, 0.45F});
        effects_.sparks.burst({.sprite = &sprites_["fx/cross"],
                               .at = target(),
                               .velocity = {0, -34},
                               .life = 0.9F,
                               .size = 0.8F,
                               .color = kBalm,
                               .fade_in = 0.5F},
                              3, 24);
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
        show_amount(body.top(), rgb(0xffd860), 0.95F, &sprites_["icon/gold"]);
        if (!kind->boss()) return;
        explosion(body.foot, 150);
        effects_.jolt(1);
    }

    void leak() {
        reactions_[kCitadelReaction].hit = 0;
        shock_wave(ground_, 120, kDanger, 0.6F);
        show_amount(above(ground_, 70), rgb(0xff7060), 1.7F, &sprites_["icon/heart"]);
        effects_.jolt(std::min(1.F, 0.35F + static_cast<float>(event_.amount) / 15));
    }

    void spell() {
        const pb::Spell* cast = find_id(view_.content().spells(), event_.subject);
        if (cast == nullptr) return;
        strike();
        const Vec caster = project(event_.from);
        const pb::SpellLook look = appearance_of(*cast).look;
        if (look.effect() == pb::SPELL_EFFECT_RIPPLE) {
            const Color color = gfx::written_color(look.color(), kHolyLight);
            effects_.add(EffectShape{.kind = Kind::Wave, .at = caster, .size = 900, .color = color, .life = 0.9F});
            radiance(caster, color, 240);
        } else if (look.effect() == pb::SPELL_EFFECT_LEAP) {
            const Color color = gfx::written_color(look.color(), kArcaneLight);
            effects_.add(EffectShape{Kind::Streak, above(caster, 36), above(ground_, 36), 34, color, 0.4F});
            radiance(caster, color, 100);
            radiance(ground_, color, 150);
            shock_wave(ground_, std::max(50.F, reach_), color);
        } else if (look.effect() == pb::SPELL_EFFECT_WISP) {
            const Color color = gfx::written_color(look.color(), color_of(pb::DAMAGE_TYPE_ICE));
            effects_.add(EffectShape{Kind::Wisp, source(), above(ground_, 110), 18, color, 0.3F});
        } else {
            const Color color = gfx::written_color(look.color(), color_of(pb::DAMAGE_TYPE_FIRE));
            effects_.add(EffectShape{Kind::Streak, source(), above(ground_, 14), 40, color, 0.25F});
            explosion(ground_, reach_, color);
            effects_.jolt(0.3F);
        }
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

    void gate_opened() {
        boss_strike(kCurseLight, 130);
        smoke(ground_, kDeathSmoke, 8, 110);
    }

    void defeat() {
        for (const Tile tile : tiles_of(view_.setting.field, Ground::Citadel)) explosion(project(tile), 200);
        effects_.jolt(1);
    }

    void built() {
        reactions_[event_.target].arose = 0;
        smoke(ground_, kDust, 8, 120);
        shock_wave(ground_, 66, faded(kHolyLight, 0.6F));
    }

    void arise(Color color) {
        reactions_[event_.target].arose = 0;
        radiance(ground_, color, 160);
    }

    void inscribed() {
        radiance(ground_, kLeyLight, 150);
        const pb::Rune* rune = find_id(view_.content().runes(), event_.subject);
        if (rune == nullptr) return;
        effects_.sparks.emit({.sprite = sprites_.rune(*rune).glyph,
                              .at = above(ground_, 110),
                              .velocity = {0, 130},
                              .life = 0.8F,
                              .size = 3.4F,
                              .growth = 0.35F,
                              .fade_in = 0.15F,
                              .blend = Blend::Normal});
    }

    void sold() {
        smoke(above(ground_, 20), kDust, 10, 100);
        debris(above(ground_, 30), sprites_["icon/gold"], 0.28F, 7);
        show_amount(above(ground_, 60), rgb(0xffd860), 1.3F, &sprites_["icon/gold"]);
    }

    void wall_fell() {
        smoke(ground_, kDust, 10, 120);
        debris(above(ground_, 20), sprites_["prop/rock/0"], 0.3F, 8);
        effects_.jolt(0.3F);
    }

    void crumbled() {
        debris(above(ground_, 22), sprites_["fx/bone"], 0.8F, 5);
        smoke(ground_, kDust, 2);
    }

    void hero_slain() {
        const auto player =
            std::ranges::find(view_.players, event_.target, [](const PlayerSeen& each) { return each.hero.id; });
        const Seat seat{static_cast<decltype(Seat::value)>(player - view_.players.begin())};
        effects_.add(EffectShape{.kind = Kind::Fall,
                                 .at = ground_,
                                 .to = {reactions_[event_.target].facing, 1},
                                 .color = kLeyLight,
                                 .life = 0.9F,
                                 .sprite = sprites_.archmage(seat).idle.front()});
        radiance(ground_, kLeyLight, 200);
        effects_.jolt(0.5F);
    }

    const View& view_;
    const SpriteCache& sprites_;
    const client::Settings& settings_;
    Effects& effects_;
    Reactions& reactions_;
    const Event& event_;
    Vec ground_ = project(event_.at);
    float reach_ = reach_of(event_.radius);
    Color color_ = color_of(event_.damage_type);
};

}  // namespace

void start_event_effects(const View& view, const SpriteCache& sprites, const client::Settings& settings,
                         Effects& effects, Reactions& reactions) {
    for (const Event& event : view.events) EventEffect{view, sprites, settings, effects, reactions, event}.start();
    // A view forgets a shot with the snapshot after the one in which it lands.
    for (const ShotSeen& shot : view.shots) {
        if (view.flown(shot, view.tick) <= 1) continue;
        Event landing = shot.launch;
        landing.at = shot.aim;
        EventEffect{view, sprites, settings, effects, reactions, landing}.land();
    }
}

}  // namespace leyline::arcanum::front
