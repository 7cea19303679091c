#include "shared/modes/fishing/model/quests.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/modes/fishing/model/calendar.hpp"
#include "shared/modes/fishing/model/water.hpp"

namespace leyline::fishing {
namespace {

std::vector<const pb::Quest*> draw_quests(const pb::Content& content, const std::vector<const pb::Species*>& catchable,
                                          pb::Quest::Period period, const std::string& key, std::size_t count) {
    std::vector<const pb::Quest*> quests;
    for (const pb::Quest& quest : content.quests()) {
        if (quest.period() == period && can_be_finished(content, quest, catchable)) quests.push_back(&quest);
    }
    std::ranges::sort(
        quests, {}, [&key](const pb::Quest* quest) { return std::pair{shared_roll(key + quest->id()), quest->id()}; });
    quests.resize(std::min(count, quests.size()));
    return quests;
}

bool qualifies(const pb::Quest& quest, const pb::Catch& landed) {
    return (quest.species().empty() || quest.species() == landed.species()) && landed.grams() >= quest.min_grams() &&
           landed.distance() >= quest.min_distance();
}

std::int64_t contribution(const pb::Quest& quest, pb::QuestProgress& standing, const pb::Catch& landed) {
    switch (quest.measure()) {
        case pb::Quest::MEASURE_GRAMS: return landed.grams();
        case pb::Quest::MEASURE_COINS: return landed.coins();
        case pb::Quest::MEASURE_SPECIES:
            if (std::count(standing.species().begin(), standing.species().end(), landed.species()) > 0) return 0;
            standing.add_species(landed.species());
            return 1;
        default: return 1;
    }
}

}  // namespace

bool can_be_finished(const pb::Content& content, const pb::Quest& quest,
                     const std::vector<const pb::Species*>& catchable) {
    const auto kinds = std::ranges::count_if(catchable, [&quest](const pb::Species* species) {
        return (quest.species().empty() || quest.species() == species->id()) &&
               std::round(species->kg().high() * kGramsPerKilogram) >= quest.min_grams();
    });
    const std::uint32_t needed = quest.measure() == pb::Quest::MEASURE_SPECIES ? quest.goal() : 1;
    return std::cmp_greater_equal(kinds, needed) && quest.min_distance() <= content.casting().greatest_distance();
}

void renew_quests(const pb::Content& content, pb::Progress& progress, UnixTime now) {
    pb::Angler& angler = *progress.mutable_angler();
    angler.set_day(std::string{std::max(angler.day(), day_key(now))});
    angler.set_week(std::string{std::max(angler.week(), week_key(now))});

    const std::vector<const pb::Species*> catchable = catchable_species(content);
    const auto earlier = std::exchange(*progress.mutable_quests(), {});
    const auto list = [&](pb::Quest::Period period, const std::string& key, std::size_t count) {
        for (const pb::Quest* quest : draw_quests(content, catchable, period, key, count)) {
            pb::QuestProgress& standing = *progress.add_quests();
            const pb::QuestProgress* begun = find_id(earlier, quest->id());
            if (begun != nullptr && begun->period() == key) standing = *begun;
            standing.set_id(quest->id());
            standing.set_period(key);
        }
    };
    list(pb::Quest::PERIOD_DAY, angler.day(), content.quests_per_day());
    list(pb::Quest::PERIOD_WEEK, angler.week(), content.quests_per_week());
}

std::vector<const pb::QuestProgress*> count_towards_quests(const pb::Content& content, pb::Progress& progress,
                                                           const pb::Catch& landed) {
    std::vector<const pb::QuestProgress*> finished;
    for (pb::QuestProgress& standing : *progress.mutable_quests()) {
        const pb::Quest& quest = *find_id(content.quests(), standing.id());
        if (standing.finished() || !qualifies(quest, landed)) continue;
        const std::int64_t amount = standing.amount() + contribution(quest, standing, landed);
        standing.set_amount(static_cast<std::uint32_t>(std::min<std::int64_t>(amount, quest.goal())));
        if (amount < quest.goal()) continue;
        standing.set_finished(true);
        progress.mutable_angler()->set_quests_finished(progress.angler().quests_finished() + 1);
        finished.push_back(&standing);
    }
    return finished;
}

}  // namespace leyline::fishing
