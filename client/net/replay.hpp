#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "leyline/v1/replay.pb.h"
#include "shared/match/mode.hpp"
#include "shared/versus/seating.hpp"

namespace leyline::client {

// A replay file, read whole. One that was cut off holds as much as could be read.
class Replay {
public:
    // Throws std::runtime_error with the file and the cause.
    explicit Replay(const std::filesystem::path& file);

    [[nodiscard]] const v1::ReplayHeader& header() const { return header_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }

    // Empty if the recording stops before the match did.
    [[nodiscard]] const std::optional<v1::RunSummary>& summary() const { return summary_; }

    // There is at least one, and their ticks never go down.
    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] v1::Snapshot snapshot(std::size_t index) const;
    [[nodiscard]] Ticks tick(std::size_t index) const { return places_[index].tick; }
    [[nodiscard]] Ticks first_tick() const { return places_.front().tick; }
    [[nodiscard]] Ticks last_tick() const { return places_.back().tick; }

    // Of a versus match: the recorder's own field, and any one field as a replay of its own, in step with this one
    // however late its snapshots came. That is null if the recording has nothing of the field.
    [[nodiscard]] std::optional<versus::FieldIndex> own_field() const;
    [[nodiscard]] std::shared_ptr<const Replay> of_field(versus::FieldIndex field) const;

private:
    struct Place {
        std::size_t offset;
        std::size_t length;
        Ticks tick;
    };

    Replay() = default;

    // False if the snapshot cannot follow those before it.
    bool append(const v1::Snapshot& snapshot);

    v1::ReplayHeader header_;
    std::shared_ptr<const Rules> rules_;
    std::optional<v1::RunSummary> summary_;
    std::string snapshots_;
    std::vector<Place> places_;
};

}  // namespace leyline::client
