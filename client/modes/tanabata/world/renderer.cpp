#include "client/modes/tanabata/world/renderer.hpp"

#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/overlays.hpp"

namespace leyline::tanabata::front {

void Renderer::show_events(const View& view, const std::string& miss) {
    for (const EventSeen& event : view.events) {
        effects_.show(view, event, miss);
        if (event.kind == pb::EVENT_KIND_ACHIEVED || event.kind == pb::EVENT_KIND_ENDLESS_BEGAN) fireworks_.launch(3);
    }
    const int cleared = view.standing.waves_cleared;
    if (cleared > waves_cleared_.value_or(cleared)) fireworks_.launch(view.score.leaked == 0 ? 6 : 2);
    waves_cleared_ = cleared;
    won_ = view.standing.phase == pb::PHASE_WON;
}

void Renderer::update(float seconds) {
    if (settings_.motion) time_ += seconds;
    if (won_ && fireworks_.idle()) fireworks_.launch(1);
    effects_.update(seconds);
    fireworks_.update(seconds);
}

void Renderer::draw(gfx::Batch& screen, const View& view, FractionalTicks tick, const Camera& camera,
                    const Guides& guides) {
    ground_.draw(screen, looks_, view, camera);
    const sf::Transform canvas = screen.transform();
    screen.set_transform(canvas * camera.transform());
    const Frame frame{screen,         *typesetter_,
                      looks_,         view,
                      guides,         effects_.reactions(),
                      tick,           time_,
                      camera.scale(), settings_.bloom ? 1 : 0.4F};
    if (settings_.motion) draw_sky_lights(frame);
    effects_.draw_marks(frame);
    draw_fires(frame);
    draw_ore(frame);
    draw_routes(frame);
    draw_guides(frame);
    draw_links(frame);
    draw_auras(frame);
    draw_pieces(frame);
    draw_pulses(frame);
    draw_attacks(frame);
    draw_boss(frame);
    draw_storms(frame);
    if (settings_.motion) draw_weather(frame);
    if (guides.air_route) draw_air_route(frame);
    draw_gauges(frame);
    draw_diagram(frame);
    effects_.draw(frame);
    screen.set_transform(canvas);
    if (settings_.motion) fireworks_.draw(screen);
}

}  // namespace leyline::tanabata::front
