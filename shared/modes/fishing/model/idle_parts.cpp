#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "shared/content/checks.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/model/tackle.hpp"
#include "shared/modes/fishing/model/validation.hpp"
#include "shared/modes/fishing/model/water.hpp"

namespace leyline::fishing {
namespace {

// No error, since a server of a later release may name stock entries that this one lacks.
void find_unknown_models(const pb::Content& content, const pb::Content& stock, std::vector<ContentError>& found) {
    const auto among = [&found](const auto& models) {
        return [&found, &models](const auto& entry, const std::string& path) {
            if (entry.look().like().empty() || find_id(models, entry.look().like()) != nullptr) return;
            found.emplace_back(path + ".look.like", "is none of the stock entries " + list_ids(models));
        };
    };
    for_each_entry(content.species(), "species", among(stock.species()));
    for_each_entry(content.rods(), "rods", among(stock.rods()));
    for_each_entry(content.lures(), "lures", among(stock.lures()));
    for_each_entry(content.waters(), "waters", among(stock.waters()));
    among(stock.species())(content.boss(), "boss");
    for_each_entry(content.waters(), "waters", [&](const pb::Water& water, const std::string& path) {
        among(stock.species())(water.boss(), path + ".boss");
        const std::string& shoal = water.look().shoal();
        if (shoal.empty() || find_id(content.species(), shoal) != nullptr) return;
        if (find_id(stock.species(), shoal) == nullptr) found.emplace_back(path + ".look.shoal", "is no species");
    });
}

void find_absent_bosses(const pb::Content& content, std::vector<ContentError>& found) {
    for (const Water& water : waters_of(content)) {
        const pb::Boss& own = water.entry->boss();
        if (own.ByteSizeLong() == 0 || water.boss.species().empty()) continue;
        if (water.boss_species && water.find(*water.boss_species) != nullptr) continue;
        found.emplace_back(fmt::format("waters[{}].boss", water.id()),
                           fmt::format("never comes, since no {} bites in this water", water.boss.species()));
    }
}

// These are no errors, so that a pack can take out a bait, a weather or a water without rewriting all that names it.
void find_loose_ends(const pb::Content& content, std::vector<ContentError>& found) {
    for_each_entry(content.requests(), "requests", [&](const pb::Request& request, const std::string& path) {
        if (!can_be_finished(content, request))
            found.emplace_back(path, "is never made, since no catches can finish it");
        if (!request.gift().empty() && !find_item(content, request.gift()))
            found.emplace_back(path + ".gift", "is no tackle");
    });
    for_each_entry(content.waters(), "waters", [&](const pb::Water& water, const std::string& path) {
        if (water.opened_by().empty() || find_id(content.requests(), water.opened_by()) != nullptr) return;
        found.emplace_back(path + ".opened_by", "is no request");
    });
    for_each_entry(content.species(), "species", [&](const pb::Species& species, const std::string& path) {
        for (const std::string& id : species.habits().likes()) {
            if (!find_item(content, id)) found.emplace_back(path + ".habits.likes", id + " is no bait or lure");
        }
        for (const std::string& id : species.habits().weathers()) {
            if (find_id(content.weathers(), id) == nullptr)
                found.emplace_back(path + ".habits.weathers", id + " is no weather");
        }
    });
}

}  // namespace

std::vector<ContentError> find_idle_parts(const pb::Content& content, const pb::Content& stock) {
    std::vector<ContentError> found;
    const std::vector<const pb::Species*> catchable = catchable_species(content);
    for (const pb::Species& species : content.species()) {
        if (std::ranges::count(catchable, &species) > 0) continue;
        const bool weightless = species.day_weight() <= 0 && species.night_weight() <= 0;
        found.emplace_back(
            fmt::format("species[{}]", species.id()),
            weightless ? "never bites, having neither a day_weight nor a night_weight" : "bites in none of the waters");
    }
    for_each_entry(content.quests(), "quests", [&](const pb::Quest& quest, const std::string& path) {
        const bool daily = quest.period() == pb::Quest::PERIOD_DAY;
        if ((daily ? content.quests_per_day() : content.quests_per_week()) == 0) {
            found.emplace_back(path, fmt::format("is never drawn, since quests_per_{} is 0", daily ? "day" : "week"));
        } else if (!can_be_finished(content, quest, catchable)) {
            found.emplace_back(path, "is never drawn, since no catches can finish it");
        }
    });
    find_absent_bosses(content, found);
    find_loose_ends(content, found);
    find_unknown_models(content, stock, found);
    return found;
}

}  // namespace leyline::fishing
