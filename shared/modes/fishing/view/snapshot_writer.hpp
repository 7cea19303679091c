#pragma once

#include <string>

#include "shared/modes/fishing/model/state.hpp"

namespace leyline::fishing {

// Turns an outing into the chain of snapshots that a View reads.
class SnapshotWriter {
public:
    // Empties the outbox of events and of its marks.
    void write_delta(Outing& outing, std::string& out);

    static void write_keyframe(const Outing& outing, std::string& out);

private:
    std::string sent_gauges_;
    std::string gauges_;
};

}  // namespace leyline::fishing
