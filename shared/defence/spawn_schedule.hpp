#pragma once

#include "shared/core/ticks.hpp"
#include "shared/state/fields.hpp"

namespace leyline::defence {

// How one group of a wave comes out.
struct Cadence {
    int count = 0;
    Ticks gap{};
    int pack = 0;  // 0 for no packs
    Ticks pack_gap{};
    Ticks rest{};  // before the next group
};

// How far a wave's groups have come out.
struct SpawnCursor {
    int group = 0;
    int spawned = 0;  // of that group
    Ticks next_at{};

    // Moves past the spawn that was due.
    void advance(const Cadence& cadence) {
        if (++spawned >= cadence.count) {
            *this = {.group = group + 1, .next_at = next_at + cadence.rest};
        } else {
            next_at += cadence.pack > 0 && spawned % cadence.pack == 0 ? cadence.pack_gap : cadence.gap;
        }
    }
};
LEYLINE_FIELDS(SpawnCursor, saved(group, spawned, next_at));

}  // namespace leyline::defence
