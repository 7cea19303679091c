#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/arcanum/sim/snapshot_writer.hpp"

namespace leyline::arcanum {

// A match of Arcanum.
class ArcanumMatch final : public Match {
public:
    explicit ArcanumMatch(World world);

    Verdict apply(const v1::Input& input) override;
    void step() override;
    void prefetch() const override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    void write_delta(std::string& out) override;
    void write_keyframe(std::string& out) const override;
    [[nodiscard]] std::optional<std::string> save() const override;
    [[nodiscard]] std::uint64_t state_hash() const override;
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override;

    pb::Refusal command(Seat seat, const pb::Command& command);

    [[nodiscard]] World& world() { return world_; }

private:
    Verdict take_seat(Seat seat, const v1::Profile& profile);

    World world_;
    SnapshotWriter snapshot_writer_;
};

// Refuses what the host has not unlocked.
[[nodiscard]] OrRejection<World> open_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup);

}  // namespace leyline::arcanum
