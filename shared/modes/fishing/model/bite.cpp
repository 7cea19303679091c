#include "shared/modes/fishing/model/bite.hpp"

#include <cmath>

namespace leyline::fishing {
namespace {

double pick_weight(const pb::Content& content, const pb::Species& species, const Gear& gear, Spot spot) {
    return (spot.night ? species.night_weight() : species.day_weight()) * (1 + gear.rare * species.rarity()) *
           (spot.distance.value < species.min_distance() ? content.biting().too_near_factor() : 1);
}

}  // namespace

Fish boss_fish(const pb::Content& content) { return {{index_of(content.species(), content.boss().species())}, true}; }

double bite_chance(const pb::Content& content, Spot spot, bool lantern) {
    if (spot.night && !lantern) return 0;
    const pb::Biting& biting = content.biting();
    return at(biting.chance_by_distance(), spot.distance.value) * (spot.night ? biting.night_factor() : 1);
}

Fish pick_fish(const pb::Content& content, const Gear& gear, Spot spot, Random& random) {
    double total = 0;
    for (const pb::Species& species : content.species()) total += pick_weight(content, species, gear, spot);

    double roll = random.between(0, total);
    int index = 0;
    for (; index + 1 < content.species_size(); ++index) {
        roll -= pick_weight(content, content.species(index), gear, spot);
        if (roll < 0) break;
    }
    return {{index}, content.species(index).id() == content.boss().species() && random.chance(content.boss().chance())};
}

bool comes_from_boat_side(const pb::Content& content, const Weather& weather, Random& random) {
    const bool from_upstream = random.chance(at(content.biting().upstream_by_current(), std::abs(weather.current)));
    return from_upstream == (weather.current > 0);
}

// The chance is the same in every tick, so how long the fish has lingered says nothing of when it will bite.
Ticks approach_length(const pb::Timing& timing, Random random) {
    constexpr double kChanceInTick = 1.0 / 30;
    Ticks length = nearest_ticks(timing.approach_seconds());
    while (!random.chance(kChanceInTick)) ++length;
    return length;
}

Seconds bite_window(const pb::Content& content, const Gear& gear, Fish fish, Random& random) {
    if (fish.boss) return Seconds{draw(content.boss().window_seconds(), random)};
    const pb::Biting& biting = content.biting();
    const Seconds plain{at(biting.window_by_rarity(), content.species(fish.species.value).rarity()) +
                        biting.window_per_rod_index() * gear.rod_index};
    return std::max(Seconds{biting.least_window()}, plain + gear.window_bonus);
}

bool within_window(Ticks elapsed, Seconds window) {
    // A window that is a whole number of ticks on paper may come out a hair longer in binary.
    constexpr Seconds kRoundingSlack{1e-9};
    return elapsed < window - kRoundingSlack;
}

Ticks lag_allowance(const pb::Timing& timing, std::chrono::milliseconds round_trip) {
    return nearest_ticks(
        std::min(timing.greatest_lag_seconds(), Seconds{round_trip}.count() + timing.interpolation_seconds()));
}

}  // namespace leyline::fishing
