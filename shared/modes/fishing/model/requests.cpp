#include "shared/modes/fishing/model/requests.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "shared/modes/fishing/model/bite.hpp"
#include "shared/modes/fishing/model/forecast.hpp"

namespace leyline::fishing {
namespace {

std::optional<Water> water_of_request(const pb::Content& content, const pb::Request& request) {
    const pb::Character* character = find_id(content.characters(), request.character());
    if (character == nullptr || find_id(content.waters(), character->water()) == nullptr) return std::nullopt;
    return find_water(content, character->water());
}

bool is_kind_asked_for(const pb::Content& content, const pb::Request& request, const pb::Species& species) {
    const pb::Behaviour* behaviour = behaviour_of(content, species);
    return (request.species().empty() || request.species() == species.id()) &&
           (request.behaviour().empty() || (behaviour != nullptr && behaviour->id() == request.behaviour()));
}

bool is_catch_asked_for(const pb::Content& content, const pb::Request& request, const pb::Catch& landed) {
    return is_kind_asked_for(content, request, *find_id(content.species(), landed.species())) &&
           landed.grams() >= request.min_grams() &&
           (request.weather().empty() || request.weather() == landed.weather()) && (!request.boss() || landed.boss()) &&
           (!request.night() || landed.night()) && (!request.flawless() || landed.flawless());
}

bool has_conditions_for(const pb::Content& content, const pb::Request& request, const Water& water) {
    const pb::Weather* weather = find_id(content.weathers(), request.weather());
    return (request.weather().empty() || (weather != nullptr && weight_in(*water.entry, *weather) > 0)) &&
           (!request.night() || water.lake.night_seconds() > 0) &&
           (!request.flawless() || !content.behaviours().empty());
}

}  // namespace

bool can_be_finished(const pb::Content& content, const pb::Request& request) {
    const std::optional<Water> water = water_of_request(content, request);
    if (!water || !has_conditions_for(content, request, *water)) return false;
    const auto kinds = std::ranges::count_if(water->residents, [&](const Resident& resident) {
        const pb::Species& species = content.species(resident.species.value);
        return is_kind_asked_for(content, request, species) &&
               species.kg().high() * kGramsPerKilogram >= request.min_grams() &&
               (!request.night() || resident.night_weight > 0) &&
               (!request.boss() || (resident.species == water->boss_species && water->boss.chance() > 0));
    });
    return std::cmp_greater_equal(kinds, request.measure() == pb::Request::MEASURE_KINDS ? request.goal() : 1);
}

bool has_finished(const pb::Progress& progress, const pb::Request& request) {
    const pb::RequestProgress* standing = find_id(progress.requests(), request.id());
    return standing != nullptr && standing->finished();
}

bool is_open(const pb::Content& content, const pb::Progress& progress, const pb::Water& water) {
    const pb::Request* key = find_id(content.requests(), water.opened_by());
    return key == nullptr || water.id() == content.waters(0).id() || has_finished(progress, *key) ||
           !can_be_finished(content, *key);
}

std::vector<const pb::Water*> open_waters(const pb::Content& content, const pb::Progress& progress) {
    std::vector<const pb::Water*> open;
    for (const pb::Water& water : content.waters()) {
        if (is_open(content, progress, water)) open.push_back(&water);
    }
    return open;
}

const pb::Request* present_request(const pb::Content& content, const pb::Progress& progress,
                                   const pb::Character& character) {
    const pb::Water* home = find_id(content.waters(), character.water());
    if (home == nullptr || !is_open(content, progress, *home)) return nullptr;
    for (const pb::Request& request : content.requests()) {
        if (request.character() != character.id() || has_finished(progress, request)) continue;
        if (can_be_finished(content, request)) return &request;
    }
    return nullptr;
}

std::vector<const pb::Request*> present_requests(const pb::Content& content, const pb::Progress& progress) {
    std::vector<const pb::Request*> present;
    for (const pb::Character& character : content.characters()) {
        if (const pb::Request* request = present_request(content, progress, character)) present.push_back(request);
    }
    return present;
}

std::uint32_t standing_in(const pb::Content& content, const pb::Progress& progress, const pb::Request& request) {
    if (request.measure() != pb::Request::MEASURE_KINDS) {
        const pb::RequestProgress* standing = find_id(progress.requests(), request.id());
        return standing != nullptr ? standing->amount() : 0;
    }
    const std::optional<Water> water = water_of_request(content, request);
    if (!water) return 0;
    const auto kinds = std::ranges::count_if(water->residents, [&](const Resident& resident) {
        const pb::Species& species = content.species(resident.species.value);
        return is_kind_asked_for(content, request, species) && find_id(progress.records(), species.id()) != nullptr;
    });
    return std::min(request.goal(), static_cast<std::uint32_t>(kinds));
}

std::vector<SpeciesIndex> wanted_species(const pb::Content& content, const pb::Progress& progress, const Water& water) {
    std::vector<SpeciesIndex> wanted;
    for (const pb::Character& character : content.characters()) {
        const pb::Request* request =
            character.water() == water.id() ? present_request(content, progress, character) : nullptr;
        if (request == nullptr) continue;
        if (request->boss() && water.boss_species) wanted.push_back(*water.boss_species);
        if (!request->species().empty()) wanted.push_back({index_of(content.species(), request->species())});
    }
    return wanted;
}

std::vector<const pb::Request*> count_towards_requests(const pb::Content& content, pb::Progress& progress,
                                                       const pb::Catch& landed) {
    std::vector<const pb::Request*> advanced;
    for (const pb::Request* request : present_requests(content, progress)) {
        if (find_id(content.characters(), request->character())->water() != landed.water()) continue;
        std::int64_t amount = standing_in(content, progress, *request);
        if (request->measure() != pb::Request::MEASURE_KINDS) {
            if (!is_catch_asked_for(content, *request, landed)) continue;
            amount += request->measure() == pb::Request::MEASURE_GRAMS ? landed.grams() : 1;
        } else if (!landed.new_species() && amount < request->goal()) {
            continue;
        }
        pb::RequestProgress& standing = find_or_add(*progress.mutable_requests(), request->id());
        standing.set_amount(static_cast<std::uint32_t>(std::min<std::int64_t>(amount, request->goal())));
        standing.set_finished(amount >= request->goal());
        advanced.push_back(request);
    }
    return advanced;
}

}  // namespace leyline::fishing
