#pragma once

#include <utility>

#include "shared/match/match.hpp"

namespace leyline {

// What all modes' matches do alike, given their step_world, save_world and hash_world.
template <typename World, typename SnapshotWriter>
class WorldMatch : public Match {
public:
    explicit WorldMatch(World world) : world_(std::move(world)) {}

    void step() final { step_world(world_); }
    void write_delta(std::string& out) final { snapshot_writer_.write_delta(world_, out); }
    void write_keyframe(std::string& out) const final { SnapshotWriter::write_keyframe(world_, out); }
    [[nodiscard]] std::optional<std::string> save() const final { return save_world(world_); }
    [[nodiscard]] std::uint64_t state_hash() const final { return hash_world(world_); }
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() final { return std::exchange(world_.changes, {}); }

    [[nodiscard]] World& world() { return world_; }

protected:
    World world_;
    SnapshotWriter snapshot_writer_;
};

}  // namespace leyline
