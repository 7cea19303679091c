#pragma once

#include <algorithm>
#include <chrono>
#include <string_view>

#include "leyline/v1/fishing/content.pb.h"
#include "shared/core/random.hpp"
#include "shared/core/strong.hpp"
#include "shared/core/ticks.hpp"

// The units of fishing, and the ways to read its content.
namespace leyline::fishing {

namespace pb = v1::fishing;

inline constexpr std::string_view kModeId = "fishing";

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

// Null if the list has no such entry.
template <typename List>
[[nodiscard]] auto* find_id(List& list, std::string_view id) {
    const auto found = std::find_if(list.begin(), list.end(), [id](const auto& entry) { return entry.id() == id; });
    return found != list.end() ? &*found : nullptr;
}

// Appends the entry if the list lacks it.
template <typename List>
auto& find_or_add(List& list, const std::string& id) {
    if (auto* found = find_id(list, id)) return *found;
    auto& added = *list.Add();
    added.set_id(id);
    return added;
}

// The list's size if it has no such entry.
template <typename List>
[[nodiscard]] int index_of(const List& list, std::string_view id) {
    int index = 0;
    while (index < list.size() && list[index].id() != id) ++index;
    return index;
}

// For an error that says what would have been right.
template <typename List>
[[nodiscard]] std::string list_ids(const List& list) {
    std::string ids;
    for (const auto& entry : list) ids += (ids.empty() ? "" : ", ") + entry.id();
    return ids;
}

}  // namespace leyline::fishing
