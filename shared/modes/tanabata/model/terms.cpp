#include "shared/modes/tanabata/model/terms.hpp"

#include <fmt/format.h>

#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata {

int full_health(const pb::Content& content, const Setting& setting) {
    double health = content.rounds().health();
    for (const pb::Modifier* modifier : setting.modifiers) health *= or_one(modifier->player_health_multiplier());
    return std::max(1, static_cast<int>(round_down(health)));
}

int placements_of(const pb::Content& content, const Setting& setting) {
    auto placements = static_cast<int>(content.rounds().placements());
    for (const pb::Modifier* modifier : setting.modifiers) placements -= static_cast<int>(modifier->fewer_placements());
    return std::max(1, placements);
}

double ore_multiplier(const Setting& setting) {
    double factor = setting.opening != nullptr ? or_one(setting.opening->ore_multiplier()) : 1;
    for (const pb::Modifier* modifier : setting.modifiers) factor *= or_one(modifier->ore_multiplier());
    return factor;
}

bool allows_rerolls(const Setting& setting) {
    return std::ranges::none_of(setting.modifiers, &pb::Modifier::no_rerolls);
}

int range_of(const Setting& setting, const TowerKind& kind) {
    constexpr int kShortestCutRange = 2;
    const auto own = static_cast<int>(kind.spec.range());
    int range = own;
    for (const pb::Modifier* modifier : setting.modifiers) range -= static_cast<int>(modifier->range_loss());
    return std::max(range, std::min(own, kShortestCutRange));
}

int points_per_wave(const Setting& setting) {
    int points = 100 - (setting.opening != nullptr ? static_cast<int>(setting.opening->penalty_percent()) : 0);
    for (const pb::Modifier* modifier : setting.modifiers) points += static_cast<int>(modifier->bonus_percent());
    return points;
}

int points_of(const Board& board) {
    return std::min(board.standing.waves_cleared, kLastEndlessWave) * points_per_wave(board.setting);
}

int ranked_score(const Board& board) {
    return is_plain(board.setting) || board.setting.daily ? board.standing.waves_cleared : points_of(board);
}

std::string leaderboard_of(const pb::Content& content, const Setting& setting, bool endless) {
    if (is_plain(setting) && !endless) return leaderboard_of(content, *setting.map, *setting.difficulty);
    const char* with_choices = endless ? "endless_points" : "points";
    return fmt::format("{}:{}:{}", is_plain(setting) ? "endless" : with_choices, setting.map->id(),
                       setting.difficulty->id());
}

pb::DailyTerms daily_terms(const pb::Content& content, Seed seed) {
    Random random{seed, "daily"};
    std::vector<const pb::Map*> maps = offered_maps(content);
    std::erase_if(maps, [](const pb::Map* map) { return !map->daily(); });
    pb::DailyTerms terms;
    terms.set_map((maps.empty() ? default_map(content) : *maps[random.below(maps.size())]).id());
    terms.set_difficulty(content.default_difficulty());
    std::size_t left = content.modifiers().size();
    for (const pb::Modifier& modifier : content.modifiers()) {
        const std::size_t wanted = content.rounds().daily_modifiers() - terms.modifiers_size();
        if (random.below(left--) < wanted) terms.add_modifiers(modifier.id());
    }
    return terms;
}

}  // namespace leyline::tanabata
