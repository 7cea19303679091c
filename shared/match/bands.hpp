#pragma once

#include <algorithm>
#include <limits>

#include "shared/match/mode.hpp"

// What the modes' balance tables have in common.
namespace leyline {

struct Band {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
};

// Holds the figures of one rule to its bands. With fewer seeds than the rule book asks for, a figure may lie as far
// outside as chance would put it; with that many or more, not at all.
class BandCheck {
public:
    BandCheck(BalanceReport& report, std::string rule, const BalanceRequest& request, std::size_t book_seeds);

    [[nodiscard]] std::size_t seeds() const { return seeds_; }

    // Both return the figure. `spread` is its standard deviation from one seed to the next.
    double figure(std::string_view what, double value, Band band, double spread) const;
    // For the percentage of the seeds on which something happens.
    double rate(std::string_view what, double percent, Band band) const;

private:
    BalanceReport* report_;
    std::string rule_;
    std::size_t seeds_;
    double deviations_allowed_;
};

// Of figure(thing) over all the things; 0 of none.
[[nodiscard]] double median_of(const auto& things, auto figure) {
    std::vector<double> figures;
    figures.reserve(things.size());
    for (const auto& thing : things) figures.push_back(std::invoke(figure, thing));
    std::ranges::sort(figures);
    return figures.empty() ? 0 : (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2;
}

// Those that the request names, or else all. Throws std::invalid_argument for an unknown one.
[[nodiscard]] std::vector<std::string_view> tables_asked_for(const BalanceRequest& request,
                                                             std::span<const std::string_view> known);

}  // namespace leyline
