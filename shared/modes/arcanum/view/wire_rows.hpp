#pragma once

#include <cstdint>

// The layout of Snapshot.hits and Snapshot.attacks.
namespace leyline::arcanum {

inline constexpr int kRowLength = 3;
inline constexpr std::uint32_t kRowAge = 32;
inline constexpr std::uint32_t kRowDerived = 8;
inline constexpr std::uint32_t kRowEcho = 8;
inline constexpr std::uint32_t kRowShatters = 16;
inline constexpr std::uint32_t kRowDamageTypeMask = 7;
inline constexpr double kRowDamageScale = 10;

}  // namespace leyline::arcanum
