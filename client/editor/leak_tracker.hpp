#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/editor/edited_ground.hpp"

namespace leyline::editor {

// Every leak ends at one place, so what tells is the way there, and where on it nothing hurt the enemy.
struct LeakMap {
    struct Heat {
        int walked = 0;
        int unharmed = 0;
    };

    int leaks = 0;
    std::map<Cell, Heat> cells;

    void add(const LeakMap& other);
};

// Follows the enemies of one match.
class LeakTracker {
public:
    void see(std::uint32_t enemy, Cell cell, int health);
    void leak(std::uint32_t enemy);

    // Ends a snapshot, and forgets the enemies that it did not show.
    void sweep();

    [[nodiscard]] const LeakMap& map() const { return map_; }

private:
    struct Step {
        Cell cell;
        bool harmed = false;
    };
    struct Trail {
        std::vector<Step> steps;
        int health = 0;
        bool seen = false;
    };

    std::map<std::uint32_t, Trail> trails_;
    LeakMap map_;
};

}  // namespace leyline::editor
