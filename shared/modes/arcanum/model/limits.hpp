#pragma once

#include <cstddef>

// What keeps the cost of a tick in proportion to the crowd, whatever the content (A83). Stock content stays far below.
namespace leyline::arcanum {

inline constexpr int kLongestList = 200;  // in the content: so also the waves of a table, and the groups of a wave
inline constexpr int kLargestGroup = 1000;

inline constexpr std::size_t kMostEnemies = 5000;  // in a wave, and on the field
inline constexpr std::size_t kMostCorpses = 5000;
inline constexpr std::size_t kMostSkeletons = 1000;
inline constexpr std::size_t kMostShotsInFlight = 2000;
inline constexpr std::size_t kMostEchoes = 2000;
inline constexpr std::size_t kMostThreats = 256;
inline constexpr std::size_t kMostRoutes = 4000;

// In one tick. Each of these searches the whole crowd, and the whole crowd could set them off at once.
inline constexpr int kMostSideEffects = 512;  // bursts, and leaps of Burn
inline constexpr int kMostRaisers = 64;

inline constexpr std::size_t kMostStorms = 256;  // past which towers leave nothing on the ground
inline constexpr std::size_t kMostHazards = 64;
inline constexpr std::size_t kMostLeaks = 500;
inline constexpr std::size_t kMostPurchasesUndone = 16;  // of one tower
inline constexpr int kMostAreas = 16;                    // of one effect, and likewise shifts
inline constexpr int kMostCitadels = 4;
inline constexpr int kMostSent = 100;  // by one command in the sandbox

}  // namespace leyline::arcanum
