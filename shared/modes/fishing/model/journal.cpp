#include "shared/modes/fishing/model/journal.hpp"

#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/shoal.hpp"

namespace leyline::fishing {
namespace {

Hours best_hours(const Resident& resident, const pb::Habits& habits) {
    if (resident.night_weight >= 2 * resident.day_weight) return Hours::Night;
    if (habits.twilight() >= 2) return Hours::Twilight;
    return resident.day_weight >= 2 * resident.night_weight ? Hours::Day : Hours::Any;
}

}  // namespace

Knowledge knowledge_of(const pb::Content& content, const pb::Progress& progress, const pb::Species& species) {
    if (find_id(progress.records(), species.id()) != nullptr) return Knowledge::Caught;
    if (lists(progress.hints(), species.id())) return Knowledge::Hinted;
    for (const pb::Request* request : present_requests(content, progress)) {
        if (request->species() == species.id()) return Knowledge::Hinted;
    }
    const SpeciesIndex index{index_of(content.species(), species.id())};
    for (const Water& water : waters_of(content)) {
        if (water.find(index) != nullptr && is_open(content, progress, *water.entry)) return Knowledge::Silhouette;
    }
    return Knowledge::Unknown;
}

Advice advice_on(const pb::Content& content, const Resident& resident) {
    const pb::Species& species = content.species(resident.species.value);
    const auto [nearest, farthest] = haunt_of(content, resident);
    Advice advice{.nearest = nearest, .farthest = farthest, .hours = best_hours(resident, species.habits())};
    const auto add_liked = [&](const auto& items) {
        for (const auto& item : items) {
            if (likes(content, species, item.id())) advice.likes.push_back(item.id());
        }
    };
    add_liked(content.baits());
    add_liked(content.lures());
    for (const pb::Weather& weather : content.weathers()) {
        if (lists(species.habits().weathers(), weather.id())) advice.weathers.push_back(weather.id());
    }
    advice.only_in_its_weather = species.habits().only_in_its_weather() && !advice.weathers.empty();
    return advice;
}

const pb::Species* next_hint(const pb::Content& content, const pb::Progress& progress, const Water& water) {
    const pb::Species* rarest = nullptr;
    for (const Resident& resident : water.residents) {
        const pb::Species& species = content.species(resident.species.value);
        if (find_id(progress.records(), species.id()) != nullptr || lists(progress.hints(), species.id())) continue;
        if (rarest == nullptr || species.rarity() > rarest->rarity()) rarest = &species;
    }
    return rarest;
}

}  // namespace leyline::fishing
