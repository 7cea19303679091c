#include "client/modes/fishing/world/boat.hpp"

#include "client/modes/fishing/world/looks.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kRodLength = 178;
constexpr float kRestingRod = -50;
constexpr std::size_t kGripPoint = 2;
constexpr float kRadiansPerDegree = gfx::kTau / 360;
constexpr gfx::Color kLamplight = gfx::rgb(0xffb458);

float rod_goal(const Moment& moment) {
    if (moment.power) return -72 - 52 * *moment.power;
    switch (moment.activity()) {
        case pb::ACTIVITY_IDLE: return kRestingRod;
        case pb::ACTIVITY_CHARGE:  // the player has let go, and the server's picture has not caught up
        case pb::ACTIVITY_CAST: return -18;
        case pb::ACTIVITY_CARD: return -64;
        case pb::ACTIVITY_SNAP: return moment.view.status.stage_won() ? -40 : -68;
        default: return moment.holding ? -74 : moment.is(pb::ACTIVITY_REEL) ? -42 : -30;
    }
}

gfx::Color light_on_boat(const Frame& frame, const Moment& moment) {
    const float lamp = moment.view.status.lantern() ? frame.light.darkness : 0;
    return gfx::mix(frame.light.near, gfx::rgb(0xb8a098), 0.7F * lamp);
}

}  // namespace

void Boat::swing(const Moment& moment, float seconds) {
    const bool whipping = !moment.power && (moment.is(pb::ACTIVITY_CHARGE) || moment.is(pb::ACTIVITY_CAST));
    chase(rod_angle_, rod_goal(moment), whipping || moment.is(pb::ACTIVITY_SNAP) ? 24 : 13, seconds);
    if (moment.view.in_fight() && moment.holding != moment.over_drag())
        reel_angle_ += (moment.holding ? 700 : -900) * seconds;
    if (moment.slipping()) reel_angle_ -= 1500 * seconds;
    reel_angle_ = wrapped(reel_angle_, 360);
}

void Boat::update(const Moment& moment, gfx::Vec pull_on, const Surface& surface, float seconds) {
    const float time = surface.time;
    const float before = rod_angle_;
    swing(moment, seconds);

    const bool fighting = moment.is(pb::ACTIVITY_REEL);
    const float strain = fighting ? std::min(1.F, 0.2F + 0.8F * moment.tension + (moment.pulling() ? 0.12F : 0)) : 0;
    const gfx::Vec towards = pull_on - rod_[kGripPoint + 5];
    const float to_fish = std::atan2(towards.y, towards.x) / kRadiansPerDegree - rod_angle_;
    const float tremble = moment.pulling() ? 5 * std::sin(time * 31) * std::min(1.5F, moment.force) : 0;
    const float lag = seconds > 0 ? std::clamp((before - rod_angle_) / seconds * 0.06F, -50.F, 50.F) : 0;
    const float nod = moment.is(pb::ACTIVITY_BITE) ? 14 + 9 * std::sin(time * 24) : 0;
    chase(bend_, 9 + strain * std::max(to_fish + 25, 0.F) + tremble + lag + nod, 22, seconds);

    const float slope = (surface.at(kBoatX + 60) - surface.at(kBoatX - 60)) / 120 / kRadiansPerDegree;
    chase(roll_, slope + 3.5F * strain, 4, seconds);
    const float raised = rod_angle_ - kRestingRod;
    hull_ = sf::Transform{}.translate(kBoatX, std::lerp(kWaterline, surface.at(kBoatX), 0.7F)).rotate(roll_);
    angler_ =
        sf::Transform{hull_}.translate(14, -27).rotate(raised * 0.2F).scale(1, 1 + 0.012F * std::sin(time * 1.8F));
    arm_ = sf::Transform{angler_}.translate(0, -33).rotate(raised * 0.42F - 6);

    constexpr float kStep = kRodLength / 12;
    const gfx::Vec input = arm_.transformPoint(33, 5);
    for (std::size_t at = 0; at < rod_.size(); ++at) {
        const float past_grip = static_cast<float>(at) - kGripPoint;
        const float share = std::max(0.F, past_grip) / static_cast<float>(rod_.size() - 1 - kGripPoint);
        const gfx::Vec heading = gfx::direction((rod_angle_ + bend_ * share * share) * kRadiansPerDegree);
        rod_[at] = at <= kGripPoint ? input + heading * (past_grip * 10) : rod_[at - 1] + heading * kStep;
    }
}

void Boat::draw(const Frame& frame, const Moment& moment) const {
    gfx::Batch& batch = frame.world();
    const gfx::Color tint = light_on_boat(frame, moment);
    batch.glow({kBoatX, kWaterline + 34}, {170, 36}, gfx::faded(gfx::kInk, 0.35F), gfx::Blend::Normal);
    draw_flag(frame);
    batch.draw(frame.sheet["boat/cargo"], hull_, tint);
    batch.draw(frame.sheet["boat/angler"], angler_, tint);
    batch.draw(frame.sheet["boat/hull"], hull_, tint);
    draw_rod(frame, moment);
    batch.draw(frame.sheet["boat/arm"], arm_, tint);
    if (moment.view.status.lantern()) draw_lantern(frame);

    for (int puff = 0; puff < 5; ++puff) {
        const float age = wrapped(frame.time * 0.3F + static_cast<float>(puff) / 5, 1);
        const gfx::Vec at =
            angler_.transformPoint(28, -52) + gfx::Vec{26 * frame.wind * age + 4 * std::sin(9 * age), -46 * age};
        batch.glow(at, gfx::Vec{1, 1} * (3 + 11 * age), gfx::faded(tint, 0.55F * (1 - age)), gfx::Blend::Normal);
    }
}

void Boat::draw_flag(const Frame& frame) const {
    const float strength = std::min(1.F, std::abs(frame.wind) / 1.5F);
    const float side = std::copysign(1.F, frame.wind);
    const gfx::Pose pose{
        .at = hull_.transformPoint(-98, -137), .scale = {side, 1}, .degrees = roll_, .tint = frame.light.near};
    draw_bent(frame.world(), frame.sheet["boat/flag"], pose, Slices::Upright, [&](float along) {
        const float flutter = (1.5F + 3 * strength) * std::sin(frame.time * (3 + 8 * strength) - along * 7);
        const float droop = (1 - strength) * (1 - strength) * along;
        return gfx::Vec{-16 * droop, along * flutter + 20 * droop * (0.4F + 0.6F * along)};
    });
}

void Boat::draw_lantern(const Frame& frame) const {
    const gfx::Vec hook = hull_.transformPoint(-63, -119);
    const float lit = frame.light.darkness * (0.93F + 0.07F * std::sin(frame.time * 11) * std::sin(frame.time * 4.3F));
    frame.world().draw(frame.sheet["boat/lantern"],
                       {.at = hook, .degrees = 5 * std::sin(frame.time * 1.7F) - 2 * roll_});
    const gfx::Vec flame = hook + gfx::Vec{0, 19};
    frame.stage.lights().glow(flame + gfx::Vec{20, 30}, {260, 190}, gfx::faded(kLamplight, 0.7F * lit));
    frame.stage.shine().glow(flame, {74, 74}, gfx::faded(gfx::rgb(0xff9038), 0.45F * lit));
    frame.stage.shine().glow(flame, {13, 15}, gfx::faded(gfx::rgb(0xffd890), 0.7F * lit));
    frame.world().glow({flame.x + 40, kWaterline + 46}, {220, 70}, gfx::faded(kLamplight, 0.2F * lit));
}

void Boat::draw_rod(const Frame& frame, const Moment& moment) const {
    gfx::Batch& batch = frame.world();
    const gfx::Color tint = light_on_boat(frame, moment);
    const RodLook look = rod_look(frame.sheet, frame.content, moment.view.status.rod());
    const gfx::Color blank = multiplied(look.pole, tint);
    const gfx::Color grip = multiplied(gfx::rgb(0x8a5a34), tint);
    for (const bool outline : {true, false}) {
        for (std::size_t at = 1; at < rod_.size(); ++at) {
            const float width = at <= kGripPoint + 1 ? 4.8F : 3.8F - 0.19F * static_cast<float>(at);
            batch.line(rod_[at - 1], rod_[at], outline ? width + 1.8F : width,
                       outline                ? gfx::kInk
                       : at <= kGripPoint + 1 ? grip
                                              : blank);
        }
    }
    for (std::size_t at = kGripPoint + 4; at < rod_.size(); at += 2) {
        batch.disc(rod_[at], {2, 2}, multiplied(gfx::rgb(0xc83c28), tint));
    }
    const gfx::Vec under = gfx::direction((rod_angle_ + 90) * kRadiansPerDegree);
    const std::string& chosen = moment.view.status.reel();
    const bool own_reel = !chosen.empty() && fights_by_behaviours(frame.content, moment.view);
    const Picture reel = own_reel ? tackle_picture(frame.sheet, frame.content, chosen) : look.reel;
    reel.draw(
        batch,
        {.at = rod_[kGripPoint + 1] + under * 8.F, .scale = {0.85F, 0.85F}, .degrees = reel_angle_, .tint = tint});
}

}  // namespace leyline::fishing::front
