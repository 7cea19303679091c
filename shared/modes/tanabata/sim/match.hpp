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

    // A command that has not had to travel.
    Verdict order(Seat seat, const pb::Command& command);
};

}  // namespace leyline::tanabata
