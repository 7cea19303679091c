#pragma once

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum {

// Any wave, endless ones included, with the map's changes. Affixes come from a run's seed, and are left out.
[[nodiscard]] std::vector<WaveGroup> wave_groups(const pb::Content& content, const pb::Map& map, int number);

}  // namespace leyline::arcanum
