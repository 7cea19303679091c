#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/modes/fishing/model/figures.hpp"

// The places to fish (F64).
namespace leyline::fishing {

// A species as it bites in one water.
struct Resident {
    SpeciesIndex species;
    double day_weight = 0;
    double night_weight = 0;
    Reach min_distance;
};

// An entry of `waters`, with the top-level keys for all that it leaves out. It refers to the content.
struct Water {
    const pb::Water* entry = nullptr;
    pb::Lake lake;
    pb::Boss boss;
    std::optional<SpeciesIndex> boss_species;  // empty if it has no boss
    std::vector<Resident> residents;           // only those that can bite, in the order of their list

    [[nodiscard]] const std::string& id() const { return entry->id(); }
    [[nodiscard]] int boss_stages() const { return 1 + boss.later_stage_distances_size(); }

    // Null if that species never bites here.
    [[nodiscard]] const Resident* find(SpeciesIndex species) const;
};

// Never empty: content that lists no waters, as release 0.1 stored it, has one with an empty id.
[[nodiscard]] std::vector<Water> waters_of(const pb::Content& content);
[[nodiscard]] Water first_water(const pb::Content& content);

// An empty id is the first water. So is any id if the content lists none, since release 0.1 ignored a match's map.
[[nodiscard]] std::optional<Water> find_water(const pb::Content& content, std::string_view id);
[[nodiscard]] std::string explain_bad_water(const pb::Content& content, std::string_view id);

// Those that bite in some water, in the content's order.
[[nodiscard]] std::vector<const pb::Species*> catchable_species(const pb::Content& content);

}  // namespace leyline::fishing
