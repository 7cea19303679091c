#include "client/modes/tanabata/world/layers.hpp"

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

}  // namespace

void draw_routes(const Frame& frame) {
    const Route* preview = frame.guides.route;
    const bool diverted = preview != nullptr && preview->hexes != frame.view.ground_route.hexes;
    const float strength = frame.view.standing.phase == pb::PHASE_WAVE ? 0.75F : 1;
    draw_fireflies(frame, frame.view.ground_route, diverted ? 0.3F : strength);
    if (diverted) {
        trace(frame, *preview, 8, [](float /*share*/) { return gfx::faded(gfx::kWhite, 0.8F); });
        draw_arrows(frame, *preview, 3, gfx::kWhite);
    }
    if (frame.guides.air_route)
        draw_arrows(frame, frame.view.setting.air_route, 1, gfx::faded(kSkyBlue, 0.8F * strength));
}

}  // namespace leyline::tanabata::front
