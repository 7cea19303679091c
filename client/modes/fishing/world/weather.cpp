#include "client/modes/fishing/world/weather.hpp"

#include <cmath>
#include <cstdint>

#include "client/gfx/written_color.hpp"
#include "client/modes/fishing/world/boat.hpp"

namespace leyline::fishing::front {
namespace {

void draw_lightning(const Frame& frame, const Lightning& lightning) {
    const float flash = std::max(0.F, 1 - lightning.age / 0.4F);
    if (flash <= 0) return;
    std::array<gfx::Vec, 10> fork;
    float x = frame.projection.width() * (0.3F + 0.6F * scatter(lightning.number, 111));
    for (std::size_t at = 0; at < fork.size(); ++at) {
        x += 50 * (scatter(lightning.number + static_cast<int>(at), 112) - 0.5F);
        fork[at] = {x, std::lerp(frame.projection.top(), kHorizon - 20, static_cast<float>(at) / (fork.size() - 1))};
    }
    frame.world().gradient({-8, frame.projection.top(), frame.projection.width() + 16, 420 - frame.projection.top()},
                           gfx::faded(gfx::rgb(0xc8d0ff), 0.35F * flash), gfx::faded(gfx::rgb(0xc8d0ff), 0),
                           gfx::Blend::Add);
    frame.stage.shine().beam(fork, 16, gfx::faded(gfx::rgb(0xa8b8ff), flash));
    frame.stage.shine().polyline(fork, 2.2F, gfx::faded(gfx::kWhite, flash));
}

}  // namespace

std::optional<Lightning> lightning_at(const Moment& moment) {
    constexpr float kEverySeconds = 11;
    const auto number = static_cast<int>(moment.match_seconds / kEverySeconds);
    const float age = wrapped(moment.match_seconds, kEverySeconds) - 1 - 6 * scatter(number, 113);
    if (age < 0 || scatter(number, 110) >= moment.weather().lightning()) return std::nullopt;
    return Lightning{number, age};
}

void Sky::update(const Moment& moment, float seconds) {
    const pb::WeatherLook& look = moment.weather();
    const auto turn = [seconds](float& value, double goal) { chase(value, static_cast<float>(goal), 0.6F, seconds); };
    turn(clouds_, look.clouds());
    turn(rainfall_, look.rainfall());
    turn(mist_, look.mist());
    turn(gloom_, look.gloom());
    turn(waves_, look.waves());
    const gfx::Color dye = gfx::written_color(look.sky_dye(), {.a = 0});
    turn(dye_strength_, dye.a);
    if (dye.a > 0) {
        turn(dye_[0], dye.r);
        turn(dye_[1], dye.g);
        turn(dye_[2], dye.b);
    }
    if (look.rainfall() > 0) frozen_ = look.kind() == pb::WeatherLook::KIND_FLURRIES;
}

Light Sky::over(Light light) const {
    if (gloom_ <= 0 && dye_strength_ <= 0 && mist_ <= 0) return light;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(value); };
    // A dye must not light up the night.
    const gfx::Color dye = multiplied({byte(dye_[0]), byte(dye_[1]), byte(dye_[2]), byte(dye_strength_)},
                                      gfx::mix(light.near, light.horizon, light.darkness));
    const gfx::Color dimming = gfx::mix(gfx::kWhite, gfx::rgb(0x586480), gloom_ * (1 - 0.6F * light.darkness));
    for (const auto colour : {&Light::zenith, &Light::sky, &Light::horizon, &Light::cloud, &Light::cloud_tops})
        light.*colour = with_dye(light.*colour, dye);
    for (const auto colour : {&Light::zenith, &Light::cloud, &Light::water, &Light::near, &Light::shade})
        light.*colour = multiplied(light.*colour, dimming);
    light.mist = std::min(1.6F, light.mist + mist_);
    light.luminary_strength *= std::max(0.F, 1 - 3 * gloom_);
    return light;
}

void Sky::draw(const Frame& frame, const Moment& moment, bool flashes) const {
    if (mist_ > 0.02F) draw_fog(frame);
    if (frozen_ || frame.scenery.has(pb::WaterLook::EXTRA_SNOW)) {
        draw_snow(frame);
    } else {
        draw_rain(frame);
    }
    if (const auto lightning = lightning_at(moment); lightning && flashes) draw_lightning(frame, *lightning);
}

void Sky::draw_fog(const Frame& frame) const {
    const gfx::Color fog = gfx::faded(frame.light.horizon, 0.62F * mist_);
    const float width = frame.projection.width() + 16;
    frame.world().gradient({-8, 20, width, kHorizon - 20}, gfx::faded(fog, 0), fog);
    frame.world().gradient({-8, kHorizon, width, kWaterline - kHorizon}, fog, gfx::faded(fog, 0.1F));
    for (int bank = 0; bank < 5; ++bank) {
        const float x = wrapped(width * scatter(bank, 114) + frame.time * (6 + 8 * scatter(bank, 115)), width + 900);
        frame.world().draw(frame.sheet["mist"], {.at = {x - 450, 150 + 32 * static_cast<float>(bank)},
                                                 .scale = {1.4F, 1.3F},
                                                 .tint = gfx::faded(fog, 0.8F)});
    }
}

void Sky::draw_rain(const Frame& frame) const {
    const float width = frame.projection.width();
    const gfx::Color colour = gfx::faded(gfx::mix(frame.light.near, gfx::kWhite, 0.5F), 0.45F);
    const gfx::Vec slant{0.1F * frame.wind - 0.2F * rainfall_, 1};
    for (int drop = 0; drop < static_cast<int>(190 * rainfall_); ++drop) {
        const float falls = frame.time * (1.3F + 0.5F * scatter(drop, 116)) + scatter(drop, 117);
        const float share = wrapped(falls, 1) * 1.4F;
        const float nearness = scatter(drop, 118);
        const gfx::Vec foot{width * scatter(drop + 211 * static_cast<int>(falls), 119), 244 + 62 * nearness};
        if (share < 1) {
            const gfx::Vec at = foot - slant * ((1 - share) * (foot.y - frame.projection.top()));
            frame.world().line(at - slant * (10 + 14 * nearness), at, 0.8F + 0.6F * nearness, colour);
        } else if (drop % 2 == 0) {
            frame.world().ring(foot, gfx::Vec{26, 5} * ((share - 0.9F) * (0.4F + nearness)), 0.9F,
                               gfx::faded(colour, (1.4F - share) * 3));
        }
    }
}

void Sky::draw_snow(const Frame& frame) const {
    const float width = frame.projection.width();
    for (int flake = 0; flake < static_cast<int>(260 * rainfall_); ++flake) {
        const float nearness = scatter(flake, 120);
        const float share = wrapped(frame.time * (0.1F + 0.12F * nearness) + scatter(flake, 121), 1);
        const float x =
            width * scatter(flake, 122) + 14 * std::sin(frame.time + 40 * nearness) - 260 * share * rainfall_;
        frame.world().disc({wrapped(x, width), std::lerp(frame.projection.top(), 250 + 58 * nearness, share)},
                           gfx::both(1 + 1.7F * nearness), gfx::faded(gfx::kWhite, std::min(0.85F, 9 * (1 - share))));
    }
}

}  // namespace leyline::fishing::front
