#pragma once

#include "client/audio/tone.hpp"

// Each plays one note. Those that are plucked or struck ring for their own time.
namespace leyline::audio {

using Instrument = Layers (*)(float hertz, float seconds);

[[nodiscard]] Layers harp(float hertz, float seconds);
[[nodiscard]] Layers lute(float hertz, float seconds);
[[nodiscard]] Layers koto(float hertz, float seconds);
[[nodiscard]] Layers celesta(float hertz, float seconds);
[[nodiscard]] Layers bell(float hertz, float seconds);
[[nodiscard]] Layers flute(float hertz, float seconds);
[[nodiscard]] Layers horn(float hertz, float seconds);
[[nodiscard]] Layers brass(float hertz, float seconds);
[[nodiscard]] Layers strings(float hertz, float seconds);
[[nodiscard]] Layers staccato(float hertz, float seconds);
[[nodiscard]] Layers bass(float hertz, float seconds);
[[nodiscard]] Layers choir(float hertz, float seconds);

}  // namespace leyline::audio
