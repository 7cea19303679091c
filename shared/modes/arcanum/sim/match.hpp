#pragma once

#include "shared/match/world_match.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"
#include "shared/modes/arcanum/view/snapshot_writer.hpp"

namespace leyline::arcanum {

class ArcanumMatch final : public WorldMatch<World, SnapshotWriter> {
public:
    using WorldMatch::WorldMatch;

    Verdict apply(const v1::Input& input) override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    void prefetch() const override;
    [[nodiscard]] FieldState field_state() const override { return field_state_of(world_); }
    [[nodiscard]] std::vector<std::string> take_sent() override { return std::exchange(world_.sends_bought, {}); }

    // A command that has not had to travel.
    pb::Refusal order(Seat seat, const pb::Command& command);

private:
    Verdict take_seat(Seat seat, const v1::Profile& profile);
};

}  // namespace leyline::arcanum
