#pragma once

#include <string>
#include <vector>

#include "shared/modes/fishing/model/bite.hpp"

// The fish and the tackle that Standard's bands speak of (F50), found by their figures.
namespace leyline::fishing {

// A water's kinds by their greatest weight: the lightest third, the heaviest third and the rest. None is empty.
struct SizeClasses {
    std::vector<Fish> small;
    std::vector<Fish> middling;
    std::vector<Fish> big;
};

[[nodiscard]] SizeClasses size_classes(const pb::Content& content, const Water& water);

[[nodiscard]] const pb::Tuning& default_tuning(const pb::Content& content);

// All that the earlier waters sell, with the rods of the last at their third level and older ones at the top. Nobody
// reaches the first water, so there it is whatever costs no more than a rod that is made for its middling fish.
[[nodiscard]] pb::Progress owned_on_reaching(const pb::Content& content, const Water& water);

// The expert's choice of that.
[[nodiscard]] Loadout tackle_on_reaching(const pb::Content& content, const Water& water);

// The expert's choice of everything, at the top level.
[[nodiscard]] Loadout top_tackle(const pb::Content& content, const Water& water);

// As a scenario has it, without the lure and the bait.
[[nodiscard]] std::string tackle_text(const Loadout& loadout);

}  // namespace leyline::fishing
