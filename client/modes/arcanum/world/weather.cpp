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

// Seeds and chaff, or cinders, on a dry wind.
void draw_chaff(const Frame& frame, const Biome& biome, gfx::Batch& air) {
    draw_motes(frame, air, 90, {330, -70}, biome.mist);
    for (int number = 0; number < 26; ++number) {
        Loop life = loop("chaff", number, frame.clock / 5);
        const float flutter = std::sin(life.share * 13);
        air.draw(frame.sprites["fx/leaf"], {.at = anywhere(frame, life.dice) + Vec{480 * life.share, 12 * flutter},
                                            .scale = {1, 0.35F},
                                            .degrees = 70 * flutter,
                                            .tint = faded(biome.grass.light, 1.5F * life.swell())});
    }
}

// Each drop falls for most of its life, and then is a ring on the ground.
void draw_drops(const Frame& frame, gfx::Batch& air, int count, float rate, Vec fall, Color color) {
    constexpr float kFalling = 0.65F;
    for (int number = 0; number < count; ++number) {
        Loop life = loop("drop", number, frame.clock * rate);
        const Vec lands = anywhere(frame, life.dice);
        if (life.share < kFalling) {
            const Vec at = lands - fall * (1 - life.share / kFalling);
            air.line(at - fall * 0.11F, at, 1.5F, faded(color, 0.45F * std::min(1.F, 6 * life.share)));
        } else if (number % 3 == 0) {
            const float spread = (life.share - kFalling) / (1 - kFalling);
            air.ring(lands, flat(3 + 10 * spread), 1.2F, faded(color, 0.45F * (1 - spread)));
        }
    }
}

void draw_gulls(const Frame& frame, gfx::Batch& air) {
    for (int number = 0; number < 9; ++number) {
        Loop life = loop("gull", number, frame.clock / 16);
        const float way = life.dice.chance(0.5) ? 1 : -1;
        const Vec at = anywhere(frame, life.dice) + Vec{way * 700 * (life.share - 0.5F), 40 * std::sin(life.share * 7)};
        const float lift = 9 * frame.pulse(1.5F, at.y / 90) - 2;
        const std::array wings{at + Vec{-17, 2 - lift}, at + Vec{-8, -2 - lift * 0.7F}, at,
                               at + Vec{8, -2 - lift * 0.7F}, at + Vec{17, 2 - lift}};
        const float opacity = std::min(1.F, 4 * life.swell());
        air.glow(at + Vec{40, 130}, flat(16), faded(gfx::kInk, 0.25F * opacity), Blend::Normal);
        air.polyline(wings, 3, faded(gfx::kWhite, opacity));
        air.disc(at + Vec{way, 1}, {5, 2.6F}, faded(gfx::kWhite, opacity));
    }
}

// Waves break along the foot of the cliff.
void draw_spray(const Frame& frame, gfx::Batch& air) {
    const MapSize map = frame.view.setting.field.size;
    for (int number = 0; number < 34; ++number) {
        Loop life = loop("spray", number, frame.clock / 2.6F);
        const float x = anywhere(frame, life.dice).x;
        air.draw(*life.dice.one_of(frame.sprites.smoke),
                 {.at = {x, coast(map, x) + kCliffHeight + 8 - 30 * life.swell()},
                  .scale = both(0.6F + life.share),
                  .tint = faded(gfx::kWhite, 0.6F * life.swell() * (1 - life.share))});
    }
}

}  // namespace

void draw_blown_sand(const Frame& frame, Color color, float strength, gfx::Batch& air) {
    const float clock = frame.settings.motion ? frame.clock : 0;
    const Color pale = gfx::mix(color, gfx::kWhite, 0.45F);
    for (int number = 0; number < std::lround(330 * strength); ++number) {
        Loop life = loop("sand", number, clock * 0.8F);
        const Vec at = anywhere(frame, life.dice) + Vec{760, 70} * (life.share - 0.5F);
        air.glow(at, {life.dice.between(30, 90), 2.2F}, faded(pale, 0.7F * life.swell()), Blend::Normal);
    }
    if (!frame.in_full_detail()) return;
    for (int number = 0; number < std::lround(12 * strength); ++number) {
        Loop life = loop("gust", number, clock / 3.5F);
        air.draw(frame.sprites["fx/mist"], {.at = anywhere(frame, life.dice) + Vec{900, 80} * (life.share - 0.5F),
                                            .scale = {2.6F, 1.1F},
                                            .tint = faded(pale, 0.7F * life.swell())});
    }
}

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
        case pb::WEATHER_DUST: draw_chaff(frame, biome, air); break;
        case pb::WEATHER_RAIN: draw_drops(frame, air, 330, 1.2F, {-60, 280}, rgb(0xc8e0e8)); break;
        case pb::WEATHER_MOTES:
            draw_motes(frame, air, 120, {-14, -50}, gfx::mix(biome.mist, kLeyLight, 0.5F));
            draw_drops(frame, air, 24, 0.7F, {0, 260}, rgb(0xb0e0ff));
            break;
        case pb::WEATHER_SPRAY:
            draw_spray(frame, air);
            draw_gulls(frame, air);
            break;
        case pb::WEATHER_SAND: draw_blown_sand(frame, biome.mist, 0.14F, air); break;
        default: break;
    }
}

}  // namespace leyline::arcanum::front
