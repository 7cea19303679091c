#pragma once

#include "shared/modes/fishing/model/calendar.hpp"
#include "shared/modes/fishing/model/tackle.hpp"
#include "shared/modes/fishing/model/water.hpp"

// Whether a fish comes, which one, and how long the player has to strike (F15 to F19).
namespace leyline::fishing {

struct Fish {
    SpeciesIndex species;
    bool boss = false;
    const pb::Behaviour* behaviour = nullptr;  // in place of its own, for a test
};

// Null if the content has none.
[[nodiscard]] const pb::Behaviour* behaviour_of(const pb::Content& content, const pb::Species& species);

// Of a water that has one.
[[nodiscard]] Fish boss_fish(const Water& water);

// Where and when the bait lies.
struct Spot {
    Reach distance;
    bool night = false;
};

[[nodiscard]] double bite_chance(const pb::Content& content, Spot spot, bool lantern);
[[nodiscard]] Fish pick_fish(const pb::Content& content, const Water& water, const Gear& gear, Spot spot,
                             Random& random);
[[nodiscard]] bool comes_from_boat_side(const pb::Content& content, const Weather& weather, Random& random);
[[nodiscard]] Ticks approach_length(const pb::Timing& timing, Random random);
[[nodiscard]] Seconds bite_window(const pb::Content& content, const Water& water, const Gear& gear, Fish fish,
                                  Random& random);

[[nodiscard]] bool within_window(Ticks elapsed, Seconds window);

// How far into the past a strike may be judged.
[[nodiscard]] Ticks lag_allowance(const pb::Timing& timing, std::chrono::milliseconds round_trip);

}  // namespace leyline::fishing
