#include "shared/modes/fishing/bots/aim.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/shoal.hpp"

namespace leyline::fishing {
namespace {

constexpr double kWorthOfRequested = 10;
constexpr double kWorthOfNewKind = 1;
constexpr double kWorthOfGleam = 0.3;
constexpr double kHopelessOverload = 2.5;
constexpr int kUnsteadyTicks = 2;
constexpr int kPowersWeighed = 54;

Kilograms middle_weight(const pb::Species& species) { return {(species.kg().low() + species.kg().high()) / 2}; }

double usual_price(const pb::Species& species) { return middle_weight(species).value * species.coins_per_kg(); }

// One that was never landed is known only by its size and its way of swimming.
bool could_be(const pb::Content& content, const pb::Progress& progress, const pb::Swimmer& swimmer,
              const pb::Species& species) {
    if (!swimmer.species().empty()) return swimmer.species() == species.id();
    const pb::Behaviour* behaviour = behaviour_of(content, species);
    return (behaviour == nullptr || behaviour->id() == swimmer.behaviour()) &&
           find_id(progress.records(), species.id()) == nullptr &&
           shadow_size(content, species) == static_cast<int>(swimmer.size());
}

struct Prospect {
    Reach place;
    double keenness = 1;
    double worth = 0;
};

std::vector<Prospect> prospects_in(const pb::Content& content, const Water& water, const View& view, const Gear& gear,
                                   unsigned largest_shadow) {
    const Wishes wishes{content, water, *view.progress};
    std::vector<Prospect> prospects;
    for (const pb::Swimmer& swimmer : view.sightings.swimmers()) {
        Prospect& prospect =
            prospects.emplace_back(Prospect{{swimmer.place()}, swimmer.keen() ? content.shoal().liked_factor() : 1});
        if (swimmer.size() > largest_shadow) continue;
        for (const Resident& resident : water.residents) {
            const pb::Species& species = content.species(resident.species.value);
            if (!could_be(content, *view.progress, swimmer, species)) continue;
            if (middle_weight(species) / gear.max_weight > kHopelessOverload) continue;
            prospect.worth =
                std::max(prospect.worth, swimmer.boss() ? wishes.worth_of_boss() : wishes.worth_of(resident));
        }
    }
    return prospects;
}

double worth_of_cast(const pb::Content& content, const std::vector<Prospect>& prospects, Reach place) {
    double worth = 0;
    double weights = 0;
    bool noticed = false;
    for (const Prospect& prospect : prospects) {
        const double gap = std::abs(prospect.place.value - place.value) / content.shoal().reach();
        const double weight = prospect.keenness / (1 + 16 * gap * gap * gap * gap);
        worth += weight * prospect.worth;
        weights += weight;
        noticed = noticed || gap <= 0.5;
    }
    return weights > 0 ? worth / weights * (noticed ? 1 : content.shoal().far_factor()) : 0;
}

}  // namespace

Wishes::Wishes(const pb::Content& content, const Water& water, const pb::Progress& progress)
    : content_(content), water_(water), progress_(progress) {
    for (const pb::Character& character : content.characters()) {
        if (request_ == nullptr && character.water() == water.id())
            request_ = present_request(content, progress, character);
    }
    for (const Resident& resident : water.residents) {
        const pb::Species& species = content.species(resident.species.value);
        dearest_ = std::max(dearest_, usual_price(species));
        heaviest_ = std::max(heaviest_, middle_weight(species));
    }
}

double Wishes::use_to_request(const Resident& resident) const {
    const pb::Species& species = content_.species(resident.species.value);
    const pb::Behaviour* behaviour = behaviour_of(content_, species);
    if (request_ == nullptr || (!request_->species().empty() && request_->species() != species.id()) ||
        (!request_->behaviour().empty() && (behaviour == nullptr || request_->behaviour() != behaviour->id()))) {
        return 0;
    }
    if (request_->boss()) return resident.species == water_.boss_species ? 0.1 : 0;
    if (request_->measure() == pb::Request::MEASURE_GRAMS) return middle_weight(species) / heaviest_;
    if (request_->measure() == pb::Request::MEASURE_KINDS)
        return find_id(progress_.records(), species.id()) == nullptr ? 1 : 0;
    return 1;
}

double Wishes::worth_of(const Resident& resident) const {
    const pb::Species& species = content_.species(resident.species.value);
    const bool is_new = find_id(progress_.records(), species.id()) == nullptr;
    return usual_price(species) / dearest_ + (is_new ? kWorthOfNewKind : 0) +
           kWorthOfRequested * use_to_request(resident);
}

double Wishes::worth_of_boss() const {
    return water_.boss.price_factor() + (request_ != nullptr && request_->boss() ? kWorthOfRequested : 0);
}

bool Wishes::knows_tastes_of(const pb::Species& species) const {
    return find_id(progress_.records(), species.id()) != nullptr || lists(progress_.hints(), species.id()) ||
           (request_ != nullptr && request_->species() == species.id());
}

Ticks draw_charge_time(const pb::Content& content, Random& random, double least_power) {
    return nearest_ticks(random.between(least_power, 1) * content.casting().full_charge_seconds());
}

Ticks aim_charge_time(const pb::Content& content, const Water& water, const View& view, Random& random,
                      unsigned largest_shadow) {
    const pb::Tuning* tuning = find_id(content.tunings(), view.status.tuning());
    if (tuning == nullptr || view.sightings.swimmers().empty()) return draw_charge_time(content, random);
    const Gear gear = under_tuning(content, *tuning, gear_of(content, equipped(content, *view.progress)));
    const std::vector<Prospect> prospects = prospects_in(content, water, view, gear, largest_shadow);
    double best_power = 0;
    double best_worth = -1;
    for (int step = 0; step <= kPowersWeighed; ++step) {
        const double power = static_cast<double>(step) / kPowersWeighed;
        const Reach place = cast_distance(content, gear, power, {view.world.wind(), view.world.current()});
        const bool hooks_gleam = view.sightings.has_gleam() &&
                                 std::abs(view.sightings.gleam() - place.value) <= content.shoal().find_reach() / 2;
        const double worth = worth_of_cast(content, prospects, place) + (hooks_gleam ? kWorthOfGleam : 0);
        if (worth <= best_worth) continue;
        best_power = power;
        best_worth = worth;
    }
    const Ticks slip{static_cast<int>(random.below(2 * kUnsteadyTicks + 1)) - kUnsteadyTicks};
    return std::max(Ticks{}, nearest_ticks(best_power * content.casting().full_charge_seconds()) + slip);
}

}  // namespace leyline::fishing
