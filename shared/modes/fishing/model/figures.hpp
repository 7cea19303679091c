#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "shared/core/random.hpp"
#include "shared/core/strong.hpp"
#include "shared/core/ticks.hpp"
#include "shared/modes/fishing/model/catalog.hpp"

// The units of fishing, and the figures that the content gives in them.
namespace leyline::fishing {

using Coins = Quantity<struct CoinsTag, std::int64_t>;
using Kilograms = Quantity<struct KilogramsTag>;
using Pixels = Quantity<struct PixelsTag>;
using Seconds = std::chrono::duration<double>;
using UnixTime = std::chrono::sys_time<std::chrono::milliseconds>;

// A place on the water: 0 at the boat and 1 at the far side.
using Reach = Quantity<struct ReachTag>;

// Places in the content's lists. They mean nothing outside a match, so saves use the ids.
using SpeciesIndex = Id<struct SpeciesTag, int>;
using TuningIndex = Id<struct TuningTag, int>;

inline constexpr double kGramsPerKilogram = 1000;

[[nodiscard]] inline double at(const pb::Linear& line, double x) { return line.base() + line.slope() * x; }

[[nodiscard]] inline double draw(const pb::Range& range, Random& random) {
    return random.between(range.low(), range.high());
}

// The place of one entry, drawn by weight with a `roll` in [0, 1). Empty if none has any weight.
template <typename List, typename Weigh>
[[nodiscard]] std::optional<std::size_t> draw_place(const List& list, Weigh weigh, double roll) {
    std::vector<double> sums;
    sums.reserve(list.size());
    double total = 0;
    for (const auto& entry : list) sums.push_back(total += weigh(entry));
    for (std::size_t place = 0; place < sums.size(); ++place) {
        if (roll * total < sums[place]) return place;
    }
    return std::nullopt;
}

}  // namespace leyline::fishing
