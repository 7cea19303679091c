#pragma once

#include <span>

#include "server/progress/mode_progress.hpp"

namespace leyline::server {

[[nodiscard]] ModeProgress arcanum_progress();
[[nodiscard]] ModeProgress fishing_progress();
[[nodiscard]] ModeProgress tanabata_progress();

// The modes that store progress.
[[nodiscard]] std::span<const ModeProgress> all_mode_progress();

}  // namespace leyline::server
