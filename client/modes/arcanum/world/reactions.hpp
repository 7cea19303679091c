#pragma once

#include <algorithm>
#include <unordered_map>

#include "shared/modes/arcanum/model/board.hpp"

namespace leyline::arcanum::front {

// How long ago, in wall seconds, things last happened to a tower, a wall or a figure.
struct Reaction {
    static constexpr float kLongAgo = 10;

    float hit = kLongAgo;
    float flashed = kLongAgo;
    float struck = kLongAgo;   // attacked or cast
    float arose = kLongAgo;    // was built, upgraded or raised
    float blocked = kLongAgo;  // a hit, with its barrier
    float facing = 1;          // -1 for the left
    EntityId aim;              // whom it last attacked
    int streak = 0;            // attacks on that one in a row
    bool summoned = false;     // an ally that a spell brought, and so no heap of bones
    bool wrecked = false;      // a tower that a blast has stopped
};

// From 1, as a thing happens, to 0 after `seconds`.
[[nodiscard]] inline float fading(float ago, float seconds) { return std::max(0.F, 1 - ago / seconds); }

class Reactions {
public:
    [[nodiscard]] Reaction& operator[](EntityId id) {
        Entry& entry = entries_[id.value];
        entry.unused = 0;
        return entry.reaction;
    }

    // Forgets what has not been asked about for a while.
    void update(float seconds) {
        for (auto& [id, entry] : entries_) {
            Reaction& reaction = entry.reaction;
            for (float* ago : {&entry.unused, &reaction.hit, &reaction.flashed, &reaction.struck, &reaction.arose,
                               &reaction.blocked})
                *ago += seconds;
        }
        std::erase_if(entries_, [](const auto& each) { return each.second.unused > Reaction::kLongAgo; });
    }

private:
    struct Entry {
        Reaction reaction;
        float unused = 0;
    };

    std::unordered_map<std::uint32_t, Entry> entries_;
};

}  // namespace leyline::arcanum::front
