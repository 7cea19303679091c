#pragma once

#include "client/audio/noises.hpp"

namespace leyline::audio {

// What ambience is put together from. Each fills the length of a loop.
[[nodiscard]] Layers now_and_then(int count, const Grain& grain);
[[nodiscard]] Layers wind(float hertz, float narrowness, float gain);
[[nodiscard]] Layers lapping(float gain);
[[nodiscard]] Layers crickets(int chirps, float hertz, float gain);
[[nodiscard]] Loop around(const Layers& layers);

// The countries of Arcanum's later maps.
[[nodiscard]] Loop dry_steppe();
[[nodiscard]] Loop rainy_bog();
[[nodiscard]] Loop deep_cavern();
[[nodiscard]] Loop sea_cliffs();
[[nodiscard]] Loop hot_desert();

}  // namespace leyline::audio
