#pragma once

#include "shared/match/world_match.hpp"
#include "shared/modes/fishing/sim/systems.hpp"
#include "shared/modes/fishing/view/snapshot_writer.hpp"

namespace leyline::fishing {

class FishingMatch final : public WorldMatch<World, SnapshotWriter> {
public:
    // The world refers to `content`, which this keeps alive.
    FishingMatch(World world, std::shared_ptr<const pb::Content> content, std::string asked_tuning)
        : WorldMatch(std::move(world)), content_(std::move(content)), asked_tuning_(std::move(asked_tuning)) {}

    Verdict apply(const v1::Input& input) override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;

private:
    Verdict take_seat(const v1::Profile& profile);
    Verdict order(const std::string& payload);

    std::shared_ptr<const pb::Content> content_;
    std::string asked_tuning_;
};

}  // namespace leyline::fishing
