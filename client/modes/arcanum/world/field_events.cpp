// Building, the course of the run, and the map's events and devices.
#include <algorithm>

#include "client/gfx/written_color.hpp"
#include "client/modes/arcanum/world/event_bursts.hpp"
#include "client/modes/arcanum/world/field_shapes.hpp"
#include "client/modes/arcanum/world/layers.hpp"

namespace leyline::arcanum::front {
namespace {

class FieldEffect : public EventEffect {
public:
    using EventEffect::EventEffect;

    void start() {
        switch (event_.kind) {
            case pb::EVENT_KIND_GATE_OPENED: return gate_opened();
            case pb::EVENT_KIND_ESSENCE: return radiance(ground_, kArcaneLight, 260);
            case pb::EVENT_KIND_WAVE_STARTED: return radiance_at(Ground::Spawn, kCurseLight);
            case pb::EVENT_KIND_VICTORY: return radiance_at(Ground::Citadel, kHolyLight);
            case pb::EVENT_KIND_DEFEAT: return defeat();
            case pb::EVENT_KIND_BUILT: return built();
            case pb::EVENT_KIND_UPGRADED: return arise(kHolyLight);
            case pb::EVENT_KIND_INSCRIBED: return inscribed();
            case pb::EVENT_KIND_SOLD:
            case pb::EVENT_KIND_UNDONE: return sold();
            case pb::EVENT_KIND_WALL_FELL: return wall_fell();
            case pb::EVENT_KIND_SPECIALISED: return specialised();
            case pb::EVENT_KIND_RALLIED: return shock_wave(ground_, 60, kGraveLight, 0.6F);
            case pb::EVENT_KIND_TEMPERED: return arise(gfx::kEmber);
            case pb::EVENT_KIND_DEVICE_USED: return device_used();
            case pb::EVENT_KIND_HAZARD_BEGAN: return hazard_began();
            case pb::EVENT_KIND_GROUND_SHIFTED: return ground_shifted();
            default: return;
        }
    }

private:
    void radiance_at(Ground ground, Color color) {
        for (const Tile tile : tiles_of(view_.setting.field, ground)) radiance(project(tile), color, 240);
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
        show_amount(above(ground_, 60), kCoinLight, 1.3F, &sprites_["icon/gold"]);
    }

    void wall_fell() {
        smoke(ground_, kDust, 10, 120);
        debris(above(ground_, 20), sprites_["prop/rock/0"], 0.3F, 8);
        effects_.jolt(0.3F);
    }

    void gate_opened() {
        shock_wave(ground_, 130, faded(kCurseLight, 0.7F), 0.7F);
        radiance(ground_, kCurseLight, 200);
        embers(above(ground_, 20), kCurseLight, 18, 390);
        smoke(ground_, kDeathSmoke, 8, 110);
        effects_.jolt(0.8F);
    }

    void specialised() {
        const Tower* tower = with_id(view_.towers, event_.target);
        const Color color =
            tower != nullptr ? gfx::written_color(sprites_.tower(*tower).look.color(), kHolyLight) : kHolyLight;
        reactions_[event_.target].arose = 0;
        radiance(ground_, color, 300);
        shock_wave(ground_, 130, color, 0.6F);
        smoke(ground_, kDust, 8, 130);
    }

    void device_used() {
        const Vec foot = project(event_.from);
        shock_wave(foot, 90, kHolyLight, 0.5F);
        impact(pb::IMPACT_SPARKS, above(foot, 60), kHolyLight, 2);
        const pb::MapEffect* effect = effect_named(*view_.setting.map, event_.subject);
        if (effect != nullptr && effect->radius() > 0)
            effects_.add(EffectShape{Kind::Wisp, above(foot, 60), above(ground_, 40), 18, kHolyLight, 0.5F});
    }

    void hazard_began() {
        const pb::MapEffect* effect = effect_named(*view_.setting.map, event_.subject);
        if (effect == nullptr) return;
        effects_.jolt(std::clamp(static_cast<float>(effect->look().shake()), 0.F, 1.F));
        if (effect->lasts_seconds() < kBriefestCoverSeconds) {
            effects_.add(PassingCover{cover_of(*effect, event_.at, view_.setting.field.size),
                                      static_cast<float>(kBriefestCoverSeconds)});
        }
    }

    void ground_shifted() {
        const Ground ground = ground_at(view_.setting.field, tile_at(event_.at));
        if (is_ley(ground)) {
            effects_.add(EffectShape{.kind = Kind::Pillar, .at = ground_, .size = 150, .color = kLeyLight, .life = 1});
        } else if (ground != Ground::Open) {
            debris(above(ground_, 24), sprites_["prop/rock/0"], 0.34F, 8);
        }
    }
};

}  // namespace

void show_field_event(const EventStage& stage, const Event& event) { FieldEffect{stage, event}.start(); }

}  // namespace leyline::arcanum::front
