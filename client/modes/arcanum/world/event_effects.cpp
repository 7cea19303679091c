#include "client/modes/arcanum/world/event_effects.hpp"

#include "client/modes/arcanum/world/event_bursts.hpp"

namespace leyline::arcanum::front {

void start_event_effects(const View& view, const SpriteCache& sprites, const client::Settings& settings,
                         Effects& effects, Reactions& reactions) {
    const EventStage stage{view, sprites, settings, effects, reactions};
    for (const Event& event : view.events) {
        for (const auto show : {show_attack_event, show_enemy_event, show_hero_event, show_field_event})
            show(stage, event);
    }
    // A view forgets a shot with the snapshot after the one in which it lands.
    for (const ShotSeen& shot : view.shots) {
        if (view.flown(shot, view.tick) <= 1) continue;
        Event landing = shot.launch;
        landing.at = shot.aim;
        show_landing(stage, landing);
    }
}

}  // namespace leyline::arcanum::front
