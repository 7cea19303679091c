#pragma once

#include "shared/match/world_match.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"
#include "shared/modes/tanabata/view/snapshot_writer.hpp"

namespace leyline::tanabata {

class TanabataMatch final : public WorldMatch<World, SnapshotWriter> {
public:
    using WorldMatch::WorldMatch;

    Verdict apply(const v1::Input& input) override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    [[nodiscard]] FieldState field_state() const override { return field_state_of(world_); }

    // A command that has not had to travel.
    Verdict order(Seat seat, const pb::Command& command);
};

}  // namespace leyline::tanabata
