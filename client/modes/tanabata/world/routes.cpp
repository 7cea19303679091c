#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/overlays.hpp"

namespace leyline::tanabata::front {
namespace {

constexpr gfx::Color kFirefly = gfx::rgb(0xd4ff58);

// A maze is walked over and over, so the colour warms from Entry to Exit to tell the passes apart.
gfx::Color route_color(float share) { return gfx::mix(kFirefly, gfx::rgb(0xffa838), share); }

void trace(const Frame& frame, const Route& route, float width, const std::function<gfx::Color(float)>& color_at) {
    const std::vector<Hex>& hexes = route.hexes;
    std::size_t start = 0;
    for (std::size_t end = 1; end < hexes.size(); ++end) {
        if (end + 1 < hexes.size() && hexes[end + 1] - hexes[end] == hexes[end] - hexes[end - 1]) continue;
        frame.batch.beam(std::array{project(hexes[start]), project(hexes[end])}, width * frame.legible(),
                         color_at(static_cast<float>(start) / static_cast<float>(hexes.size())), gfx::Blend::Normal);
        start = end;
    }
}

// Calls draw(number, share of the way, place, heading) for things that drift along the route, `gap` steps apart.
template <typename Draw>
void drift(const Frame& frame, const Route& route, float gap, Draw draw) {
    constexpr float kStepsASecond = 1.3F;
    const float gaps = frame.time * kStepsASecond / gap;
    const auto steps = static_cast<float>(route.steps());
    for (int index = 0; (static_cast<float>(index) + fraction(gaps)) * gap < steps; ++index) {
        const float along = (static_cast<float>(index) + fraction(gaps)) * gap;
        const auto progress = static_cast<defence::Progress>(along * defence::kStep);
        draw(static_cast<float>(index) - std::floor(gaps), along / steps, project(route.path.point(progress)),
             project(route.path.heading(progress)));
    }
}

void draw_arrows(const Frame& frame, const Route& route, float gap, gfx::Color color) {
    const gfx::Sprite& chevron = frame.looks["fx/chevron"];
    drift(frame, route, gap, [&](float /*number*/, float /*share*/, Vec at, Vec heading) {
        frame.batch.draw(chevron, {at, both(frame.legible()), degrees_of(heading), color});
    });
}

void draw_fireflies(const Frame& frame, const Route& route, float strength) {
    trace(frame, route, 11, [&](float share) { return gfx::faded(route_color(share), 0.32F * strength); });
    draw_arrows(frame, route, 6, gfx::faded(kFirefly, 0.7F * strength));
    const gfx::Sprite& firefly = frame.looks["fx/firefly"];
    drift(frame, route, 1.1F, [&](float number, float share, Vec at, Vec /*heading*/) {
        const Vec wander = gfx::direction(number * 2.4F + frame.time * 1.7F) * 6.F;
        const float light = 0.45F + 0.55F * throb(number * 0.37F + frame.time * 0.6F);
        frame.batch.draw(firefly, {at + wander, both((0.6F + 0.7F * light) * frame.legible()), 0,
                                   gfx::faded(route_color(share), light * strength)});
        frame.batch.draw(firefly, {.at = at + wander,
                                   .scale = both(0.7F * frame.legible()),
                                   .tint = gfx::faded(gfx::kWhite, light * light * strength)});
    });
}

// From one gate to the next, shifted so that legs which share a lane lie side by side.
void draw_leg(const Frame& frame, std::span<const Hex> hexes, std::size_t number) {
    constexpr std::array kLegColors{0xd4ff58U, 0x40e8c8U, 0xffffffU, 0xc890ffU, 0xff80c0U, 0xff6850U, 0xffb030U};
    const gfx::Color color = gfx::rgb(kLegColors[number % kLegColors.size()]);
    const Vec shift = Vec{2.2F, 3.2F} * (static_cast<float>(number % kLegColors.size()) - 3);
    const float beat = fraction(frame.time * 0.6F);
    for (std::size_t step = 1; step < hexes.size(); ++step) {
        const Vec from = project(hexes[step - 1]) + shift;
        const Vec to = project(hexes[step]) + shift;
        frame.batch.line(from, to, 3 * frame.legible(), color);
        if (step % 4 == number % 4) {
            frame.batch.draw(frame.looks["fx/chevron"],
                             {gfx::mix(from, to, beat), both(1.2F * frame.legible()), degrees_of(to - from), color});
        }
    }
}

}  // namespace

void draw_routes(const Frame& frame) {
    const Guides& guides = frame.guides;
    const Route* preview = guides.sketching && guides.blueprint != nullptr ? &guides.blueprint->route : guides.route;
    const bool diverted = preview != nullptr && preview->hexes != frame.view.ground_route.hexes;
    const float strength = frame.view.standing.phase == pb::PHASE_WAVE ? 0.75F : 1;
    draw_fireflies(frame, frame.view.ground_route, diverted ? 0.3F : strength);
    if (diverted) {
        trace(frame, *preview, 8, [](float /*share*/) { return gfx::faded(gfx::kWhite, 0.8F); });
        draw_arrows(frame, *preview, 3, gfx::kWhite);
    }
}

void draw_route_diagram(const Frame& frame) {
    const Route& route = frame.guides.route != nullptr ? *frame.guides.route : frame.view.ground_route;
    for (const Tower& tower : frame.view.towers) draw_flat_tower(frame, tower);
    const std::span<const Hex> hexes = route.hexes;
    std::size_t start = 0;
    for (std::size_t leg = 0; leg <= route.stops.size() && start < hexes.size(); ++leg) {
        const std::size_t end = leg < route.stops.size() ? route.stops[leg] : hexes.size() - 1;
        if (end < start || end >= hexes.size()) return;
        draw_leg(frame, hexes.subspan(start, end - start + 1), leg);
        start = end;
    }
}

// It lies over the towers, as flyers do.
void draw_air_route(const Frame& frame) {
    const Route& route = frame.view.setting.air_route;
    const float strength = frame.view.standing.phase == pb::PHASE_WAVE ? 0.45F : 0.95F;
    const float size = frame.legible();
    drift(frame, route, 0.9F, [&](float /*number*/, float /*share*/, Vec at, Vec heading) {
        const gfx::Sprite& chevron = frame.looks["fx/chevron"];
        const float degrees = degrees_of(heading);
        frame.batch.glow(at, both(17 * size), gfx::faded(gfx::rgb(0x082060), strength), gfx::Blend::Normal);
        frame.batch.draw(chevron, {at, both(1.6F * size), degrees, gfx::faded(gfx::rgb(0x70d8ff), strength)});
    });
}

}  // namespace leyline::tanabata::front
