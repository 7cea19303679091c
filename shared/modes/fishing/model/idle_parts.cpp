#include <fmt/format.h>

#include "shared/modes/fishing/model/figures.hpp"
#include "shared/modes/fishing/model/validation.hpp"

namespace leyline::fishing {

std::vector<ContentError> find_idle_parts(const pb::Content& content) {
    std::vector<ContentError> found;
    for (const pb::Species& species : content.species()) {
        if (species.day_weight() > 0 || species.night_weight() > 0) continue;
        found.emplace_back(fmt::format("species[{}]", species.id()),
                           "never bites, having neither a day_weight nor a night_weight");
    }
    for (const pb::Quest& quest : content.quests()) {
        const bool daily = quest.period() == pb::Quest::PERIOD_DAY;
        if ((daily ? content.quests_per_day() : content.quests_per_week()) > 0) continue;
        found.emplace_back(fmt::format("quests[{}]", quest.id()),
                           fmt::format("is never drawn, since quests_per_{} is 0", daily ? "day" : "week"));
    }
    return found;
}

}  // namespace leyline::fishing
