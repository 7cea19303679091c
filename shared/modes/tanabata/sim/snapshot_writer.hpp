#pragma once

#include "shared/modes/tanabata/sim/world.hpp"

namespace leyline::tanabata {

[[nodiscard]] EnemySeen observe(const World& world, const Enemy& enemy);

// Writes a match's snapshots, and remembers what its viewers have been told.
class SnapshotWriter {
public:
    // Takes the world's events.
    void write_delta(World& world, std::string& out);

    static void write_keyframe(const World& world, std::string& out);

private:
    Board told_;
    std::vector<EnemySeen> told_enemies_;
    std::vector<EnemySeen> enemies_;  // this and the message are kept for their memory
    pb::Snapshot message_;
};

}  // namespace leyline::tanabata
