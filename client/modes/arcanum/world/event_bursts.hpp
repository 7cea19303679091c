#pragma once

#include "client/modes/arcanum/world/bodies.hpp"
#include "client/modes/arcanum/world/event_effects.hpp"

namespace leyline::arcanum::front {

inline constexpr Color kDeathSmoke = rgb(0x584870);
inline constexpr Color kCoinLight = rgb(0xffd860);
inline constexpr Color kBalm = rgb(0xa0ff90);

// Where events are shown.
struct EventStage {
    const View& view;
    const SpriteCache& sprites;
    const client::Settings& settings;
    Effects& effects;
    Reactions& reactions;
};

// Each passes over the events that are not its own.
void show_attack_event(const EventStage& stage, const Event& event);
void show_enemy_event(const EventStage& stage, const Event& event);
void show_hero_event(const EventStage& stage, const Event& event);
void show_field_event(const EventStage& stage, const Event& event);

// For an attack that has reached its target: what the looks of its tower, runes and synergies, or its hero, add there.
void show_landing(const EventStage& stage, const Event& attack);

// One event, and the bursts that it can be shown with.
class EventEffect {
public:
    EventEffect(const EventStage& stage, const Event& event)
        : view_(stage.view),
          sprites_(stage.sprites),
          settings_(stage.settings),
          effects_(stage.effects),
          reactions_(stage.reactions),
          event_(event) {}

protected:
    using Kind = EffectShape::Kind;

    [[nodiscard]] Vec source() const { return focus_of(sprites_, view_, event_.source, event_.from); }
    [[nodiscard]] Vec target() const { return focus_of(sprites_, view_, event_.target, event_.at); }

    void glitter(Vec at, Color color, int count, float speed = 90);
    void embers(Vec at, Color color, int count, float speed);
    void debris(Vec at, const Sprite& piece, float size, int count, Color tint = {});
    void drops(Vec at, Color color, int count, float speed, Blend blend);
    void smoke(Vec at, Color color, int count, float speed = 55);
    void crosses(Vec at, Color color, int count);
    void shock_wave(Vec at, float reach, Color color, float life = 0.4F);
    void radiance(Vec foot, Color color, float height);
    void explosion(Vec at, float reach, Color fire = color_of(pb::DAMAGE_TYPE_FIRE));
    void impact(pb::Impact effect, Vec at, Color color, int scale = 1);
    void rising_icon(Vec at, const Sprite& icon, float size);
    void show_amount(Vec at, Color color, float size, const Sprite* icon = nullptr);

    // How the source and the target react.
    void strike();
    void flinch();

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

}  // namespace leyline::arcanum::front
