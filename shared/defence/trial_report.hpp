#pragma once

#include "shared/match/bands.hpp"

// Summing up a defence's TrialResults, each of which has `won`, `wave`, `length` and `state_hash`.
namespace leyline::defence {

[[nodiscard]] double win_rate(const auto& results) {
    const auto wins = std::ranges::count_if(results, [](const auto& result) { return result.won; });
    return results.empty() ? 0 : static_cast<double>(wins) / static_cast<double>(results.size());
}

[[nodiscard]] double median_wave(const auto& results) {
    return median_of(results, [](const auto& result) { return result.wave; });
}

[[nodiscard]] PlayReport report_on(const auto& results) {
    PlayReport report{.figures = {{"win_rate", win_rate(results)}, {"median_wave", median_wave(results)}}};
    for (const auto& result : results) {
        report.state_hash = splitmix64(report.state_hash ^ result.state_hash);
        report.ticks += result.length.count();
    }
    return report;
}

}  // namespace leyline::defence
