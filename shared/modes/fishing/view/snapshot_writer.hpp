#pragma once

#include <string>

#include "shared/modes/fishing/model/world.hpp"

namespace leyline::fishing {

// Writes a match's deltas, and remembers what they have added up to.
class SnapshotWriter {
public:
    // Drains the world's output.
    void write_delta(World& world, std::string& out);

    static void write_keyframe(const World& world, std::string& out);

private:
    std::string sent_gauges_;
    std::string gauges_;
};

}  // namespace leyline::fishing
