#include "shared/modes/fishing/model/water.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "shared/core/text.hpp"

namespace leyline::fishing {
namespace {

using SpeciesById = std::map<std::string_view, SpeciesIndex>;

SpeciesById species_by_id(const pb::Content& content) {
    SpeciesById indices;
    for (int i = 0; i < content.species_size(); ++i) indices.emplace(content.species(i).id(), SpeciesIndex{i});
    return indices;
}

pb::Boss boss_over(pb::Boss boss, const pb::Boss& own) {
    if (!own.later_stage_distances().empty()) boss.clear_later_stage_distances();
    if (!own.behaviours().empty()) boss.clear_behaviours();
    boss.MergeFrom(own);
    if (boss.most_stages() > 0 && std::cmp_less_equal(boss.most_stages(), boss.later_stage_distances_size())) {
        boss.mutable_later_stage_distances()->Truncate(static_cast<int>(boss.most_stages()) - 1);
    }
    return boss;
}

void add_resident(Water& water, const pb::Content& content, SpeciesIndex index, const pb::Resident& own) {
    const pb::Species& species = content.species(index.value);
    const Resident resident{
        .species = index,
        .day_weight = own.has_day_weight() ? own.day_weight() : species.day_weight(),
        .night_weight = own.has_night_weight() ? own.night_weight() : species.night_weight(),
        .min_distance = {own.has_min_distance() ? own.min_distance() : species.min_distance()},
    };
    if (resident.day_weight > 0 || resident.night_weight > 0) water.residents.push_back(resident);
    if (species.id() == water.boss.species()) water.boss_species = index;
}

Water with_defaults(const pb::Content& content, const SpeciesById& indices, const pb::Water& entry) {
    Water water{.entry = &entry, .lake = content.lake(), .boss = boss_over(content.boss(), entry.boss())};
    water.lake.MergeFrom(entry.lake());
    for (int i = 0; entry.species().empty() && i < content.species_size(); ++i) {
        add_resident(water, content, SpeciesIndex{i}, pb::Resident::default_instance());
    }
    for (const pb::Resident& own : entry.species()) add_resident(water, content, indices.at(own.id()), own);
    return water;
}

}  // namespace

const Resident* Water::find(SpeciesIndex species) const {
    const auto found = std::ranges::find(residents, species, &Resident::species);
    return found != residents.end() ? &*found : nullptr;
}

std::vector<Water> waters_of(const pb::Content& content) {
    if (content.waters().empty()) return {first_water(content)};
    const SpeciesById indices = species_by_id(content);
    std::vector<Water> waters;
    waters.reserve(content.waters().size());
    for (const pb::Water& entry : content.waters()) waters.push_back(with_defaults(content, indices, entry));
    return waters;
}

Water first_water(const pb::Content& content) {
    return with_defaults(content, species_by_id(content),
                         content.waters().empty() ? pb::Water::default_instance() : content.waters(0));
}

std::optional<Water> find_water(const pb::Content& content, std::string_view id) {
    if (id.empty() || content.waters().empty()) return first_water(content);
    const pb::Water* entry = find_id(content.waters(), id);
    if (entry == nullptr) return std::nullopt;
    return with_defaults(content, species_by_id(content), *entry);
}

std::string explain_bad_water(const pb::Content& content, std::string_view id) {
    constexpr std::size_t kLongestIdShown = 60;
    return fmt::format("unknown water \"{}\"; the waters are {}", printable(id, kLongestIdShown),
                       list_ids(content.waters()));
}

std::vector<const pb::Species*> catchable_species(const pb::Content& content) {
    std::vector<const pb::Species*> found(content.species().size());
    for (const Water& water : waters_of(content)) {
        for (const Resident& resident : water.residents) {
            if (resident.day_weight <= 0 && water.lake.night_seconds() <= 0) continue;
            found[resident.species.value] = &content.species(resident.species.value);
        }
    }
    std::erase(found, nullptr);
    return found;
}

}  // namespace leyline::fishing
