#include "client/modes/fishing/world/hooked_fish.hpp"

#include "client/modes/fishing/world/boat.hpp"
#include "client/modes/fishing/world/posture.hpp"

namespace leyline::fishing::front {
namespace {

constexpr float kDrawnLength = 350;
constexpr float kMouthShare = 0.45F;

// Between the boss's stages the gauges stand still while it tears away to where the next one begins.
float shown_distance(const Moment& moment) {
    const auto& distances = moment.water.boss.later_stage_distances();
    const int next = static_cast<int>(moment.view.status.stage()) - 1;
    if (!moment.view.status.stage_won() || next < 0 || next >= distances.size()) return moment.distance;
    return static_cast<float>(distances[next]) *
           gfx::ease(moment.elapsed / static_cast<float>(moment.content.timing().snap_seconds() + 0.01));
}

// The way out to the limit is squeezed into what is left of the window.
float x_on_the_line(const Moment& moment, const Projection& projection, gfx::Vec bait) {
    const float distance = shown_distance(moment);
    const float bow = projection.reach(0);
    const float spare = moment.distance_limit() - 1;
    const float beyond = std::min(std::max(120.F, spare * (bait.x - bow)), projection.width() - 60 - bait.x);
    return distance <= 1 ? std::lerp(bow, bait.x, distance) : bait.x + beyond * (distance - 1) / spare;
}

}  // namespace

void HookedFish::update(const Moment& moment, const Projection& projection, gfx::Vec bait,
                        std::optional<gfx::Vec> seen_at, float seconds) {
    float beats = 14;
    shake_ = {};
    if (moment.move() == nullptr) {
        chase(jump_, {}, 9, seconds);
        chase(roll_, 0.F, 9, seconds);
    }
    if (moment.is(pb::ACTIVITY_APPROACH) || moment.is(pb::ACTIVITY_BITE)) {
        take_shape(moment);
        approach(moment, bait, seen_at);
    } else if (moment.move() != nullptr) {
        take_shape(moment);
        beats = make_move(moment, projection, bait, seconds);
    } else if (moment.view.in_fight()) {
        take_shape(moment);
        fight(moment, projection, bait, seconds);
        beats = moment.view.gauges.tired() ? 3.5F : moment.pulling() || moment.view.status.stage_won() ? 19 : 7;
    } else if (moment.is(pb::ACTIVITY_CARD)) {
        opacity_ = 0;
    } else {
        flee(seconds);
    }
    beat_ = wrapped(beat_ + beats * look_.tail_speed * seconds, 100 * gfx::kTau);
}

void HookedFish::take_shape(const Moment& moment) {
    const pb::Status& status = moment.view.status;
    look_ = status.boss() ? boss_look(*sheet_, moment.content, moment.water)
                          : fish_look(*sheet_, moment.content, status.species());
}

void HookedFish::approach(const Moment& moment, gfx::Vec bait, std::optional<gfx::Vec> seen_at) {
    const float come =
        moment.is(pb::ACTIVITY_BITE)
            ? 1
            : std::min(1.F, moment.elapsed / static_cast<float>(moment.content.timing().approach_seconds()));
    const float away = (1 - come) * (1 - come);
    facing_ = moment.view.status.from_boat_side() ? 1 : -1;
    if (seen_at) facing_ = std::copysign(1.F, bait.x - seen_at->x);
    pitch_ = -10;
    middle_ += gfx::mix(bait, seen_at.value_or(bait + gfx::Vec{-facing_ * 190, 60}), away) - mouth();
    if (moment.is(pb::ACTIVITY_BITE)) shake_ = {2 * std::sin(beat_ * 2), 0};
    vigour_ = 1;
    opacity_ = std::min(1.F, (seen_at ? 0.5F : 0) + 2.5F * come);
}

void HookedFish::fight(const Moment& moment, const Projection& projection, gfx::Vec bait, float seconds) {
    const bool running = moment.pulling() || moment.view.status.stage_won();
    const bool tired = moment.view.gauges.tired();
    const float distance = shown_distance(moment);
    const float x = x_on_the_line(moment, projection, bait);
    const float depth = 30 + look_.length * 0.13F + 62 * std::min(1.F, 1.6F * distance) + (running ? 28 : 0) +
                        (moment.diving() ? 60 : 0) + 9 * std::sin(beat_ * 0.2F);

    chase(facing_, running ? 1.F : -1.F, tired ? 4 : 10, seconds);
    chase(pitch_, moment.diving() ? 18.F : running ? 9.F : -9.F, 5, seconds);
    chase(vigour_, tired ? 0.35F : running ? 1.4F : 0.8F, 6, seconds);
    chase(middle_.x, x - facing_ * look_.length * 0.25F, 9, seconds);
    chase(middle_.y, kWaterline + depth, tired ? 1.2F : 3, seconds);
    shake_ = gfx::Vec{std::sin(beat_ * 2.3F), std::cos(beat_ * 3.1F)} * (3.2F * std::min(2.F, moment.force));
    opacity_ = 1;
}

float HookedFish::make_move(const Moment& moment, const Projection& projection, gfx::Vec bait, float seconds) {
    Posture posture = posture_of(moment.sign(), moment.telling(), moment.move_seconds);
    const pb::Behaviour* behaviour = find_id(moment.content.behaviours(), moment.view.gauges.behaviour());
    if (behaviour != nullptr && moment.sign() == pb::MoveLook::SIGN_RESTING)
        posture.jump = stray_of(behaviour->look().gait(), moment.match_seconds) * 0.3F;

    // It keeps clear of the boat and of the tension bar, so that every move is seen.
    const float nearest = projection.reach(0) + look_.length * 0.2F;
    const float on_line = x_on_the_line(moment, projection, bait);
    const float squeezed = on_line - 0.55F * std::max(0.F, on_line - projection.reach(0.45F));
    const float x =
        std::min(std::max(squeezed + posture.away, nearest), projection.width() - 170 - look_.length * 0.45F);
    const float freshness = 0.6F + 0.4F * std::min(1.F, moment.stamina);
    chase(facing_, posture.facing, 12, seconds);
    chase(pitch_, posture.pitch, moment.telling() ? 9 : 18, seconds);
    chase(roll_, posture.roll, 12, seconds);
    chase(vigour_, posture.vigour * freshness, 20, seconds);
    chase(jump_, posture.jump, 26, seconds);
    chase(middle_.x, x, 4, seconds);
    chase(middle_.y, kWaterline + posture.depth + look_.length * 0.06F, 4, seconds);
    shake_ = gfx::Vec{std::sin(beat_ * 2.3F), std::cos(beat_ * 3.1F)} * (moment.pulling() ? 2.F : 0.F);
    opacity_ = 1;
    return posture.beats * freshness;
}

void HookedFish::flee(float seconds) {
    if (opacity_ <= 0) return;
    chase(facing_, 1.F, 14, seconds);
    chase(pitch_, 14.F, 6, seconds);
    middle_ += gfx::Vec{420, 110} * seconds;
    opacity_ -= seconds * 1.1F;
}

gfx::Vec HookedFish::mouth() const {
    const gfx::Vec ahead = gfx::direction(pitch_ * gfx::kTau / 360) * (look_.length * kMouthShare);
    return middle() + gfx::Vec{ahead.x * facing_, ahead.y * std::abs(facing_)};
}

void HookedFish::draw(const Frame& frame) const {
    if (opacity_ <= 0) return;
    // A silhouette in the deep, which gains its colours as it comes up.
    const float depth = (middle().y - kWaterline - 50) / 340;
    const gfx::Color water = gfx::mix(frame.light.water, gfx::kWhite, 0.6F);
    const gfx::Color tint =
        multiplied(gfx::mix(gfx::rgb(0xf0fcf8), frame.scenery.dyed(gfx::rgb(0x3c7c9c)), depth), water);
    const float scale = look_.length / kDrawnLength;
    const float upright = 1 - 1.85F * roll_;
    if (look_.glow) {
        frame.world().glow(middle(), {look_.length * 0.8F, look_.length * 0.36F},
                           gfx::faded(*look_.glow, 0.5F * opacity_));
    }
    frame.stage.lights().glow(middle(), {look_.length + 90, look_.length * 0.5F + 70},
                              gfx::faded(gfx::rgb(0x708890), opacity_ * frame.light.darkness));
    look_.draw(frame.world(),
               {.at = middle(),
                .scale = {scale * std::copysign(std::max(0.14F, std::abs(facing_)), facing_),
                          scale * std::copysign(std::max(0.2F, std::abs(upright)), upright)},
                .degrees = pitch_ * facing_,
                .tint = gfx::faded(tint, opacity_)},
               beat_, vigour_);
}

}  // namespace leyline::fishing::front
