#pragma once

#include "shared/modes/tanabata/sim/snapshot_writer.hpp"

namespace leyline::tanabata {

// A match of Tanabata.
class TanabataMatch final : public Match {
public:
    explicit TanabataMatch(World world) : world_(std::move(world)) {}

    Verdict apply(const v1::Input& input) override;
    void step() override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    void write_delta(std::string& out) override { snapshot_writer_.write_delta(world_, out); }
    void write_keyframe(std::string& out) const override { SnapshotWriter::write_keyframe(world_, out); }
    [[nodiscard]] std::optional<std::string> save() const override;
    [[nodiscard]] std::uint64_t state_hash() const override { return fnv1a(*save()); }
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override { return std::exchange(world_.changes, {}); }

    // A command that has not had to travel.
    Verdict order(Seat seat, const pb::Command& command);

    [[nodiscard]] World& world() { return world_; }

private:
    World world_;
    SnapshotWriter snapshot_writer_;
};

}  // namespace leyline::tanabata
