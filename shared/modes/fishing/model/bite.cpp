#include "shared/modes/fishing/model/bite.hpp"

#include <cmath>

namespace leyline::fishing {
namespace {

double pick_weight(const pb::Content& content, const Resident& resident, const Gear& gear, Spot spot) {
    if (content.species(resident.species.value).habits().only_in_living_water()) return 0;
    return (spot.night ? resident.night_weight : resident.day_weight) *
           (1 + gear.rare * content.species(resident.species.value).rarity()) *
           (spot.distance < resident.min_distance ? content.biting().too_near_factor() : 1);
}

}  // namespace

const pb::Behaviour* behaviour_of(const pb::Content& content, const pb::Species& species) {
    if (content.behaviours().empty()) return nullptr;
    return species.behaviour().empty() ? &content.behaviours(0) : find_id(content.behaviours(), species.behaviour());
}

Fish boss_fish(const Water& water) { return {water.boss_species.value(), true}; }

double bite_chance(const pb::Content& content, Spot spot, bool lantern) {
    if (spot.night && !lantern) return 0;
    const pb::Biting& biting = content.biting();
    return at(biting.chance_by_distance(), spot.distance.value) * (spot.night ? biting.night_factor() : 1);
}

Fish pick_fish(const pb::Content& content, const Water& water, const Gear& gear, Spot spot, Random& random) {
    double total = 0;
    for (const Resident& resident : water.residents) total += pick_weight(content, resident, gear, spot);

    double roll = random.between(0, total);
    std::size_t index = 0;
    for (; index + 1 < water.residents.size(); ++index) {
        roll -= pick_weight(content, water.residents[index], gear, spot);
        if (roll < 0) break;
    }
    const SpeciesIndex species = water.residents[index].species;
    return {species, species == water.boss_species && random.chance(water.boss.chance())};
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

Seconds bite_window(const pb::Content& content, const Water& water, const Gear& gear, Fish fish, Random& random) {
    if (fish.boss) return Seconds{draw(water.boss.window_seconds(), random)};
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
