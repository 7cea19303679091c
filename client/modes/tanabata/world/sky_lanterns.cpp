#include "client/modes/tanabata/world/layers.hpp"

namespace leyline::tanabata::front {

// They rise from the village far below, and pass behind the terrace.
void draw_sky_lanterns(const Frame& frame) {
    constexpr int kLanterns = 46;
    const auto radius = static_cast<float>(radius_of(frame.view.setting));
    const Vec reach = Vec{1.5F, 0.85F} * (radius + 2) * kHexWidth;
    for (int lantern = 0; lantern < kLanterns; ++lantern) {
        const auto number = static_cast<float>(lantern);
        const float nearness = fraction(number * 0.7549F);
        const float risen = fraction(number * 0.5698F + frame.time * (0.006F + 0.008F * nearness));
        const float sway = std::sin(frame.time * 0.5F + number);
        const Vec at{reach.x * (2 * fraction(number * 0.618F) - 1) + 14 * sway, reach.y * (1 - 2 * risen)};
        const Point place = unproject(at);
        const double steps_out =
            std::max(std::abs(place.y) / kHexRowHeight, std::abs(place.x) + std::abs(place.y) / kHexRowHeight / 2);
        const float light =
            gfx::ease(static_cast<float>(steps_out) - radius - 1) * gfx::ease(8 * std::min(risen, 1 - risen));
        const float size = (0.45F + 0.6F * nearness) * frame.legible();
        frame.batch.glow(at, both(28 * size), gfx::faded(kLamplight, 0.5F * light * frame.halo));
        frame.batch.draw(frame.looks["sky_lantern"], {at, both(size), 0, gfx::faded(gfx::kWhite, light)});
    }
}

}  // namespace leyline::tanabata::front
