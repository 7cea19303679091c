#pragma once

#include "client/gfx/written_color.hpp"
#include "client/modes/tanabata/world/looks.hpp"
#include "shared/core/random.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

// What several layers read from a look.
namespace leyline::tanabata::front {

inline constexpr gfx::Color kResin = gfx::rgb(0xffb030);
inline constexpr gfx::Color kFlame = gfx::rgb(0xff7828);

[[nodiscard]] inline gfx::Color second_color_of(const TowerKind& kind) {
    return gfx::written_color(kind.spec.look().second_color());
}
[[nodiscard]] inline gfx::Color color_of(const pb::EnemyKind& kind) {
    return gfx::written_color(kind.look().color(), kSkyBlue);
}
[[nodiscard]] inline gfx::Color light_of(const pb::MapLook& look) {
    return gfx::written_color(look.light_color(), kLamplight);
}
[[nodiscard]] inline float attack_scale(const TowerKind& kind) {
    return static_cast<float>(or_one(kind.spec.look().scale()));
}

// From 0 to 1, and always the same for one pair of numbers.
[[nodiscard]] inline float scatter(std::uint64_t seed, int number) {
    return static_cast<float>(splitmix64(seed * 1024 + static_cast<std::uint64_t>(number)) % 4096) / 4096;
}

}  // namespace leyline::tanabata::front
