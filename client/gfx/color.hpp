#pragma once

#include <SFML/Graphics/Color.hpp>
#include <algorithm>
#include <cstdint>

namespace leyline::gfx {

// With straight alpha. Unlike sf::Color, it can be a compile-time constant.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

[[nodiscard]] constexpr Color mix(Color from, Color to, float share) {
    const auto channel = [t = std::clamp(share, 0.F, 1.F)](float a, float b) {
        return static_cast<std::uint8_t>(a + (b - a) * t);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

// Multiplies the colour's opacity.
[[nodiscard]] constexpr Color faded(Color color, float opacity) {
    return mix({color.r, color.g, color.b, 0}, color, opacity);
}

[[nodiscard]] inline sf::Color to_sfml(Color color) { return {color.r, color.g, color.b, color.a}; }

inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);
inline constexpr Color kInk = rgb(0x0e1220);
inline constexpr Color kGold = rgb(0xc9a14a);
inline constexpr Color kEmber = rgb(0xe8702a);
inline constexpr Color kFrost = rgb(0x6ecbd5);
inline constexpr Color kParchment = rgb(0xe9dcc0);

}  // namespace leyline::gfx
