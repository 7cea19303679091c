#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing {

std::uint32_t standing_in(const pb::Progress& progress, pb::Achievement::Measure measure) {
    std::uint32_t catches = 0;
    std::uint32_t best_grams = 0;
    std::uint32_t shiny_species = 0;
    for (const pb::Record& record : progress.records()) {
        catches += record.caught();
        best_grams = std::max(best_grams, record.best_grams());
        shiny_species += record.shiny() ? 1 : 0;
    }
    switch (measure) {
        case pb::Achievement::MEASURE_CATCHES: return catches;
        case pb::Achievement::MEASURE_BEST_GRAMS: return best_grams;
        case pb::Achievement::MEASURE_SPECIES: return progress.records_size();
        case pb::Achievement::MEASURE_SHINY_SPECIES: return shiny_species;
        case pb::Achievement::MEASURE_NIGHT_CATCHES: return progress.angler().night_catches();
        case pb::Achievement::MEASURE_SNAPS: return progress.angler().snaps();
        case pb::Achievement::MEASURE_BOSSES: return progress.angler().bosses();
        case pb::Achievement::MEASURE_STREAK_DAYS: return progress.angler().streak_days();
        case pb::Achievement::MEASURE_QUESTS: return progress.angler().quests_finished();
        default: return 0;
    }
}

bool has_unlocked(const pb::Progress& progress, const std::string& achievement) {
    return std::count(progress.achievements().begin(), progress.achievements().end(), achievement) > 0;
}

std::vector<const pb::Achievement*> unlock_achievements(const pb::Content& content, pb::Progress& progress) {
    std::vector<const pb::Achievement*> unlocked;
    for (const pb::Achievement& achievement : content.achievements()) {
        if (has_unlocked(progress, achievement.id())) continue;
        if (standing_in(progress, achievement.measure()) < achievement.goal()) continue;
        progress.add_achievements(achievement.id());
        unlocked.push_back(&achievement);
    }
    return unlocked;
}

pb::Bonus total_bonus(const pb::Content& content, const pb::Progress& progress) {
    const pb::Bonus& limit = content.bonus_limit();
    pb::Bonus total;
    for (const pb::Achievement& achievement : content.achievements()) {
        if (!has_unlocked(progress, achievement.id())) continue;
        const pb::Bonus& bonus = achievement.bonus();
        total.set_window_seconds(std::min(limit.window_seconds(), total.window_seconds() + bonus.window_seconds()));
        total.set_line(std::min(limit.line(), total.line() + bonus.line()));
        total.set_coins(std::min(limit.coins(), total.coins() + bonus.coins()));
    }
    return total;
}

}  // namespace leyline::fishing
