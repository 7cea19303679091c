#include "shared/modes/fishing/model/shoal.hpp"

#include <algorithm>
#include <cmath>

#include "shared/core/power.hpp"

namespace leyline::fishing {
namespace {

double weather_factor(const pb::Content& content, const pb::Habits& habits, const pb::Weather* weather) {
    if (weather == nullptr) return 1;
    if (lists(habits.weathers(), weather->id())) return content.shoal().weather_factor();
    const auto exists = [&content](const std::string& id) { return find_id(content.weathers(), id) != nullptr; };
    const bool stays_away =
        habits.only_in_its_weather() && std::any_of(habits.weathers().begin(), habits.weathers().end(), exists);
    return stays_away ? 0 : 1;
}

double hour_weight(const Resident& resident, const pb::Habits& habits, const Conditions& conditions) {
    if (conditions.time_of_day == TimeOfDay::Night)
        return conditions.lantern ? resident.night_weight : resident.day_weight;
    const bool twilight = conditions.time_of_day != TimeOfDay::Day && habits.has_twilight();
    return resident.day_weight * (twilight ? habits.twilight() : 1);
}

}  // namespace

bool likes(const pb::Content& content, const pb::Species& species, const std::string& item) {
    const pb::Bait* bait = find_id(content.baits(), item);
    return lists(species.habits().likes(), item) || (bait != nullptr && lists(bait->favours(), species.id()));
}

double appeal_of(const pb::Content& content, const pb::Species& species, const Loadout& loadout) {
    const auto factor = [&](const std::string& item) {
        return likes(content, species, item) ? content.shoal().liked_factor() : 1;
    };
    return factor(loadout.bait) * factor(loadout.lure);
}

double shoal_weight(const pb::Content& content, const Resident& resident, const Conditions& conditions) {
    const pb::Species& species = content.species(resident.species.value);
    const bool wanted = std::ranges::count(conditions.wanted, resident.species) > 0;
    return hour_weight(resident, species.habits(), conditions) *
           weather_factor(content, species.habits(), conditions.weather) *
           appeal_of(content, species, conditions.loadout) * (1 + conditions.rare * species.rarity()) *
           (wanted ? content.shoal().wanted_factor() : 1);
}

std::pair<Reach, Reach> haunt_of(const pb::Content& content, const Resident& resident) {
    const pb::Habits& habits = content.species(resident.species.value).habits();
    const pb::Range& places = content.shoal().places();
    const double nearest = std::clamp(resident.min_distance.value, places.low(), places.high());
    return {{nearest}, {std::clamp(habits.has_max_distance() ? habits.max_distance() : 1, nearest, places.high())}};
}

// Each size is as many times heavier than the one before.
int shadow_size(const pb::Content& content, const pb::Species& species) {
    constexpr int kSizes = 5;
    const pb::Range& kg = content.shoal().size_kg();
    const double step = power(kg.high() / kg.low(), 1.0 / (kSizes - 2));
    int size = 1;
    double limit = kg.low();
    for (; size < kSizes && species.kg().high() > limit; ++size) limit *= step;
    return size;
}

std::optional<Swimmer> draw_swimmer(const pb::Content& content, const Water& water, const Conditions& conditions,
                                    Random& random) {
    const auto weight = [&](const Resident& resident) { return shoal_weight(content, resident, conditions); };
    const std::optional<std::size_t> drawn = draw_place(water.residents, weight, random.unit());
    if (!drawn) return std::nullopt;
    const Resident& resident = water.residents[*drawn];
    const pb::Habits& habits = content.species(resident.species.value).habits();
    const auto [nearest, farthest] = haunt_of(content, resident);
    constexpr double kDepthSpread = 0.12;
    Swimmer swimmer;
    swimmer.fish = {resident.species, resident.species == water.boss_species && random.chance(water.boss.chance())};
    swimmer.place = {random.between(nearest.value, farthest.value)};
    swimmer.depth =
        std::clamp((habits.has_depth() ? habits.depth() : 0.5) + random.between(-kDepthSpread, kDepthSpread), 0.0, 1.0);
    return swimmer;
}

bool notices(const pb::Content& content, const Swimmer& swimmer, Reach float_position) {
    return std::abs(swimmer.place.value - float_position.value) <= content.shoal().reach();
}

const Swimmer* draw_biter(const pb::Content& content, const std::vector<Swimmer>& swimmers, const Loadout& loadout,
                          Reach float_position, Random& random) {
    const auto weight = [&](const Swimmer& swimmer) {
        const double gap = 2 * (swimmer.place.value - float_position.value) / content.shoal().reach();
        return appeal_of(content, content.species(swimmer.fish.species.value), loadout) / (1 + gap * gap * gap * gap);
    };
    const std::optional<std::size_t> drawn = draw_place(swimmers, weight, random.unit());
    return drawn ? &swimmers[*drawn] : nullptr;
}

}  // namespace leyline::fishing
