#include <fmt/format.h>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/layers.hpp"
#include "client/modes/fishing/world/looks.hpp"

namespace leyline::fishing::front {
namespace {

using gfx::faded;
using gfx::Vec;

Vec luminary_place(const Frame& frame) {
    return {frame.projection.backdrop(frame.light.luminary.x), kHorizon - frame.light.luminary.y};
}

// A tall window has more sky than is painted.
void draw_high_stars(const Frame& frame, float starlight) {
    constexpr float kHeightForAStar = 4;
    const int stars = static_cast<int>(-frame.projection.top() / kHeightForAStar);
    for (int star = 0; star < stars; ++star) {
        const float twinkle =
            0.75F + 0.25F * std::sin(frame.time * (0.7F + scatter(star, 31) * 2) + scatter(star, 32) * 9);
        const Vec at{scatter(star, 33) * frame.projection.width(), -kHeightForAStar * static_cast<float>(star)};
        const float size = scatter(star, 34);
        frame.world().glow(at, gfx::both(2.2F + 3 * size * size), faded(gfx::kWhite, starlight * twinkle));
    }
}

// The same for clouds, of which the weather brings more.
void draw_high_clouds(const Frame& frame) {
    constexpr float kHeightForACloud = 45;
    const float span = frame.projection.width() + 800;
    const int clouds = static_cast<int>(-frame.projection.top() / kHeightForACloud);
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const float shown = cloud % 3 == 0 ? 1 : gfx::ease((frame.clouds - 0.25F - 0.5F * scatter(cloud, 35)) * 5);
        const float drift = frame.time * std::copysign(5 + 6 * scatter(cloud, 36), frame.wind);
        const int shape = static_cast<int>(3 * scatter(cloud, 37));
        gfx::Pose pose{.at = {wrapped(span * scatter(cloud, 39) + drift, span) - 400,
                              -kHeightForACloud * static_cast<float>(cloud + 1)},
                       .scale = Vec{1.3F, 1} * (1 + 0.5F * scatter(cloud, 38)),
                       .tint = faded(frame.light.cloud, 0.8F * shown)};
        frame.world().draw(frame.sheet[fmt::format("cloud/{}", shape)], pose);
        pose.tint = faded(frame.light.cloud_tops, 0.7F * shown);
        frame.world().draw(frame.sheet[fmt::format("cloud/{}/tops", shape)], pose);
    }
}

void draw_heavens(const Frame& frame) {
    const Light& light = frame.light;
    gfx::Batch& batch = frame.world();
    const float width = frame.projection.width();
    constexpr float kMiddle = 120;
    batch.gradient({-8, frame.projection.top() - 8, width + 16, kMiddle - frame.projection.top() + 8}, light.zenith,
                   light.sky);
    batch.gradient({-8, kMiddle, width + 16, kHorizon - kMiddle - 30}, light.sky, light.horizon);
    batch.fill({-8, kHorizon - 30, width + 16, 32}, light.horizon);

    const float starlight = frame.scenery.shows(pb::WaterLook::PART_STARS)
                                ? light.darkness * light.darkness * std::min(1.F, 1.25F - 1.25F * frame.clouds)
                                : 0;
    if (starlight > 0.05F) frame.draw_backdrop(frame.sheet["stars"], kHorizon, faded(gfx::kWhite, starlight));
    for (int star = 0; star < 26 && starlight > 0.05F; ++star) {
        const float twinkle =
            std::max(0.F, std::sin(frame.time * (0.7F + scatter(star, 1) * 2) + scatter(star, 2) * 9));
        batch.draw(frame.sheet["sparkle"], {.at = {scatter(star, 3) * width, scatter(star, 4) * 130},
                                            .scale = Vec{0.45F, 0.45F} * twinkle,
                                            .tint = faded(gfx::kWhite, starlight)});
    }
    if (starlight > 0.05F) draw_high_stars(frame, starlight);

    if (!frame.scenery.shows(pb::WaterLook::PART_SUN)) return;
    const Vec at = luminary_place(frame);
    const float strength = light.luminary_strength;
    batch.glow(at, {light.moon ? 190.F : 380.F, 190}, faded(light.sunshine, (light.moon ? 0.4F : 0.75F) * strength),
               gfx::Blend::Normal);
    batch.glow(at, {76, 76}, faded(gfx::mix(light.sunshine, gfx::kWhite, 0.45F), strength), gfx::Blend::Normal);
    if (light.moon) {
        batch.draw(frame.sheet["moon"], {.at = at, .tint = faded(gfx::kWhite, strength)});
    } else {
        batch.disc(at, {23, 23}, faded(gfx::rgb(0xfffdf0), strength));
    }
}

void draw_clouds(const Frame& frame) {
    draw_high_clouds(frame);
    constexpr int kClouds = 7;
    const float span = frame.projection.width() + 480;
    for (int cloud = 0; cloud < kClouds; ++cloud) {
        const float nearness = static_cast<float>(cloud) / (kClouds - 1);
        const float speed = (2 + 3 * std::abs(frame.wind)) * std::copysign(0.4F + nearness, frame.wind);
        const float start = span * wrapped(static_cast<float>(cloud) * 0.382F + 0.1F, 1);
        gfx::Pose pose{.at = {wrapped(start + frame.time * speed, span) - 240, 168 - 112 * nearness},
                       .scale = Vec{1.1F, 0.95F} * (0.5F + 0.55F * nearness),
                       .tint = faded(gfx::mix(frame.light.horizon, frame.light.cloud, 0.5F + nearness / 2), 0.85F)};
        frame.world().draw(frame.sheet[fmt::format("cloud/{}", cloud % 3)], pose);
        pose.tint = faded(frame.light.cloud_tops, 0.9F);
        frame.world().draw(frame.sheet[fmt::format("cloud/{}/tops", cloud % 3)], pose);
    }
}

// A second, lower and heavier layer, which gathers with the weather.
void draw_cloud_cover(const Frame& frame) {
    constexpr int kClouds = 12;
    const float span = frame.projection.width() + 640;
    for (int cloud = 0; cloud < kClouds; ++cloud) {
        const float shown = gfx::ease((frame.clouds - 0.25F - 0.5F * scatter(cloud, 23)) * 5);
        if (shown <= 0) continue;
        const float drift = frame.time * std::copysign(7 + 9 * scatter(cloud, 24), frame.wind);
        gfx::Pose pose{.at = {wrapped(span * static_cast<float>(cloud) / kClouds + drift, span) - 320,
                              36 + 42 * static_cast<float>(cloud % 3)},
                       .scale = {1.7F, 1.05F},
                       .tint = faded(frame.light.cloud, 0.9F * shown)};
        frame.world().draw(frame.sheet[fmt::format("cloud/{}", cloud / 4)], pose);
        pose.tint = faded(frame.light.cloud_tops, 0.5F * shown);
        frame.world().draw(frame.sheet[fmt::format("cloud/{}/tops", cloud / 4)], pose);
    }
}

void draw_birds(const Frame& frame) {
    if (frame.scenery.has(pb::WaterLook::EXTRA_GULLS)) return;
    const gfx::Color colour = faded(gfx::mix(frame.light.zenith, gfx::kInk, 0.6F), 1 - frame.light.darkness);
    const float lead = wrapped(frame.time * 24 + 560, frame.projection.width() + 900);
    for (int bird = 0; bird < 7; ++bird) {
        const auto rank = static_cast<float>(bird - 3);
        const Vec at{lead - 17 * std::abs(rank), 84 + 7 * rank + 5 * std::sin(frame.time * 0.6F + rank)};
        const float flap = 28 * std::sin(frame.time * 6 + 9 * scatter(bird, 5));
        for (const float side : {-1.F, 1.F}) {
            frame.world().draw(frame.sheet["wing"],
                               {.at = at, .scale = {0.65F * side, 0.65F}, .degrees = side * flap, .tint = colour});
        }
    }
}

// Calls draw(sprite, tint) for the one or two paintings of the shore that show now.
template <typename Draw>
void for_each_shore(const Frame& frame, Draw draw) {
    if (!frame.scenery.shows(pb::WaterLook::PART_SHORE)) return;
    const Light& light = frame.light;
    const auto draw_hour = [&](TimeOfDay hour, float opacity) {
        const Scenery::Shore shore = frame.scenery.shore(hour, light);
        draw(shore.sprite, faded(shore.tint, opacity));
    };
    if (light.blend < 1) draw_hour(light.from, 1);
    if (light.blend > 0) draw_hour(light.to, light.blend);
}

// 0 is at the far shore and 1 at the near edge.
float surface_y(float nearness) { return std::lerp(kHorizon, kWaterline + 4, nearness); }

void draw_reflection(const Frame& frame, const gfx::Sprite& shore, gfx::Color shore_tint) {
    constexpr int kStrips = 40;
    const float left = frame.projection.backdrop(0) - 10;
    const float right = frame.projection.backdrop(shore.box.width) + 10;
    for (int strip = 0; strip < kStrips; ++strip) {
        const float top = static_cast<float>(strip) / kStrips;
        const float foot = top + 1.F / kStrips;
        const float shift = (0.6F + 6 * top) * (std::sin(frame.time * 1.5F + std::sqrt(top) * 46) +
                                                0.5F * std::sin(top * 83 - frame.time * 2.3F));
        const gfx::Color tint = multiplied(gfx::rgb(0xd4dce8), shore_tint);
        const auto corner = [&](float u, float down) {
            return gfx::MeshPoint{
                {std::lerp(left, right, u) + shift, surface_y(down)}, {u, 0.995F - 0.86F * down}, tint};
        };
        frame.world().quad(&shore, {corner(0, top), corner(1, top), corner(1, foot), corner(0, foot)});
    }
}

void draw_ripples(const Frame& frame) {
    const Light& light = frame.light;
    const float width = frame.projection.width();
    for (int ripple = 0; ripple < 110; ++ripple) {
        const float nearness = scatter(ripple, 6);
        const float life = std::sin(frame.time * (0.5F + scatter(ripple, 7)) + 9 * scatter(ripple, 8));
        const float drift = frame.wind + 14 * static_cast<float>(frame.scenery.look().flow());
        const float x = wrapped(scatter(ripple, 9) * width + frame.time * drift * (2 + 7 * nearness), width);
        frame.world().disc({x, surface_y(nearness * 0.92F)}, {(8 + 30 * nearness) * (0.5F + scatter(ripple, 10)), 0.8F},
                           faded(gfx::mix(light.horizon, gfx::kWhite, 0.25F), 0.42F * life));
    }
    if (!frame.scenery.shows(pb::WaterLook::PART_SUN)) return;
    const float path = luminary_place(frame).x;
    frame.world().glow({path, surface_y(0.4F)}, {120, 52}, faded(light.sunshine, 0.55F * light.luminary_strength),
                       gfx::Blend::Normal);
    for (int glint = 0; glint < 64; ++glint) {
        const float nearness = scatter(glint, 11);
        const float life = std::sin(frame.time * (1.5F + 3 * scatter(glint, 12)) + 9 * scatter(glint, 13));
        const float aside = (scatter(glint, 14) - scatter(glint, 15)) * (26 + 70 * nearness);
        frame.world().disc({path + aside, surface_y(0.04F + nearness * 0.86F)}, {4 + 13 * nearness, 0.9F},
                           faded(gfx::mix(light.sunshine, gfx::kWhite, 0.4F), 0.7F * life * light.luminary_strength),
                           gfx::Blend::Add);
    }
}

void draw_mist(const Frame& frame) {
    const float span = frame.projection.width() + 640;
    for (int wisp = 0; wisp < 6; ++wisp) {
        const float x = span * static_cast<float>(wisp) / 6 + frame.time * frame.wind * (3 + 5 * scatter(wisp, 16));
        frame.world().draw(frame.sheet["mist"],
                           {.at = {wrapped(x, span) - 320, kHorizon - 6 + 16 * scatter(wisp, 17)},
                            .tint = faded(gfx::mix(frame.light.horizon, gfx::kWhite, 0.3F), 0.5F * frame.light.mist)});
    }
}

void draw_lilies(const Frame& frame) {
    const gfx::Sprite lilies = frame.scenery.prop("lilies");
    const gfx::Color tint = frame.light.near;
    const float right = frame.projection.width();
    for (const auto& [x, y, size] :
         {std::tuple{right - 150, 290.F, 0.6F}, {right - 250, 301.F, 0.8F}, {392.F, 283.F, 0.5F}}) {
        frame.world().draw(
            lilies, {.at = {x, y + 0.8F * std::sin(frame.time * 1.3F + x)}, .scale = {size, size}, .tint = tint});
    }
}

void draw_reeds(const Frame& frame) {
    const gfx::Sprite reeds = frame.scenery.prop("reeds");
    const gfx::Color tint = frame.light.near;
    const float right = frame.projection.width();
    for (const auto& [x, y, size] :
         {std::tuple{right - 78, 292.F, 0.55F}, {right - 20, 306.F, 0.85F}, {8.F, 300.F, 0.7F}}) {
        const float lean = 5 * frame.wind + 5 * std::sin(frame.time * 1.4F + x);
        draw_bent(frame.world(), reeds, {.at = {x, y}, .scale = {size, size}, .tint = tint}, Slices::Flat,
                  [lean](float down) { return Vec{lean * (1 - down) * (1 - down), 0}; });
    }
}

void draw_fireflies(const Frame& frame) {
    for (int fly = 0; fly < 22 && frame.light.darkness > 0.2F; ++fly) {
        const float t = frame.time * (0.3F + 0.4F * scatter(fly, 18)) + 40 * scatter(fly, 19);
        const float from_edge = 30 + 260 * scatter(fly, 20) * scatter(fly, 21);
        const Vec at{(fly % 3 == 0 ? 300 + from_edge : frame.projection.width() - from_edge) + 26 * std::sin(t),
                     190 + 95 * scatter(fly, 22) + 12 * std::sin(1.7F * t)};
        const float glow = frame.light.darkness * (0.4F + 0.6F * std::sin(3.1F * t));
        frame.stage.shine().glow(at, {9, 9}, faded(gfx::rgb(0xb8e858), glow * 0.8F));
        frame.stage.shine().disc(at, {1.3F, 1.3F}, faded(gfx::rgb(0xf8ffc0), glow));
    }
}

}  // namespace

void draw_sky_and_shore(const Frame& frame) {
    draw_heavens(frame);
    draw_sky_extras(frame);
    if (frame.scenery.shows(pb::WaterLook::PART_CLOUDS)) draw_clouds(frame);
    draw_cloud_cover(frame);
    for_each_shore(frame,
                   [&](const gfx::Sprite& shore, gfx::Color tint) { frame.draw_backdrop(shore, kHorizon, tint); });
    // Haze over the headland lets the angler stand out from the trees.
    frame.world().glow({kBoatX, kHorizon - 10}, {270, 130},
                       faded(gfx::mix(frame.light.horizon, frame.light.sky, 0.4F), 0.5F), gfx::Blend::Normal);
    if (frame.scenery.shows(pb::WaterLook::PART_BIRDS)) draw_birds(frame);
    if (frame.scenery.shows(pb::WaterLook::PART_FIREFLIES)) draw_fireflies(frame);
}

void draw_surface(const Frame& frame) {
    const Light& light = frame.light;
    const gfx::Rect surface{-8, kHorizon, frame.projection.width() + 16, surface_y(1) - kHorizon};
    frame.world().gradient(surface, light.horizon, gfx::mix(light.sky, light.zenith, 0.3F));
    for_each_shore(frame, [&](const gfx::Sprite& shore, gfx::Color tint) { draw_reflection(frame, shore, tint); });
    const gfx::Color own_colour =
        multiplied(frame.scenery.dyed(gfx::written_color(frame.scenery.look().surface())), light.water);
    const float dyed = static_cast<float>(frame.scenery.dye().a) / 255;
    frame.world().gradient(surface, faded(gfx::mix(light.horizon, own_colour, dyed), 0.16F + 0.2F * dyed),
                           faded(own_colour, 0.34F + 0.6F * dyed));
    // The troughs of a swell uncover what lies below the usual edge.
    const gfx::Color trough = gfx::mix(gfx::mix(light.sky, light.zenith, 0.3F), own_colour, 0.45F + 0.5F * dyed);
    if (frame.surface.swell > 0) {
        frame.world().gradient({surface.left, surface_y(0.8F), surface.width, 16}, faded(trough, 0), trough);
        frame.world().fill({surface.left, surface_y(1) - 1, surface.width, Surface::kGreatestSwell + 2}, trough);
    }
    draw_ripples(frame);
    draw_air_and_surface_extras(frame);
    if (frame.scenery.shows(pb::WaterLook::PART_MIST)) draw_mist(frame);
    if (frame.scenery.shows(pb::WaterLook::PART_LILIES)) draw_lilies(frame);
    if (frame.scenery.shows(pb::WaterLook::PART_REEDS)) draw_reeds(frame);
}

}  // namespace leyline::fishing::front
