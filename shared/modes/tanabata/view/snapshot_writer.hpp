#pragma once

#include "shared/modes/tanabata/model/world.hpp"

namespace leyline::tanabata {

// Writes a match's snapshots, and remembers what its viewers have been told.
class SnapshotWriter {
public:
    // Takes the world's events.
    void write_delta(World& world, std::string& out);

    static void write_keyframe(const World& world, std::string& out);

private:
    Board told_;
    std::vector<EnemySeen> told_enemies_;
    pb::Snapshot message_;  // kept for its memory
};

}  // namespace leyline::tanabata
