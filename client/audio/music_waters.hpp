#pragma once

#include "client/audio/tone.hpp"

// A tune for each kind of water. They are heard for a long time and under a fight's signals, so they are sparse.
namespace leyline::audio {

[[nodiscard]] Loop pastoral_music();
[[nodiscard]] Loop highland_music();
[[nodiscard]] Loop blues_music();
[[nodiscard]] Loop nordic_music();
[[nodiscard]] Loop island_music();

}  // namespace leyline::audio
