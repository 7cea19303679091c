#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shared/modes/fishing/model/bite.hpp"

// The fish that are seen in living water, and which of them bites (F79 to F81).
namespace leyline::fishing {

using SwimmerNumber = Id<struct SwimmerTag, std::uint32_t>;

struct Swimmer {
    SwimmerNumber number;
    Fish fish;
    Reach place;
    double depth = 0;
    Ticks came_at{};
    Ticks leaves_at{};
};

// All that decides which fish come.
struct Conditions {
    TimeOfDay time_of_day = TimeOfDay::Day;
    bool lantern = false;
    const pb::Weather* weather = nullptr;
    const Loadout& loadout;
    double rare = 0;
    std::vector<SpeciesIndex> wanted;  // by present requests
};

// Of a bait or a lure.
[[nodiscard]] bool likes(const pb::Content& content, const pb::Species& species, const std::string& item);

// The factor that the bait and the lure put on a species' weight.
[[nodiscard]] double appeal_of(const pb::Content& content, const pb::Species& species, const Loadout& loadout);

[[nodiscard]] double shoal_weight(const pb::Content& content, const Resident& resident, const Conditions& conditions);

// The nearest and the farthest place at which it swims.
[[nodiscard]] std::pair<Reach, Reach> haunt_of(const pb::Content& content, const Resident& resident);

// From 1 to 5.
[[nodiscard]] int shadow_size(const pb::Content& content, const pb::Species& species);

// Without its number and times. Empty if no fish comes in these conditions.
[[nodiscard]] std::optional<Swimmer> draw_swimmer(const pb::Content& content, const Water& water,
                                                  const Conditions& conditions, Random& random);

[[nodiscard]] bool notices(const pb::Content& content, const Swimmer& swimmer, Reach float_position);

// Null if there is none.
[[nodiscard]] const Swimmer* draw_biter(const pb::Content& content, const std::vector<Swimmer>& swimmers,
                                        const Loadout& loadout, Reach float_position, Random& random);

}  // namespace leyline::fishing
