#include "client/modes/fishing/world/light.hpp"

#include <array>

namespace leyline::fishing::front {
namespace {

using gfx::rgb;

const std::array<Light, 4> kHourLights{{
    {rgb(0x4c64ac), rgb(0xc49cc4), rgb(0xffd8a4), rgb(0xb890bc), rgb(0xffdcc4), rgb(0xffd8a0), rgb(0xe0d0e8),
     rgb(0xf8dcd4), 0.1F, 1},
    {rgb(0x2f74cc), rgb(0x6cb4ec), rgb(0xd4f0f4), rgb(0xb4d0ec), rgb(0xffffff), rgb(0xfff4cc), rgb(0xffffff),
     rgb(0xffffff), 0, 0.12F},
    {rgb(0x28286c), rgb(0xa04888), rgb(0xffa850), rgb(0x743c7c), rgb(0xff9c74), rgb(0xffa458), rgb(0xd090b8),
     rgb(0xf0b8a0), 0.35F, 0.3F},
    {rgb(0x050820), rgb(0x101c4c), rgb(0x2c4884), rgb(0x16224c), rgb(0x4c64a0), rgb(0x90b4f0), rgb(0x50609c),
     rgb(0x6078b0), 1, 0.45F},
}};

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

Light mix_lights(TimeOfDay from, TimeOfDay to, float blend) {
    const Light& a = kHourLights[static_cast<std::size_t>(from)];
    const Light& b = kHourLights[static_cast<std::size_t>(to)];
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

Light light_at(const Daylight& daylight) {
    constexpr float kHalfFadeSeconds = 8;
    const auto elapsed = static_cast<float>(daylight.elapsed.count());
    const auto left = static_cast<float>(daylight.left.count());
    const float length = std::max(0.01F, elapsed + left);
    const TimeOfDay now = daylight.time_of_day;
    const auto later = [now](int steps) { return static_cast<TimeOfDay>((static_cast<int>(now) + steps) % 4); };

    // Half of each fade lies on either side of the moment at which the rules change.
    const float from_edge = std::min(1.F, std::min(elapsed, left) / std::min(kHalfFadeSeconds, length / 2));
    const bool early = elapsed < left;
    Light light = early ? mix_lights(later(3), now, gfx::ease(0.5F + from_edge / 2))
                        : mix_lights(now, later(1), gfx::ease(0.5F - from_edge / 2));
    light.luminary = luminary_at(now, elapsed / length);
    light.moon = now == TimeOfDay::Night;
    if (light.from == TimeOfDay::Night || light.to == TimeOfDay::Night) light.luminary_strength = gfx::ease(from_edge);
    return light;
}

}  // namespace leyline::fishing::front
