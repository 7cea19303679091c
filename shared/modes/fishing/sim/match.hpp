#pragma once

#include "shared/match/world_match.hpp"
#include "shared/modes/fishing/sim/systems.hpp"
#include "shared/modes/fishing/view/snapshot_writer.hpp"

namespace leyline::fishing {

class FishingMatch final : public WorldMatch<World, SnapshotWriter> {
public:
    // The world refers to `content`, which this keeps alive.
    FishingMatch(World world, std::shared_ptr<const pb::Content> content, const v1::MatchOptions& options)
        : WorldMatch(std::move(world)),
          content_(std::move(content)),
          asked_tuning_(options.tuning()),
          returns_to_last_water_(options.map().empty() && options.scenario().empty()) {}

    Verdict apply(const v1::Input& input) override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    [[nodiscard]] FieldState field_state() const override { return field_state_of(world_); }

private:
    Verdict take_seat(const v1::Profile& profile);
    Verdict order(const std::string& payload);

    std::shared_ptr<const pb::Content> content_;
    std::string asked_tuning_;
    bool returns_to_last_water_;
};

}  // namespace leyline::fishing
