#pragma once

#include "shared/match/mode.hpp"

namespace leyline::fuzz {

// A moment of a match that a bot played, and what followed.
struct Sample {
    std::shared_ptr<const Rules> rules;
    v1::MatchSetup setup;
    std::optional<std::string> state;
    std::vector<v1::Snapshot> snapshots;  // a keyframe of the moment, and the deltas after it
    std::vector<std::string> commands;

    // At the moment; or at its start, in a mode that does not save.
    [[nodiscard]] std::unique_ptr<Match> match() const;
};

inline constexpr std::size_t kSamplesOfAMode = 4;

[[nodiscard]] const std::vector<Sample>& samples();
[[nodiscard]] inline const Sample& sample(std::size_t choice) { return samples()[choice % samples().size()]; }

// Does to a match all that a server does, and shows it to a client.
void exercise(const Rules& rules, Match& match, Ticks length);

}  // namespace leyline::fuzz
