#pragma once

#include <optional>

#include "shared/modes/fishing/model/bite.hpp"

namespace leyline::fishing {

// Every bite is this fish, fought on lent tackle (F47).
struct Scenario {
    Fish fish;
    Loadout loadout;
};

// Reads species[:behaviour]/rod[level][+item[level]]...[@drag], where the species may be "boss" if the water has one.
[[nodiscard]] std::optional<Scenario> parse_scenario(const pb::Content& content, const Water& water,
                                                     std::string_view text);

// Says what parse_scenario would have taken.
[[nodiscard]] std::string explain_bad_scenario(const pb::Content& content, const Water& water, std::string_view text);

// An empty id is the default tuning.
[[nodiscard]] std::optional<TuningIndex> find_tuning(const pb::Content& content, std::string_view id);
[[nodiscard]] std::string explain_bad_tuning(const pb::Content& content, std::string_view id);

}  // namespace leyline::fishing
