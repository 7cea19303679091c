#pragma once

#include "shared/modes/tanabata/sim/narrator.hpp"

namespace leyline::tanabata {

// A match of Tanabata.
class Festival final : public Match {
public:
    explicit Festival(World world) : world_(std::move(world)) {}

    Verdict apply(const v1::Input& input) override;
    void step() override;
    [[nodiscard]] Pace pace() const override;
    [[nodiscard]] v1::RunSummary summary() const override;
    void write_delta(std::string& out) override { narrator_.write_delta(world_, out); }
    void write_keyframe(std::string& out) const override { Narrator::write_keyframe(world_, out); }
    [[nodiscard]] std::optional<std::string> save() const override;
    [[nodiscard]] std::uint64_t state_hash() const override { return fnv1a(*save()); }
    [[nodiscard]] std::vector<v1::ProfileChange> take_changes() override { return std::exchange(world_.changes, {}); }

    // A command that has not had to travel.
    Verdict order(Seat seat, const pb::Command& command);

    [[nodiscard]] World& world() { return world_; }

private:
    World world_;
    Narrator narrator_;
};

}  // namespace leyline::tanabata
