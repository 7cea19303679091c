#include "client/modes/fishing/world/posture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/modes/fishing/world/frame.hpp"

namespace leyline::fishing::front {
namespace {

struct SignPostures {
    pb::MoveLook::Sign sign;
    Posture tell;
    Posture move;
};

const SignPostures& postures_of(pb::MoveLook::Sign sign) {
    using Look = pb::MoveLook;
    // A feint and a true rest share one, so that only the tail and the eye tell them apart.
    static const Posture belly_up{-1, -8, 76, 0, 0.05F, 1, 1};
    static const std::array<SignPostures, 22> all{{
        {Look::SIGN_RESTING, {-1, 0, 120, 0, 0.5F, 5}, {-1, -6, 110, 0, 0.5F, 5}},
        {Look::SIGN_RUNNING, {1, 4, 120, -24, 2.3F, 5}, {1, 8, 145, 55, 1.5F, 22}},
        {Look::SIGN_DARTING, {1, 0, 120, 0, 0.7F, 34}, {1, 0, 125, 20, 1.3F, 28}},
        {Look::SIGN_SULKING, {1, 30, 178, 0, 0.5F, 5}, {1, 3, 192, 0, 0.12F, 2}},
        {Look::SIGN_HEAVING, {-1, -28, 182, 0, 1.2F, 5}, {-1, -38, 120, -10, 2.1F, 8}},
        {Look::SIGN_RISING, {1, -52, 175, -10, 0.9F, 8}, {1, -62, 62, 15, 1.4F, 24}},
        {Look::SIGN_LEAPING, {1, -50, 40, 0, 1.8F, 16}, {1, 0, 30, 30, 1.8F, 20}},
        {Look::SIGN_BOLTING, {1, 16, 140, -12, 0.8F, 9}, {1, 20, 180, 85, 1.4F, 25}},
        {Look::SIGN_THRASHING, {-1, -20, 95, 0, 2.8F, 3}, {-1, 0, 78, 0, 2.3F, 27}},
        {Look::SIGN_CHARGING, {-1, 0, 112, 35, 1.8F, 6}, {-1, -3, 88, -85, 1.5F, 25}},
        {Look::SIGN_PLUNGING, {1, 55, 88, -20, 1.2F, 8}, {1, 62, 196, 25, 1.5F, 23}},
        {Look::SIGN_LOLLING, belly_up, belly_up},
        {Look::SIGN_SHAMMING, belly_up, belly_up},
        {Look::SIGN_SPENT, {-1, -14, 40, 0, 0.3F, 3.5F, 0.1F}, {-1, -8, 10, 0, 0.25F, 3, 0.16F}},
        {Look::SIGN_FOULED, {1, 10, 150, 0, 0.8F, 8}, {1, 6, 170, 0, 0.9F, 12}},
        {Look::SIGN_SWEPT, {-1, -6, 95, 0, 1, 12}, {-1, -14, 70, 75, 1.6F, 21}},
        {Look::SIGN_CHAFING, {1, 14, 170, 20, 0.8F, 8}, {1, 6, 190, 40, 0.9F, 9}},
        {Look::SIGN_OVERRUN, {1, 12, 150, 10, 0.8F, 8}, {1, 4, 165, 30, 0.9F, 9}},
        {Look::SIGN_TOSSED, {-1, 0, 115, 0, 0.8F, 8}, {-1, 0, 110, 0, 1.1F, 11}},
        {Look::SIGN_ROLLING, {-1, 0, 105, 0, 1.6F, 6, 0.2F}, {-1, 0, 100, 0, 1.4F, 18}},
        {Look::SIGN_CIRCLING, {1, -22, 125, 0, 2, 6}, {1, 0, 125, 0, 1.3F, 19}},
        {Look::SIGN_DISCHARGING, {-1, 0, 120, 0, 0.2F, 3}, {-1, 0, 120, 0, 0.6F, 42}},
    }};
    const auto* found = std::ranges::find(all, sign, &SignPostures::sign);
    return found != all.end() ? *found : all.front();
}

// From -1 to 1 and back in straight lines, once in each 1.
float zigzag(float turns) { return 4 * std::abs(wrapped(turns - 0.25F, 1) - 0.5F) - 1; }

void animate_move(Posture& posture, pb::MoveLook::Sign sign, float seconds) {
    constexpr float kSecondsInTheAir = 0.85F;
    switch (sign) {
        case pb::MoveLook::SIGN_DARTING:
            posture.jump = {24 * zigzag(seconds * 1.1F), 50 * zigzag(seconds * 2.2F)};
            posture.pitch = std::copysign(42.F, std::cos(seconds * 2.2F * gfx::kTau));
            break;
        case pb::MoveLook::SIGN_LEAPING: {
            const float flown = std::min(1.F, seconds / kSecondsInTheAir);
            posture.jump = {50 * flown, -680 * flown * (1 - flown)};
            posture.pitch = 130 * (flown - 0.5F);
            break;
        }
        case pb::MoveLook::SIGN_THRASHING: posture.pitch = 48 * std::sin(seconds * 21); break;
        case pb::MoveLook::SIGN_SWEPT:
        case pb::MoveLook::SIGN_TOSSED: posture.jump.y = 22 * std::sin(seconds * 5); break;
        case pb::MoveLook::SIGN_ROLLING: posture.roll = 0.5F - 0.6F * std::cos(seconds * 11); break;
        case pb::MoveLook::SIGN_CIRCLING:
            posture.jump = {70 * std::sin(seconds * 5), 26 * (1 - std::cos(seconds * 5))};
            posture.facing = std::copysign(1.F, std::cos(seconds * 5));
            break;
        default: break;
    }
}

}  // namespace

Posture posture_of(pb::MoveLook::Sign sign, bool telling, float seconds) {
    Posture posture = telling ? postures_of(sign).tell : postures_of(sign).move;
    if (!telling) animate_move(posture, sign, seconds);
    if (telling && sign == pb::MoveLook::SIGN_DARTING) posture.jump.x = 7 * std::sin(seconds * 60);
    if (sign == pb::MoveLook::SIGN_SHAMMING && wrapped(seconds, 0.3F) < 0.2F) {
        posture.vigour = 1.5F;
        posture.beats = 40;
    }
    return posture;
}

gfx::Vec stray_of(pb::BehaviourLook::Gait gait, float seconds) {
    const auto wave = [seconds](float speed) { return std::sin(seconds * speed); };
    switch (gait) {
        case pb::BehaviourLook::GAIT_FLITTING: {
            const float hop = std::floor(seconds * 1.1F) + gfx::ease(5 * wrapped(seconds * 1.1F, 1));
            return {32 * std::sin(hop * 2.1F), 16 * std::sin(hop * 3.7F)};
        }
        case pb::BehaviourLook::GAIT_GROUNDED: return {7 * wave(0.2F), 14 + wave(0.7F)};
        case pb::BehaviourLook::GAIT_SURFACING: return {26 * wave(0.5F), -78 * std::pow(std::max(0.F, wave(1)), 6.F)};
        case pb::BehaviourLook::GAIT_LURKING: return {26 * std::tanh(4 * wave(0.6F)), 10 * std::tanh(4 * wave(0.6F))};
        case pb::BehaviourLook::GAIT_PROWLING: return {50 * wave(1.5F), 7 * wave(3)};
        case pb::BehaviourLook::GAIT_DRIFTING: return {14 * wave(0.22F), 9 * wave(0.5F)};
        default: return {32 * wave(0.5F), 4 * wave(0.9F)};
    }
}

}  // namespace leyline::fishing::front
