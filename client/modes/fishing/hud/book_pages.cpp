#include <algorithm>
#include <chrono>
#include <string>

#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {
namespace {

const gfx::Sprite& emblem_of(const Hud& hud, const pb::Achievement& achievement) {
    if (const gfx::Sprite* own = hud.sheet.find(look_of(stock_content(), achievement).emblem())) return *own;
    switch (achievement.measure()) {
        case pb::Achievement::MEASURE_SPECIES: return hud.ui.sprite("book");
        case pb::Achievement::MEASURE_NIGHT_CATCHES: return hud.icon("night");
        case pb::Achievement::MEASURE_SNAPS: return hud.icon("slipping");
        case pb::Achievement::MEASURE_BOSSES: return hud.icon("trophy");
        case pb::Achievement::MEASURE_STREAK_DAYS: return hud.icon("dawn");
        case pb::Achievement::MEASURE_QUESTS: return hud.icon("quests");
        default: return hud.icon("fish");
    }
}

void draw_achievement(const Hud& hud, const pb::Achievement& achievement, const gfx::Rect& tile) {
    const ui::Dictionary& words = hud.context.words;
    const pb::Achievement::Measure measure = achievement.measure();
    const bool earned = has_unlocked(hud.progress(), achievement.id());
    const double goal = achievement.goal();
    const double amount = earned ? goal : std::min<double>(goal, standing_in(hud.progress(), measure));
    const std::string task = "goal." + short_name(measure);
    ui::goal(hud.ui, tile,
             {.emblem = &emblem_of(hud, achievement),
              .name = hud.name("achievement", achievement.id()),
              .task = hud.words(measure == pb::Achievement::MEASURE_BOSSES ? about_all_bosses(hud, task) : task,
                                {{"count", goal}, {"weight", weight_words(words, goal)}}),
              .reward = bonus_words(words, achievement.bonus()),
              .reached = earned,
              .share = amount / goal,
              .figures = standing_words(words, amount, goal, measure == pb::Achievement::MEASURE_BEST_GRAMS)});
}

}  // namespace

void draw_quests(const Hud& hud, gfx::Rect rect) {
    ui::Ui& ui = hud.ui;
    const UnixTime now = hud.newest.clock().at(hud.newest.tick);
    const std::chrono::hh_mm_ss left{
        floor<std::chrono::minutes>(floor<std::chrono::days>(now) + std::chrono::days{1} - now)};
    draw_footnote(hud, rect,
                  hud.words("quests.renewal", {{"hours", left.hours().count()}, {"minutes", left.minutes().count()}}));

    ui::tiles(ui, "fishing.quests_list", rect, {hud.progress().quests_size(), 1, 4, {400, 98}},
              [&](int index, gfx::Rect rest) {
                  const pb::QuestProgress& standing = hud.progress().quests(index);
                  const pb::Quest* quest = find_id(hud.content.quests(), standing.id());
                  if (quest == nullptr) return;
                  const bool daily = quest->period() == pb::Quest::PERIOD_DAY;
                  rest = gfx::inset(rest, ui.narrow() ? 0 : 10, 0);
                  ui::goal_emblem(ui, rest, hud.icon(daily ? "day" : "quests"), standing.finished());
                  ui::icon_label(ui, ui.narrow() ? gfx::cut_right(rest, 76, 6) : gfx::cut_right(rest, 120, 16),
                                 &ui.sprite("coin"), hud.context.words.number(quest->coins()),
                                 ui.number(26, gfx::Align::Right));
                  ui::label(ui, gfx::cut_top(rest, 20), hud.words(daily ? "quests.daily" : "quests.weekly"),
                            {.size = 15, .color = ui::kDeepTeal});
                  ui::label(ui, gfx::cut_top(rest, 30, 5), quest_words(hud.context.words, hud.water.lake, *quest),
                            ui.heading(22, gfx::Align::Left));
                  const double goal = quest->goal();
                  const double amount = std::min<double>(goal, standing.amount());
                  ui::goal_standing(
                      ui, gfx::cut_top(rest, 22), amount / goal,
                      standing_words(hud.context.words, amount, goal, quest->measure() == pb::Quest::MEASURE_GRAMS));
              });
}

void draw_achievements(const Hud& hud, gfx::Rect rect) {
    draw_footnote(hud, rect,
                  hud.words("bonus.total",
                            {{"bonus", bonus_words(hud.context.words, total_bonus(hud.content, hud.progress()))}}));
    ui::tiles(hud.ui, "fishing.achievements_list", rect, {hud.content.achievements_size(), 3, 4, ui::kGoalTile},
              [&](int index, const gfx::Rect& tile) { draw_achievement(hud, hud.content.achievements(index), tile); });
}

}  // namespace leyline::fishing::front
