#pragma once

#include "shared/modes/arcanum/sim/world.hpp"
#include "shared/modes/arcanum/view/view.hpp"

namespace leyline::arcanum {

// What can change about an enemy, as viewers last heard it.
struct EnemyTold {
    EntityId id;
    int health = -1;
    std::uint32_t statuses = 0;
    int phase = -1;
    combat::Anchor anchor{.speed = -1};
};

// Writes a match's deltas, and remembers what they have added up to.
class SnapshotWriter {
public:
    // Drains the world's output.
    void write_delta(World& world, std::string& out);
    void prefetch() const;

    static void write_keyframe(const View& view, std::string& out);

private:
    void write_board(World& world, pb::Snapshot& out);
    void write_enemies(World& world, pb::Snapshot& out);
    void write_players(const World& world, pb::Snapshot& out);

    int slain_ = 0;
    std::size_t routes_ = 0;
    Standing standing_;
    std::vector<Wall> walls_;
    std::vector<Rubble> rubble_;
    std::vector<Corpse> corpses_;
    std::vector<Zone> zones_;
    std::vector<EnemyTold> enemies_;
    std::vector<SkeletonSeen> skeletons_;
    std::vector<PlayerSeen> players_;
    std::vector<Tower> towers_;
    Setting setting_;
};

}  // namespace leyline::arcanum
