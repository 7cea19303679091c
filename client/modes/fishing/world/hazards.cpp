#include "client/modes/fishing/world/hazards.hpp"

#include <array>
#include <cmath>

#include "client/modes/fishing/world/boat.hpp"
#include "client/modes/fishing/world/looks.hpp"

namespace leyline::fishing::front {
namespace {

bool brings_scenery(pb::MoveLook::Sign sign) {
    return sign == pb::MoveLook::SIGN_BOLTING ||
           (sign >= pb::MoveLook::SIGN_FOULED && sign <= pb::MoveLook::SIGN_TOSSED);
}

void draw_thicket(const Frame& frame, const Picture& plant, float x, float size, float opacity) {
    const gfx::Color tint = gfx::faded(multiplied(plant.tint, frame.light.water), opacity);
    draw_bent(frame.world(), *plant.sprite, {.at = {x, kLakeHeight - 8}, .scale = gfx::both(size), .tint = tint},
              Slices::Flat,
              [&](float down) { return gfx::Vec{12 * (1 - down) * std::sin(frame.time * 1.2F + x + 4 * down), 0}; });
}

// It is there between fights too, so that a water shows what it will do.
void draw_hazard_at_rest(const Frame& frame, const Water& water) {
    const pb::HazardLook::Kind kind = water.entry->hazard().look().kind();
    const auto picture = [&](int number) { return hazard_picture(frame.sheet, water, kind, number); };
    const float far = frame.projection.reach(0.93F);
    switch (kind) {
        case pb::HazardLook::KIND_WEED_BEDS:
            draw_thicket(frame, picture(0), frame.projection.reach(0.16F), 0.62F, 1);
            return draw_thicket(frame, picture(1), frame.projection.reach(0.74F), 0.7F, 1);
        case pb::HazardLook::KIND_CURRENT:
            return picture(0).draw(frame.world(), {.at = {far, frame.surface.at(far)},
                                                   .scale = {0.7F + 0.03F * std::sin(frame.time * 7), 0.6F},
                                                   .tint = gfx::faded(frame.light.near, 0.8F)});
        case pb::HazardLook::KIND_LOGS:
            return picture(0).draw(frame.world(),
                                   {.at = {frame.projection.reach(0.6F), 672}, .tint = frame.light.water});
        case pb::HazardLook::KIND_FLOES:
            return picture(1).draw(frame.world(), {.at = {far, frame.surface.at(far)},
                                                   .scale = {0.8F, 0.8F},
                                                   .degrees = 3 * std::sin(frame.time * 1.7F),
                                                   .tint = frame.light.near});
        default: return;
    }
}

void draw_cover(const Frame& frame, const Water& water, float x, float presence) {
    const pb::HazardLook::Kind kind = water.entry->hazard().look().kind();
    if (kind == pb::HazardLook::KIND_LOGS) {
        return hazard_picture(frame.sheet, water, kind, 1)
            .draw(frame.world(),
                  {.at = {x, 700}, .scale = {1.3F, 1.3F}, .tint = gfx::faded(frame.light.water, presence)});
    }
    const gfx::Sprite own = frame.scenery.prop("weed/0");
    const Picture plant = frame.scenery.own("weed/0") != nullptr
                              ? Picture{&own}
                              : hazard_picture(frame.sheet, water, pb::HazardLook::KIND_WEED_BEDS, 0);
    for (const float aside : {-40.F, 45.F, 0.F})
        draw_thicket(frame, plant, x + aside, 0.8F + 0.45F * presence, presence);
}

void draw_chafing(const Frame& frame, gfx::Vec at, float seconds, float presence) {
    for (int spark = 0; spark < 7; ++spark) {
        const float age = wrapped(seconds * 3 + scatter(spark, 140), 1);
        const gfx::Vec way = gfx::direction(gfx::kTau * scatter(spark, 141));
        frame.stage.shine().line(at + way * (26 * age), at + way * (26 * age + 8), 2,
                                 gfx::faded(gfx::rgb(0xffd890), presence * (1 - age)));
    }
}

}  // namespace

void Hazards::update(const Moment& moment, gfx::Vec float_place, gfx::Vec fish, float seconds) {
    const pb::MoveLook::Sign sign = moment.sign();
    if (brings_scenery(sign) && (sign != sign_ || presence_ < 0.05F)) {
        sign_ = sign;
        presence_ = 0.05F;
        age_ = 0;
        cover_x_ = fish.x + 230;
    }
    chase(presence_, sign == sign_ && brings_scenery(sign) ? 1.F : 0.F, 5, seconds);
    age_ += seconds;
    if (moment.is(pb::ACTIVITY_REEL)) {
        float_ = float_place;
        fish_ = fish;
    }
    const float nearness = moment.is(pb::ACTIVITY_REEL) ? static_cast<float>(moment.view.gauges.thief()) / 100 : 0;
    chase(thief_nearness_, std::min(1.F, nearness), nearness > 0 ? 6 : 0.9F, seconds);
}

void Hazards::draw_behind_fish(const Frame& frame, const Moment& moment) const {
    if (!fights_by_behaviours(moment.content, moment.view)) return;
    draw_hazard_at_rest(frame, moment.water);
    if (thief_nearness_ > 0.05F) draw_thief(frame, moment);
    if (sign_ == pb::MoveLook::SIGN_BOLTING && presence_ > 0.02F)
        draw_cover(frame, moment.water, std::min(cover_x_, frame.projection.width() - 120), presence_);
}

void Hazards::draw_over_line(const Frame& frame, const Moment& moment) const {
    if (presence_ < 0.02F) return;
    const auto picture = [&](pb::HazardLook::Kind kind) { return hazard_picture(frame.sheet, moment.water, kind, 0); };
    const gfx::Color lit = gfx::faded(frame.light.near, presence_);
    const float to_come = 1 - gfx::ease(age_ / 0.7F);
    const gfx::Vec on_line = gfx::mix(float_, fish_, 0.5F);
    switch (sign_) {
        case pb::MoveLook::SIGN_FOULED:
            return draw_thicket(frame, picture(pb::HazardLook::KIND_WEED_BEDS), on_line.x, 0.7F + 0.6F * presence_,
                                0.9F * presence_);
        case pb::MoveLook::SIGN_SWEPT:
            for (const float behind : {0.F, 150.F}) {
                const float x = fish_.x - behind - 320 * to_come;
                picture(pb::HazardLook::KIND_CURRENT)
                    .draw(frame.world(), {.at = {x, frame.surface.at(x)},
                                          .scale = {1, 1 + 0.1F * std::sin(age_ * 13 + behind)},
                                          .tint = lit});
            }
            return;
        case pb::MoveLook::SIGN_CHAFING:
            picture(pb::HazardLook::KIND_LOGS)
                .draw(frame.world(), {.at = on_line + gfx::Vec{-30 - 90 * to_come, 6 + 80 * to_come},
                                      .scale = {0.8F, 0.8F},
                                      .degrees = -12,
                                      .tint = lit});
            return draw_chafing(frame, on_line, age_, moment.holding && !moment.telling() ? presence_ : 0);
        case pb::MoveLook::SIGN_OVERRUN: {
            const float x = float_.x + 70 + 190 * to_come - 44 * age_;
            picture(pb::HazardLook::KIND_FLOES)
                .draw(frame.world(), {.at = {x, frame.surface.at(x)}, .degrees = 3 * std::sin(age_ * 3), .tint = lit});
            return draw_chafing(frame, float_, age_, moment.holding && !moment.telling() ? presence_ : 0);
        }
        default: return;
    }
}

// It shows at the surface first, and comes down to the fish as its time runs out.
void Hazards::draw_thief(const Frame& frame, const Moment& moment) const {
    const float shown = gfx::ease(thief_nearness_ * 6 - 0.3F);
    const float x = fish_.x + 130 + 420 * (1 - thief_nearness_) + 24 * std::sin(frame.time * 1.3F);
    const float dived = gfx::ease((thief_nearness_ - 0.45F) * 2.5F);
    const gfx::Vec top{x, frame.surface.at(x)};
    const gfx::Vec body{x + 20, std::lerp(top.y + 44, fish_.y + 10, dived)};
    const gfx::Color lit = gfx::faded(frame.light.near, shown * (1 - dived));
    const pb::HazardLook::Thief thief = moment.water.entry->hazard().look().thief();
    if (thief == pb::HazardLook::THIEF_SEAL || thief == pb::HazardLook::THIEF_ALLIGATOR) {
        const bool seal = thief == pb::HazardLook::THIEF_SEAL;
        const gfx::Color hide = gfx::rgb(seal ? 0x606878 : 0x405828);
        frame.world().disc(body, {110, seal ? 28.F : 17.F},
                           gfx::faded(multiplied(hide, frame.light.water), 0.7F * shown));
        frame.world().disc(top, seal ? gfx::Vec{17, 20} : gfx::Vec{26, 9}, multiplied(hide, lit));
        for (const float side : {-7.F, 7.F})
            frame.world().disc(top + gfx::Vec{side, -8}, {3, 3}, multiplied(gfx::rgb(seal ? 0x101018 : 0xf8d848), lit));
        return;
    }
    const auto picture = [&](int number) {
        return hazard_picture(frame.sheet, moment.water, pb::HazardLook::KIND_SWELL, number);
    };
    picture(1).draw(frame.world(), {.at = top, .scale = {-0.8F, 0.8F}, .tint = lit});
    FishLook{picture(0)}.draw(
        frame.world(), {.at = body, .scale = {-0.85F, 0.85F}, .tint = gfx::faded(frame.light.water, shown * dived)},
        frame.time * 6, 0.8F);
}

}  // namespace leyline::fishing::front
