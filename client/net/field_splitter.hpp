#pragma once

#include <functional>

#include "leyline/v1/versus.pb.h"
#include "shared/versus/seating.hpp"

namespace leyline::client {

// Takes a versus match's snapshots apart, into the standings and each field's own snapshots.
class FieldSplitter {
public:
    // `repeats` marks a keyframe that tells nothing new to whoever has had the field's earlier snapshots.
    using OnSnapshot = std::function<void(versus::FieldIndex field, v1::Snapshot snapshot, bool repeats)>;

    explicit FieldSplitter(std::optional<versus::FieldIndex> own) : own_(own) {}

    // Throws BadSnapshot.
    void read(const v1::Snapshot& snapshot, const OnSnapshot& on_snapshot);

    // It has no fields until the first keyframe. Every seat's field is among them.
    [[nodiscard]] const v1::Standings& standings() const { return standings_; }

private:
    std::optional<versus::FieldIndex> own_;
    v1::Standings standings_;
    std::array<bool, versus::kMostRacers> followed_{};
};

}  // namespace leyline::client
