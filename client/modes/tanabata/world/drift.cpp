#include "client/modes/tanabata/world/layers.hpp"
#include "client/modes/tanabata/world/styles.hpp"

namespace leyline::tanabata::front {
namespace {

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
        frame.batch.glow(at, both(28 * size),
                         gfx::faded(light_of(frame.view.setting.map->look()), 0.5F * light * frame.halo));
        frame.batch.draw(frame.looks["sky_lantern"], {at, both(size), 0, gfx::faded(gfx::kWhite, light)});
    }
}

// Where one of many things is that cross the board and its sky over and over. `pace` is in crossings a second.
Vec drifted(const Frame& frame, int number, Vec pace) {
    const Vec reach = Vec{1.3F, 0.85F} * static_cast<float>(radius_of(frame.view.setting) + 3) * kHexWidth;
    const float time = frame.time * (0.7F + 0.6F * scatter(3, number));
    return {reach.x * (2 * fraction(scatter(1, number) + pace.x * time) - 1),
            reach.y * (2 * fraction(scatter(2, number) + pace.y * time) - 1)};
}

bool over_the_board(const Frame& frame, Vec at) {
    return frame.view.setting.terrain.at(hex_at(unproject(at))) != Terrain::Void;
}

// Over the board they would be taken for those that mark the route.
void draw_stray_fireflies(const Frame& frame) {
    for (int firefly = 0; firefly < 150; ++firefly) {
        const auto number = static_cast<float>(firefly);
        const Vec at = drifted(frame, firefly, {0.002F, -0.003F}) + gfx::direction(number + frame.time * 0.6F) * 16.F;
        if (over_the_board(frame, at)) continue;
        frame.batch.draw(frame.looks["fx/firefly"], {at, both(1.1F * frame.legible()), 0,
                                                     gfx::faded(light_of(frame.view.setting.map->look()),
                                                                throb(number * 0.37F + frame.time * 0.3F)),
                                                     gfx::Blend::Add});
    }
}

void draw_falling_stars(const Frame& frame) {
    const Vec fall{-190, 110};
    for (int star = 0; star < 30; ++star) {
        const float fallen = 3 * fraction(scatter(4, star) + frame.time * 0.22F);
        const Vec at = drifted(frame, star, {}) + fall * fallen;
        if (fallen > 1 || over_the_board(frame, at)) continue;
        frame.batch.draw(
            frame.looks["fx/comet"],
            {at, Vec{1.8F, 0.45F} * frame.legible(), degrees_of(fall),
             gfx::faded(light_of(frame.view.setting.map->look()), std::sin(fallen * gfx::kTau / 2)), gfx::Blend::Add});
    }
}

void draw_falling_scraps(const Frame& frame, const gfx::Sprite& scrap, gfx::Color color) {
    for (int piece = 0; piece < 60; ++piece) {
        const float sway = std::sin(frame.time * 1.1F + static_cast<float>(piece));
        frame.batch.draw(scrap, {drifted(frame, piece, {0.016F, 0.024F}) + Vec{18 * sway, 0},
                                 Vec{1, 0.7F + 0.3F * sway} * frame.legible(), 360 * scatter(5, piece) + 50 * sway,
                                 gfx::faded(color, 0.7F)});
    }
}

void draw_rain(const Frame& frame) {
    for (int drop = 0; drop < 260; ++drop) {
        const Vec at = drifted(frame, drop, {-0.1F, 0.6F});
        frame.batch.line(at, at + Vec{-6, 24}, 1.1F * frame.legible(), gfx::faded(kSkyBlue, 0.3F));
    }
}

}  // namespace

void draw_sky_lights(const Frame& frame) {
    switch (frame.view.setting.map->look().drift()) {
        case pb::DRIFT_UNSPECIFIED:
        case pb::DRIFT_LANTERNS: return draw_sky_lanterns(frame);
        case pb::DRIFT_FIREFLIES: return draw_stray_fireflies(frame);
        case pb::DRIFT_STARS: return draw_falling_stars(frame);
        default: return;
    }
}

void draw_weather(const Frame& frame) {
    const pb::Drift drift = frame.view.setting.map->look().drift();
    if (drift == pb::DRIFT_PETALS) draw_falling_scraps(frame, frame.looks["fx/petal"], gfx::rgb(0xffb8d0));
    if (drift == pb::DRIFT_LEAVES) draw_falling_scraps(frame, frame.looks["fx/leaf"], gfx::rgb(0x98d070));
    const auto brings_rain = [](const EnemySeen& enemy) { return enemy.figures.abilities.has(pb::ABILITY_FLOOD); };
    if (drift == pb::DRIFT_RAIN || std::ranges::any_of(frame.view.enemies, brings_rain)) draw_rain(frame);
}

}  // namespace leyline::tanabata::front
