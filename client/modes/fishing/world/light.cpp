#include "client/modes/fishing/world/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/looks.hpp"

namespace leyline::fishing::front {
namespace {

Light hour_light(const pb::WaterLook& look, TimeOfDay time) {
    const pb::HourLook& hour =
        *std::array{&look.dawn(), &look.day(), &look.dusk(), &look.night()}[static_cast<std::size_t>(time)];
    const auto darkness = static_cast<float>(hour.darkness());
    // A dye must not light up the night.
    const gfx::Color lit = gfx::mix(gfx::written_color(hour.near()), gfx::written_color(hour.horizon()), darkness);
    const gfx::Color dye = multiplied(gfx::written_color(look.sky_dye(), {.a = 0}), lit);
    return {.zenith = with_dye(gfx::written_color(hour.zenith()), dye),
            .sky = with_dye(gfx::written_color(hour.sky()), dye),
            .horizon = with_dye(gfx::written_color(hour.horizon()), dye),
            .cloud = with_dye(gfx::written_color(hour.cloud()), dye),
            .cloud_tops = with_dye(gfx::written_color(hour.cloud_tops()), dye),
            .sunshine = gfx::written_color(hour.sunshine()),
            .water = gfx::written_color(hour.water()),
            .near = gfx::written_color(hour.near()),
            .darkness = darkness,
            .mist = static_cast<float>(hour.mist())};
}

// The sun rises and sets in the two gaps of the mountains.
gfx::Vec luminary_at(TimeOfDay time, float share) {
    const float arc = std::sqrt(std::max(0.F, std::sin(share * gfx::kTau / 2)));
    switch (time) {
        case TimeOfDay::Dawn: return gfx::mix(gfx::Vec{490, 8}, {520, 90}, share);
        case TimeOfDay::Day: return {std::lerp(520.F, 965.F, share), 90 + 118 * arc};
        case TimeOfDay::Dusk: return gfx::mix(gfx::Vec{965, 90}, {1000, 4}, share);
        case TimeOfDay::Night: break;
    }
    return {std::lerp(930.F, 1050.F, share), 95 + 36 * arc};
}

Light mix_lights(const pb::WaterLook& look, TimeOfDay from, TimeOfDay to, float blend) {
    const Light a = hour_light(look, from);
    const Light b = hour_light(look, to);
    Light light{.darkness = std::lerp(a.darkness, b.darkness, blend),
                .mist = std::lerp(a.mist, b.mist, blend),
                .from = from,
                .to = to,
                .blend = blend};
    for (const auto colour : {&Light::zenith, &Light::sky, &Light::horizon, &Light::cloud, &Light::cloud_tops,
                              &Light::sunshine, &Light::water, &Light::near}) {
        light.*colour = gfx::mix(a.*colour, b.*colour, blend);
    }
    return light;
}

}  // namespace

gfx::Color with_dye(gfx::Color color, gfx::Color dye) {
    return gfx::mix(color, {dye.r, dye.g, dye.b, color.a}, static_cast<float>(dye.a) / 255);
}

gfx::Color multiplied(gfx::Color a, gfx::Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

Light light_at(const pb::WaterLook& look, const Daylight& daylight) {
    constexpr float kHalfFadeSeconds = 8;
    const auto elapsed = static_cast<float>(daylight.elapsed.count());
    const auto left = static_cast<float>(daylight.left.count());
    const float length = std::max(0.01F, elapsed + left);
    const TimeOfDay now = daylight.time_of_day;
    const auto later = [now](int steps) { return static_cast<TimeOfDay>((static_cast<int>(now) + steps) % 4); };

    // Half of each fade lies on either side of the moment at which the rules change.
    const float from_edge = std::min(1.F, std::min(elapsed, left) / std::min(kHalfFadeSeconds, length / 2));
    const bool early = elapsed < left;
    Light light = early ? mix_lights(look, later(3), now, gfx::ease(0.5F + from_edge / 2))
                        : mix_lights(look, now, later(1), gfx::ease(0.5F - from_edge / 2));
    light.luminary = luminary_at(now, elapsed / length);
    light.moon = now == TimeOfDay::Night;
    if (light.from == TimeOfDay::Night || light.to == TimeOfDay::Night) light.luminary_strength = gfx::ease(from_edge);
    return light;
}

}  // namespace leyline::fishing::front
