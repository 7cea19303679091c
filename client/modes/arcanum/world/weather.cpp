#include "client/modes/arcanum/world/layers.hpp"

#include "client/modes/arcanum/world/field_shapes.hpp"

namespace leyline::arcanum::front {
namespace {

Vec sky_middle(MapSize map) { return middle_of(map) + Vec{12, -36}; }

// Somewhere over the map or near it.
Vec anywhere(const Frame& frame, Dice& dice) {
    const MapSize map = frame.view.setting.field.size;
    return sky_middle(map) + dice.offset(1250, 720) * country_scale(map);
}

void draw_mist(const Frame& frame, const Biome& biome, gfx::Batch& air, float clock) {
    constexpr float kParallax = -0.12F;
    const MapSize map = frame.view.setting.field.size;
    const Vec lag = (gfx::centre(air.visible()) - sky_middle(map)) * kParallax;
    for (int bank = 0; bank < 4; ++bank) {
        Loop life = loop("mist", bank, clock / 40);
        const float x =
            sky_middle(map).x + (580 * static_cast<float>(bank) - 900) * country_scale(map) + 300 * (life.share - 0.5F);
        const Vec at{x, coast(map, x) + 170 + life.dice.about(40)};
        air.draw(frame.sprites["fx/mist"],
                 {.at = at + lag, .scale = {2.6F, 1.4F}, .tint = faded(biome.mist, 0.4F * life.swell())});
    }
}

void draw_leaves(const Frame& frame, gfx::Batch& air) {
    const Sprite& leaf = frame.sprites["fx/leaf"];
    for (int number = 0; number < 40; ++number) {
        Loop life = loop("leaf", number, frame.clock / 7);
        const float flutter = std::sin(life.share * 16);
        const Color color = gfx::mix(rgb(0xc8501e), rgb(0xf0c050), life.dice.between(0, 1));
        air.draw(leaf, {.at = anywhere(frame, life.dice) + Vec{240, 170} * life.share + Vec{14 * flutter, 0},
                        .scale = {1.1F, 0.4F + 0.7F * std::abs(flutter)},
                        .degrees = 50 * flutter,
                        .tint = faded(color, 2 * life.swell())});
    }
}

void draw_motes(const Frame& frame, gfx::Batch& air, int count, Vec drift, Color color) {
    for (int number = 0; number < count; ++number) {
        Loop life = loop("mote", number, frame.clock / 5);
        const Vec wander = gfx::direction(life.dice.about(4) + life.share * 7) * 16.F;
        const Vec at = anywhere(frame, life.dice) + drift * life.share + wander;
        const float size = life.dice.between(3, 6);
        air.glow(at, both(size * 2.4F), faded(color, 0.4F * life.swell()));
        air.glow(at, both(size * 0.7F), faded(gfx::mix(color, gfx::kWhite, 0.5F), life.swell()));
    }
}

void draw_snow(const Frame& frame, gfx::Batch& air) {
    for (int number = 0; number < 420; ++number) {
        Loop life = loop("snow", number, frame.clock / 4);
        const float nearness = life.dice.between(0.5F, 1.4F);
        const Vec fall = Vec{-110, 230} * (nearness * (life.share - 0.5F)) + Vec{9 * std::sin(life.share * 9), 0};
        air.glow(anywhere(frame, life.dice) + fall, both(4.6F * nearness), faded(gfx::kWhite, 2 * life.swell()),
                 Blend::Normal);
    }
}

}  // namespace

void draw_weather(const Frame& frame, const Biome& biome, gfx::Batch& air) {
    if (frame.in_full_detail()) draw_mist(frame, biome, air, frame.settings.motion ? frame.clock : 0);
    if (!frame.settings.motion) return;
    switch (biome.weather) {
        case pb::WEATHER_LEAVES:
            draw_leaves(frame, air);
            draw_motes(frame, air, 50, {20, -20}, rgb(0xe8d868));
            break;
        case pb::WEATHER_FIREFLIES: draw_motes(frame, air, 170, {0, -26}, rgb(0xb8f060)); break;
        case pb::WEATHER_SNOW: draw_snow(frame, air); break;
        case pb::WEATHER_EMBERS: draw_motes(frame, air, 130, {70, -190}, rgb(0xff5c9c)); break;
        default: break;
    }
}

}  // namespace leyline::arcanum::front
