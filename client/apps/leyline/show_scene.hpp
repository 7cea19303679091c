#pragma once

#include "client/apps/leyline/options.hpp"
#include "client/screens/client_mode.hpp"

namespace leyline::client {

// Times the scene, saves its picture, or else shows it in a window. `launched` is when the program started.
// Returns the timings, if any were asked for.
Figures show_scene(const Scene& scene, const Options& options, Clock::time_point launched);

// Draws each scene once, prints its name, and says on stderr what is wrong with it. Returns whether nothing is.
[[nodiscard]] bool check_scenes(std::span<const Scene> scenes, const Options& options);

}  // namespace leyline::client
