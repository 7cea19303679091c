#include <fmt/format.h>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/layers.hpp"
#include "client/modes/fishing/world/looks.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kWaveStep = 16;

// Calls draw(left, right) for each short stretch of the water's near edge.
template <typename Draw>
void along_the_edge(const Frame& frame, Draw draw) {
    const auto edge = [&](int step) {
        const float x = static_cast<float>(step) * kWaveStep;
        return gfx::Vec{x, frame.surface.at(x)};
    };
    for (int step = -1; edge(step).x < frame.projection.width() + 8; ++step) draw(edge(step), edge(step + 1));
}

// From the edge down, fading to nothing.
void draw_veil(const Frame& frame, float depth, gfx::Color colour, gfx::Blend blend) {
    along_the_edge(frame, [&](gfx::Vec left, gfx::Vec right) {
        const gfx::Color clear = gfx::faded(colour, 0);
        frame.world().quad(nullptr,
                           {{{.at = left, .tint = colour},
                             {.at = right, .tint = colour},
                             {.at = right + gfx::Vec{0, depth}, .tint = clear},
                             {.at = left + gfx::Vec{0, depth}, .tint = clear}}},
                           blend);
    });
}

void draw_water(const Frame& frame) {
    const float wavy_share = 0.04F + std::min(frame.surface.swell, Surface::kGreatestSwell) / 410;
    const gfx::Sprite depths = frame.scenery.backdrop("depths");
    const float start = frame.projection.backdrop(0);
    const float span = frame.projection.backdrop(depths.box.width) - start;
    const auto point = [&](float x, float y, float v) {
        return gfx::MeshPoint{{x, y}, {std::clamp((x - start) / span, 0.F, 1.F), v}, frame.light.water};
    };
    const float level = kWaterline + depths.box.height * wavy_share;
    along_the_edge(frame, [&](gfx::Vec left, gfx::Vec right) {
        frame.world().quad(&depths, {point(left.x, left.y, 0.003F), point(right.x, right.y, 0.003F),
                                     point(right.x, level + 1, wavy_share), point(left.x, level + 1, wavy_share)});
    });
    frame.draw_backdrop(depths.part({0, wavy_share, 1, 1 - wavy_share}), kWaterline, frame.light.water);
}

// It darkens with the depth, as the painting under it does.
void draw_dye(const Frame& frame) {
    const gfx::Color dye = multiplied(frame.scenery.dye(), frame.light.water);
    if (dye.a == 0) return;
    const float under_waves = kWaterline + 6 + frame.surface.swell;
    along_the_edge(frame, [&](gfx::Vec left, gfx::Vec right) {
        frame.world().quad(nullptr, {{{.at = left, .tint = dye},
                                      {.at = right, .tint = dye},
                                      {.at = {right.x, under_waves}, .tint = dye},
                                      {.at = {left.x, under_waves}, .tint = dye}}});
    });
    frame.world().gradient({-8, under_waves, frame.projection.width() + 16, kLakeHeight - under_waves + 8}, dye,
                           multiplied(dye, gfx::rgb(0x383840)));
}

void draw_shafts(const Frame& frame) {
    const Light& light = frame.light;
    const float source = frame.projection.backdrop(light.luminary.x);
    const float strength = frame.scenery.has(pb::WaterLook::EXTRA_SUNBEAMS) && !light.moon ? 0.32F : 0.2F;
    for (int shaft = 0; shaft < 9; ++shaft) {
        const float aside = (static_cast<float>(shaft) - 4.5F + scatter(shaft, 30)) * (light.moon ? 50 : 125);
        const float pulse =
            0.55F + 0.45F * std::sin(frame.time * (0.3F + 0.5F * scatter(shaft, 31)) + 9 * scatter(shaft, 32));
        frame.world().draw(frame.sheet["shaft"],
                           {.at = {source + aside + 14 * std::sin(frame.time * 0.23F + aside), kWaterline + 3},
                            .scale = {0.6F + scatter(shaft, 33), 0.7F + 0.35F * scatter(shaft, 34)},
                            .degrees = -aside / 34,
                            .tint = gfx::faded(light.sunshine, strength * pulse * light.luminary_strength),
                            .blend = gfx::Blend::Add});
    }
}

// Far off and faint, so that nobody takes them for a bite.
void draw_shoals(const Frame& frame) {
    const float span = frame.projection.width() + 500;
    const gfx::Color tint = gfx::faded(multiplied(gfx::rgb(0x0c3c5c), frame.light.water), 0.4F);
    const gfx::Sprite& sprite = *fish_look(frame.sheet, frame.content, frame.scenery.look().shoal()).picture.sprite;
    for (int shoal = 0; shoal < 3; ++shoal) {
        const float heading = shoal % 2 == 0 ? 1 : -1;
        const auto row = static_cast<float>(shoal);
        const gfx::Vec middle{wrapped(span * (0.3F + 0.27F * row) + heading * frame.time * (13 + 5 * row), span) - 250,
                              kWaterline + 150 + 36 * row};
        for (int fish = shoal * 20; fish < shoal * 20 + 13; ++fish) {
            const float phase = frame.time * 0.8F + 9 * scatter(fish, 35);
            const float size = 0.04F + 0.025F * scatter(fish, 36);
            const gfx::Vec offset{170 * scatter(fish, 37) + 9 * std::sin(phase),
                                  52 * scatter(fish, 38) + 4 * std::cos(1.3F * phase)};
            frame.world().draw(sprite, {.at = middle + offset,
                                        .scale = {heading * size, size},
                                        .degrees = 7 * std::sin(6 * phase),
                                        .tint = tint});
        }
    }
}

void draw_weed(const Frame& frame, int number, gfx::Vec root, float size, gfx::Color shade) {
    if (!frame.scenery.shows(pb::WaterLook::PART_WEED)) return;
    const float phase = frame.time * 0.9F + 9 * scatter(number, 39);
    const float flow = 26 * frame.current + 40 * static_cast<float>(frame.scenery.look().flow());
    const gfx::Pose pose{
        .at = root, .scale = {number % 2 == 0 ? size : -size, size}, .tint = multiplied(shade, frame.light.water)};
    draw_bent(
        frame.world(), frame.scenery.prop(fmt::format("weed/{}", number % 3)), pose, Slices::Flat, [&](float down) {
            const float up = 1 - down;
            return gfx::Vec{up * (flow * up * std::copysign(1.F, pose.scale.x) + 11 * std::sin(phase - 4 * up)), 0};
        });
}

void draw_motes_and_bubbles(const Frame& frame) {
    const float width = frame.projection.width();
    const gfx::Color mote = gfx::mix(gfx::rgb(0xc8f8e8), gfx::rgb(0x58e8f8), frame.light.darkness);
    const float drift = 14 * frame.current + 90 * static_cast<float>(frame.scenery.look().flow());
    for (int speck = 0; speck < 70; ++speck) {
        const float phase = frame.time * 0.5F + 40 * scatter(speck, 40);
        const gfx::Vec at{wrapped(width * scatter(speck, 41) + frame.time * drift, width),
                          kWaterline + 24 + 350 * scatter(speck, 42) + 9 * std::sin(phase)};
        const float radius = 2 + 3 * scatter(speck, 43);
        frame.world().glow(
            at, {radius, radius},
            gfx::faded(mote, (0.3F + 0.45F * frame.light.darkness) * (0.6F + 0.4F * std::sin(2.3F * phase))));
    }
    for (int bubble = 0; bubble < 20 && frame.scenery.shows(pb::WaterLook::PART_BUBBLES); ++bubble) {
        const float risen = wrapped(frame.time * (0.07F + 0.05F * scatter(bubble, 44)) + scatter(bubble, 45), 1);
        const float size = (0.25F + 0.45F * scatter(bubble, 46)) * (0.7F + 0.6F * risen);
        const float vent = frame.projection.backdrop(std::array{130.F, 520.F, 850.F, 1130.F}[bubble % 4]);
        frame.world().draw(
            frame.sheet["bubble"],
            {.at = {vent + 7 * std::sin(risen * 19 + 9 * scatter(bubble, 47)) + 60 * risen * frame.current,
                    std::lerp(620.F, kWaterline + 6, risen)},
             .scale = {size, size},
             .tint = gfx::faded(mote, std::min({0.55F, 5 * risen, 8 * (1 - risen)}))});
    }
}

void draw_ruin_glow(const Frame& frame) {
    const float pulse = 0.8F + 0.2F * std::sin(frame.time * 1.1F);
    const float magic = pulse * (0.25F + 0.75F * frame.light.darkness);
    frame.draw_backdrop(frame.sheet["depths/glow"], kWaterline, gfx::faded(gfx::kWhite, magic));
    const gfx::Vec ruin{frame.projection.backdrop(850), kWaterline + 270};
    frame.stage.lights().glow(ruin, {330, 220}, gfx::faded(gfx::rgb(0x60c8d0), pulse * frame.light.darkness));
}

}  // namespace

void draw_depths(const Frame& frame) {
    const Scenery& scenery = frame.scenery;
    draw_water(frame);
    if (scenery.shows(pb::WaterLook::PART_SHOALS)) draw_shoals(frame);
    draw_dye(frame);
    // The ruin is part of the stock painting.
    if (scenery.shows(pb::WaterLook::PART_GLOW) && scenery.own("depths") == nullptr) draw_ruin_glow(frame);

    int number = 0;
    for (const auto& [x, y, size] : {std::tuple{70.F, 640.F, 0.95F},
                                     {205.F, 664.F, 0.7F},
                                     {340.F, 682.F, 0.5F},
                                     {612.F, 692.F, 0.55F},
                                     {1010.F, 690.F, 0.6F},
                                     {1115.F, 676.F, 0.85F},
                                     {1330.F, 660.F, 0.9F},
                                     {1500.F, 650.F, 1.F}}) {
        draw_weed(frame, number++, {frame.projection.backdrop(x), y - 26}, size, gfx::rgb(0xb8e0e0));
    }
    draw_depth_extras(frame);
    if (const auto murk = static_cast<float>(scenery.look().murk()); murk > 0) {
        const gfx::Color silt =
            multiplied(multiplied(gfx::written_color(scenery.look().surface()), frame.light.water), gfx::rgb(0x707070));
        frame.world().gradient({-8, kWaterline + 40, frame.projection.width() + 16, kLakeHeight - kWaterline - 32},
                               gfx::faded(silt, 0), gfx::faded(silt, 0.6F * murk));
    }
    draw_shafts(frame);
    draw_motes_and_bubbles(frame);
}

void draw_foreground(const Frame& frame) {
    const Light& light = frame.light;
    const gfx::Color shallows = frame.scenery.dyed(gfx::written_color(frame.scenery.look().shallows()));
    draw_veil(frame, 54, gfx::faded(multiplied(shallows, light.water), 0.62F), gfx::Blend::Normal);
    draw_veil(frame, 22, gfx::faded(light.horizon, 0.3F), gfx::Blend::Add);
    std::vector<gfx::Vec> edge;
    along_the_edge(frame, [&](gfx::Vec left, gfx::Vec /*right*/) { edge.push_back(left); });
    edge.emplace_back(edge.back() + gfx::Vec{kWaveStep, 0});
    frame.world().polyline(edge, 1.6F, gfx::faded(gfx::mix(light.horizon, gfx::kWhite, 0.4F), 0.75F));

    draw_weed(frame, 10, {14, kLakeHeight + 24}, 1.45F, gfx::rgb(0x30586c));
    draw_weed(frame, 11, {frame.projection.width() - 12, kLakeHeight + 30}, 1.3F, gfx::rgb(0x30586c));
}

}  // namespace leyline::fishing::front
