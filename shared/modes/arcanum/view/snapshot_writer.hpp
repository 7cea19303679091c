#pragma once

#include "shared/modes/arcanum/model/world.hpp"

namespace leyline::arcanum {

// Writes a match's deltas, and remembers what they have added up to.
class SnapshotWriter {
public:
    // Drains the world's output.
    void write_delta(World& world, std::string& out);
    void prefetch() const;

    static void write_keyframe(const VisibleWorld& world, std::string& out);
    static void write_keyframe(const World& world, std::string& out) { write_keyframe(visible_part(world), out); }

private:
    VisibleWorld told_;  // of its routes, only how many
};

}  // namespace leyline::arcanum
