#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>

#include "client/modes/fishing/world/layers.hpp"

namespace leyline::fishing::front {
namespace {

using Extra = pb::WaterLook::Extra;
using ExtraDrawing = std::pair<Extra, void (*)(const Frame&)>;

float clear_night(const Frame& frame) {
    return frame.light.darkness * frame.light.darkness * (1 - 0.8F * frame.clouds);
}
float by_day(const Frame& frame) { return gfx::ease(1 - 2 * frame.light.darkness); }

// One of many things that cross the picture again and again.
float drifting_x(const Frame& frame, int number, int trait, float speed) {
    const float span = frame.projection.width() + 200;
    return wrapped(span * scatter(number, trait) + frame.time * speed, span) - 100;
}

float surface_speed(const Frame& frame) {
    return 3 * frame.wind + 130 * static_cast<float>(frame.scenery.look().flow());
}

void draw_wings(const Frame& frame, gfx::Vec at, float size, float flap, gfx::Color colour) {
    for (const float side : {-1.F, 1.F}) {
        frame.world().draw(frame.sheet["wing"],
                           {.at = at, .scale = {size * side, size}, .degrees = side * flap, .tint = colour});
    }
}

void draw_aurora(const Frame& frame) {
    const gfx::Sprite* curtain = frame.scenery.of_extra(pb::WaterLook::EXTRA_AURORA, "water", "aurora");
    const float strength = clear_night(frame) * (0.95F + 0.2F * std::sin(frame.time * 0.4F));
    if (curtain == nullptr || strength < 0.02F) return;
    frame.draw_backdrop(*curtain, kHorizon + 5 * std::sin(frame.time * 0.3F), gfx::faded(gfx::kWhite, strength));
}

void draw_milky_way(const Frame& frame) {
    const float strength = clear_night(frame);
    for (int star = 0; star < 150 && strength > 0.05F; ++star) {
        const float along = scatter(star, 70);
        const gfx::Vec at{frame.projection.backdrop(330 + 520 * along),
                          190 - 200 * along + 46 * (scatter(star, 71) - scatter(star, 72))};
        if (star < 14) frame.world().glow(at, {95, 44}, gfx::faded(gfx::rgb(0x8878d8), 0.14F * strength));
        frame.world().disc(at, gfx::both(0.5F + 0.6F * scatter(star, 73)), gfx::faded(gfx::kWhite, 0.8F * strength));
    }
}

void draw_rainbow(const Frame& frame) {
    const float strength = 0.16F * by_day(frame) * (1 - 0.6F * frame.clouds);
    float radius = 250;
    for (const std::uint32_t band : {0xff5050, 0xffb040, 0xf8f060, 0x60e070, 0x5090ff, 0xa060f0}) {
        frame.world().ring({frame.projection.backdrop(980), kHorizon + 70}, gfx::both(radius), 7,
                           gfx::faded(gfx::rgb(band), strength));
        radius -= 5;
    }
}

void draw_gulls(const Frame& frame) {
    for (int gull = 0; gull < 6; ++gull) {
        const float turn = frame.time * (0.16F + 0.1F * scatter(gull, 74)) + 9 * scatter(gull, 75);
        const gfx::Vec at{frame.projection.width() * (0.35F + 0.55F * scatter(gull, 76)) + 130 * std::sin(turn),
                          70 + 90 * scatter(gull, 77) + 22 * std::cos(2 * turn)};
        draw_wings(frame, at, 0.9F + 0.5F * scatter(gull, 78), 20 * std::sin(frame.time * 4 + 9 * turn),
                   gfx::faded(frame.light.near, by_day(frame)));
    }
}

void draw_eagle(const Frame& frame) {
    const float turn = frame.time * 0.25F;
    draw_wings(frame, {frame.projection.backdrop(760) + 150 * std::sin(turn), 74 + 24 * std::cos(turn)}, 2,
               5 * std::sin(frame.time), gfx::faded(gfx::rgb(0x382418), by_day(frame)));
}

void draw_dragonflies(const Frame& frame) {
    for (int fly = 0; fly < 4; ++fly) {
        const float hops = frame.time * 0.5F + 7 * scatter(fly, 79);
        const float hop = std::floor(hops) + gfx::ease(4 * wrapped(hops, 1));
        const gfx::Vec at{frame.projection.width() * (0.35F + 0.17F * static_cast<float>(fly)) + 70 * std::sin(hop * 2),
                          250 + 24 * std::sin(hop * 3.3F)};
        const gfx::Color colour = gfx::faded(gfx::rgb(fly % 2 == 0 ? 0x38c8f8 : 0xf85838), by_day(frame));
        frame.world().line(at - gfx::Vec{11, -1}, at + gfx::Vec{3, 0}, 2, colour);
        draw_wings(frame, at, 0.6F, -30 + 20 * std::sin(frame.time * 50),
                   gfx::faded(gfx::kWhite, 0.7F * by_day(frame)));
    }
}

void draw_leaves(const Frame& frame) {
    for (int leaf = 0; leaf < 24; ++leaf) {
        const float nearness = scatter(leaf, 80);
        const gfx::Color colour = gfx::mix(gfx::rgb(0x88a838), gfx::rgb(0xd89030), scatter(leaf, 81));
        frame.world().disc({drifting_x(frame, leaf, 82, surface_speed(frame) * (0.4F + nearness)), 252 + 52 * nearness},
                           gfx::Vec{5, 1.5F} * (0.6F + nearness), multiplied(colour, frame.light.near));
    }
}

void draw_foam(const Frame& frame) {
    for (int streak = 0; streak < 46; ++streak) {
        const float nearness = scatter(streak, 83);
        const gfx::Vec at{drifting_x(frame, streak, 84, surface_speed(frame) * (0.4F + nearness)),
                          244 + 62 * nearness + 1.5F * std::sin(frame.time * 5 + 9 * nearness)};
        frame.world().disc(at, gfx::Vec{8 + 26 * scatter(streak, 85), 1.2F} * (0.5F + nearness),
                           gfx::faded(frame.light.near, 0.5F));
    }
}

void draw_ice(const Frame& frame) {
    constexpr int kPieces = 14;
    for (int piece = 0; piece < kPieces; ++piece) {
        const float nearness = static_cast<float>(piece) / kPieces;
        const gfx::Vec at{drifting_x(frame, piece, 86, surface_speed(frame) * (0.1F + 0.3F * nearness)),
                          246 + 50 * nearness + std::sin(frame.time + 9 * nearness)};
        const gfx::Vec radii = gfx::Vec{10 + 14 * scatter(piece, 87), 2.6F} * (0.5F + nearness);
        frame.world().disc(at + gfx::Vec{0, 2}, radii, multiplied(gfx::rgb(0x88c0e0), frame.light.near));
        frame.world().disc(at, radii, multiplied(gfx::rgb(0xf4fcff), frame.light.near));
    }
}

void draw_hanging_moss(const Frame& frame) {
    for (int strand = 0; strand < 60; ++strand) {
        const float inward = scatter(strand, 88) * scatter(strand, 89);
        const float x = strand % 2 == 0 ? 420 * inward : frame.projection.width() - 420 * inward;
        const float length = (30 + 110 * scatter(strand, 90)) * (1 - inward);
        std::array<gfx::Vec, 7> points;
        for (std::size_t at = 0; at < points.size(); ++at) {
            const float down = static_cast<float>(at) / (points.size() - 1);
            points[at] = {x + down * 4 * std::sin(frame.time * 0.9F + x + 5 * down),
                          frame.projection.top() - 4 + length * down};
        }
        const gfx::Color colour = gfx::mix(gfx::rgb(0x405838), gfx::rgb(0x98a878), scatter(strand, 91));
        frame.world().beam(points, 7, multiplied(colour, frame.light.near), gfx::Blend::Normal);
    }
}

void draw_wisps(const Frame& frame) {
    for (int wisp = 0; wisp < 5; ++wisp) {
        const float phase = frame.time * 0.35F + 9 * scatter(wisp, 92);
        const gfx::Vec at{drifting_x(frame, wisp, 93, 4) + 30 * std::sin(phase), 232 + 16 * std::sin(1.7F * phase)};
        const float glow = frame.light.darkness * frame.light.darkness * (0.6F + 0.4F * std::sin(3 * phase));
        frame.stage.shine().glow(at, {22, 26}, gfx::faded(gfx::rgb(0x48e8c8), 0.5F * glow));
        frame.stage.shine().glow(at, {5, 7}, gfx::faded(gfx::kWhite, glow));
    }
}

void draw_plankton(const Frame& frame) {
    for (int speck = 0; speck < 90 && frame.light.darkness > 0.4F; ++speck) {
        const float x = drifting_x(frame, speck, 94, 5);
        const gfx::Vec at{x, frame.surface.at(x) + 6 + 150 * scatter(speck, 95) * scatter(speck, 96)};
        const float pulse = 0.5F + 0.5F * std::sin(frame.time * 1.7F + x * 0.02F);
        frame.world().glow(at, {5, 5}, gfx::faded(gfx::rgb(0x40f0ff), frame.light.darkness * pulse));
    }
}

void draw_jellyfish(const Frame& frame) {
    for (int jelly = 0; jelly < 4; ++jelly) {
        const float beat = frame.time * 1.6F + 9 * scatter(jelly, 97);
        const gfx::Vec at{drifting_x(frame, jelly, 98, 3), 440 + 150 * scatter(jelly, 99) + 12 * std::sin(beat / 4)};
        const gfx::Color colour = gfx::faded(gfx::rgb(0xf0b0e8), 0.26F + 0.2F * frame.light.darkness);
        const float radius = 10 + std::sin(beat);
        frame.world().glow(at, {26, 26}, gfx::faded(colour, 0.6F));
        frame.world().pie(at, radius, 0.75F, 1.25F, colour);
        for (const float side : {-0.7F, -0.25F, 0.25F, 0.7F}) {
            const gfx::Vec root = at + gfx::Vec{side * radius, 0};
            frame.world().polyline(std::array{root, root + gfx::Vec{2 * std::sin(beat + side), 12},
                                              root + gfx::Vec{3 * std::sin(beat - 1 + side), 26}},
                                   1, colour);
        }
    }
}

void draw_whale(const Frame& frame) {
    const float span = frame.projection.width() + 2200;
    const gfx::Vec head{wrapped(frame.time * 16 + 1300, span) - 400, 450};
    const gfx::Color shade = gfx::faded(multiplied(gfx::rgb(0x082038), frame.light.water), 0.2F);
    for (int part = 0; part < 14; ++part) {
        const float back = static_cast<float>(part) / 13;
        const gfx::Vec at = head + gfx::Vec{-330 * back, 16 * back * std::sin(frame.time * 0.7F - 3 * back)};
        frame.world().glow(at, {part == 13 ? 30.F : 70.F, part == 13 ? 50 : 62 - 48 * back}, shade, gfx::Blend::Normal);
    }
}

void draw_on_bed(const Frame& frame, Extra extra, const char* folder, const char* name) {
    const gfx::Sprite* sprite = frame.scenery.of_extra(extra, folder, name);
    for (int clump = 0; clump < 3 && sprite != nullptr; ++clump) {
        const float x = 200 + 400 * (static_cast<float>(clump) + 0.6F * scatter(clump + 3 * extra, 100));
        frame.world().draw(*sprite, {.at = {frame.projection.backdrop(x), 700},
                                     .scale = gfx::both(0.5F + 0.25F * scatter(clump, 101)),
                                     .tint = multiplied(gfx::rgb(0x90b8c0), frame.light.water)});
    }
}

void draw_those_had(const Frame& frame, std::span<const ExtraDrawing> drawings) {
    for (const auto& [extra, draw] : drawings) {
        if (frame.scenery.has(extra)) draw(frame);
    }
}

}  // namespace

void draw_sky_extras(const Frame& frame) {
    constexpr std::array<ExtraDrawing, 3> kAll{{{pb::WaterLook::EXTRA_MILKY_WAY, draw_milky_way},
                                                {pb::WaterLook::EXTRA_AURORA, draw_aurora},
                                                {pb::WaterLook::EXTRA_RAINBOW, draw_rainbow}}};
    draw_those_had(frame, kAll);
}

void draw_air_and_surface_extras(const Frame& frame) {
    constexpr std::array<ExtraDrawing, 8> kAll{{{pb::WaterLook::EXTRA_GULLS, draw_gulls},
                                                {pb::WaterLook::EXTRA_EAGLE, draw_eagle},
                                                {pb::WaterLook::EXTRA_FOAM, draw_foam},
                                                {pb::WaterLook::EXTRA_LEAVES, draw_leaves},
                                                {pb::WaterLook::EXTRA_ICE, draw_ice},
                                                {pb::WaterLook::EXTRA_DRAGONFLIES, draw_dragonflies},
                                                {pb::WaterLook::EXTRA_WISPS, draw_wisps},
                                                {pb::WaterLook::EXTRA_HANGING_MOSS, draw_hanging_moss}}};
    draw_those_had(frame, kAll);
}

void draw_depth_extras(const Frame& frame) {
    constexpr std::array<ExtraDrawing, 3> kAll{{{pb::WaterLook::EXTRA_WHALE, draw_whale},
                                                {pb::WaterLook::EXTRA_JELLYFISH, draw_jellyfish},
                                                {pb::WaterLook::EXTRA_PLANKTON_GLOW, draw_plankton}}};
    draw_those_had(frame, kAll);
    for (const Extra plant : {pb::WaterLook::EXTRA_KELP, pb::WaterLook::EXTRA_CORAL}) {
        if (frame.scenery.has(plant)) draw_on_bed(frame, plant, "water", "weed/0");
    }
    for (const Extra obstacle : {pb::WaterLook::EXTRA_ROOTS, pb::WaterLook::EXTRA_BOULDERS}) {
        if (frame.scenery.has(obstacle)) draw_on_bed(frame, obstacle, "hazard", "1");
    }
}

}  // namespace leyline::fishing::front
