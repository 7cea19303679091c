#include "shared/match/bands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "shared/core/text.hpp"

namespace leyline {
namespace {

// The first n of N seeds differ from all N by the spread times the root of 1/n - 1/N, and seldom by three times that.
double deviations_allowed(std::size_t seeds, std::size_t book_seeds) {
    return 3 * std::sqrt(std::max(0.0, 1 / static_cast<double>(seeds) - 1 / static_cast<double>(book_seeds)));
}

}  // namespace

BandCheck::BandCheck(BalanceReport& report, std::string rule, const BalanceRequest& request, std::size_t book_seeds)
    : report_(&report),
      rule_(std::move(rule)),
      seeds_(request.seeds > 0 ? request.seeds : book_seeds),
      deviations_allowed_(deviations_allowed(seeds_, book_seeds)) {}

double BandCheck::figure(std::string_view what, double value, Band band, double spread) const {
    const double edge = std::clamp(value, band.least, band.most);
    if (std::abs(value - edge) > spread * deviations_allowed_ + 1e-9) {
        report_->missed.push_back(fmt::format("{}: {} is {:.4g}, and must be at {} {:g}", rule_, what, value,
                                              value < edge ? "least" : "most", edge));
    }
    return value;
}

double BandCheck::rate(std::string_view what, double percent, Band band) const {
    const double edge = std::clamp(percent, band.least, band.most);
    return figure(what, percent, band, std::sqrt(edge * (100 - edge)));
}

std::vector<std::string_view> tables_asked_for(const BalanceRequest& request, std::span<const std::string_view> known) {
    for (const std::string& table : request.tables) {
        if (std::ranges::count(known, table) > 0) continue;
        throw std::invalid_argument(fmt::format("unknown table \"{}\"; the mode's tables are {}", printable(table, 40),
                                                fmt::join(known, ", ")));
    }
    std::vector<std::string_view> asked;
    std::ranges::copy_if(known, std::back_inserter(asked), [&request](std::string_view table) {
        return request.tables.empty() || std::ranges::count(request.tables, table) > 0;
    });
    return asked;
}

}  // namespace leyline
