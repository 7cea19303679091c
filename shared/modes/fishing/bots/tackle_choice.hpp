#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/modes/fishing/model/shop.hpp"
#include "shared/modes/fishing/model/water.hpp"

// What the expert fishes with and what it buys, by the figures that the shop shows (F48).
namespace leyline::fishing {

[[nodiscard]] std::vector<std::string> items_in(const pb::Content& content, Slot slot);

// The line that a loadout sets against a fish, with its traits.
[[nodiscard]] double strength_of(const pb::Content& content, const Loadout& loadout);

// The looser, the more the water's heaviest kind would strain this tackle.
[[nodiscard]] std::uint32_t choose_drag(const pb::Content& content, const Water& water, const pb::Tuning& tuning,
                                        const Loadout& loadout);

// Of what is owned: a rod, a reel and a line for the water's heaviest kind, and a lure and a bait for those it wants.
[[nodiscard]] Loadout choose_tackle(const pb::Content& content, const Water& water, const pb::Tuning& tuning,
                                    const pb::Progress& progress);

// The cheapest of all new items, and of the next levels of the strongest rod. Empty if the purse does not reach.
[[nodiscard]] std::optional<Deal> choose_purchase(const pb::Content& content, const pb::Progress& progress,
                                                  Coins purse);

}  // namespace leyline::fishing
