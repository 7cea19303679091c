#include "client/defence/achievements_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/tiles.hpp"

namespace leyline::client {
namespace {

ui::Goal goal_of(const AchievementsPage& page, const v1::Achievement& achievement) {
    const ui::Dictionary& dictionary = page.words.dictionary();
    const std::string task = fmt::format("achievement.{}.task", achievement.id());
    ui::Goal goal{.emblem = page.sheet.find(achievement.look().emblem()),
                  .name = name_achievement(page.words, achievement.id()),
                  .task = page.words.has(task) ? page.words(task) : "",
                  .reached = page.is_earned(achievement.id())};
    if (achievement.essence() > 0)
        goal.reward = dictionary("common.essence_reward", {{"count", achievement.essence()}});
    const v1::Achievement::Condition& first = achievement.conditions(0);
    const auto standing = page.standing.find(first.figure());
    if (standing == page.standing.end() || first.at_least() <= 1) return goal;
    const double amount = goal.reached ? first.at_least() : std::min(first.at_least(), standing->second);
    goal.share = amount / first.at_least();
    goal.figures = fmt::format("{} / {}", dictionary.number(amount), dictionary.number(first.at_least()));
    return goal;
}

}  // namespace

void draw_achievements(ui::Ui& ui, std::string_view id, const gfx::Rect& rect, const AchievementsPage& page) {
    ui::tiles(ui, id, rect, {page.achievements.size(), 3, 4, ui::kGoalTile},
              [&](int index, const gfx::Rect& tile) { ui::goal(ui, tile, goal_of(page, page.achievements[index])); });
}

std::string name_achievement(const ui::ModeWords& words, const std::string& id) {
    return words.name_or_id(fmt::format("achievement.{}.name", id), id);
}

}  // namespace leyline::client
