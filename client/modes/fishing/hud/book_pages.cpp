#include <algorithm>
#include <cmath>
#include <vector>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/mode.hpp"
#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/looks.hpp"

namespace leyline::fishing::front {
namespace {

// The waters where it bites, beginning with the angler's if that is one.
std::vector<const Water*> homes_of(const Hud& hud, SpeciesIndex species) {
    std::vector<const Water*> homes;
    for (const Water& water : hud.waters) {
        if (water.find(species) != nullptr) homes.insert(&water == &hud.water ? homes.begin() : homes.end(), &water);
    }
    return homes;
}

std::string habit_words(const Hud& hud, SpeciesIndex species, const Water& home) {
    const Resident& resident = *home.find(species);
    const std::string when = resident.night_weight > resident.day_weight ? "night" : "day";
    return hud.words("records.habits", {{"metres", std::ceil(resident.min_distance.value * home.lake.width_metres())},
                                        {"when", when},
                                        {"price", hud.content.species(species.value).coins_per_kg()}});
}

// Picks the twin of a sentence about the stock boss if any water has another.
std::string about_all_bosses(const Hud& hud, const std::string& key) {
    const bool all_stock = std::ranges::all_of(hud.waters, [&hud](const Water& water) {
        return !water.boss_species || boss_has_stock_name(hud.context.words, water);
    });
    return all_stock ? key : key + "_any";
}

void draw_record(const Hud& hud, SpeciesIndex index, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const pb::Species& species = hud.content.species(index.value);
    const pb::Record* record = find_id(hud.progress().records(), species.id());
    const gfx::Rect pane = gfx::cut_top(rest, std::min(100.F, rest.height - 86), 4);
    draw_showcase(ui, pane, kShowcaseGlow);
    draw_fish_as_known(hud, species.id(), gfx::inset(pane, 3));
    const std::vector<const Water*> homes = homes_of(hud, index);
    if (hud.can_travel() && !homes.empty()) {
        const std::string others = homes.size() > 1 ? " +" + std::to_string(homes.size() - 1) : "";
        ui::label(ui, {pane.left + 4, gfx::bottom(pane) - 20, pane.width - 8, 20},
                  hud.name("water", homes.front()->id()) + others,
                  outlined(gfx::Font::Body, 14, gfx::kParchment, gfx::Align::Right));
    }
    if (record != nullptr && record->shiny()) {
        ui::icon_label(ui, {pane.left + 4, pane.top + 2, pane.width - 8, 20}, &hud.sheet["sparkle"],
                       hud.words("records.shiny"), outlined(gfx::Font::Heading, 14, ui::kPaleGold, gfx::Align::Left));
    }
    ui::label(ui, gfx::cut_top(rest, 24), hud.name("species", species.id()), ui.heading(19));
    ui::label(ui, gfx::cut_top(rest, 22),
              record == nullptr
                  ? hud.words("records.not_yet")
                  : hud.words("records.line", {{"count", record->caught()},
                                               {"best", weight_words(hud.context.words, record->best_grams())}}),
              ui.body(16, gfx::Align::Centre));

    ui::paragraph(ui, rest, homes.empty() ? hud.words("records.nowhere") : habit_words(hud, index, *homes.front()),
                  {.size = 14, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
}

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

void draw_fish_as_known(const Hud& hud, const std::string& species, const gfx::Rect& within) {
    const bool caught = find_id(hud.progress().records(), species) != nullptr;
    fish_look(hud.sheet, hud.content, species)
        .picture.fit(hud.ui.batch(), within, caught ? gfx::kWhite : gfx::faded(gfx::rgb(0x081828), 0.85F));
}

void draw_records(const Hud& hud, gfx::Rect rect) {
    const pb::Angler& angler = hud.progress().angler();
    draw_footnote(hud, rect,
                  hud.words(about_all_bosses(hud, "records.totals"),
                            {{"catches", standing_in(hud.progress(), pb::Achievement::MEASURE_CATCHES)},
                             {"bosses", angler.bosses()},
                             {"snaps", angler.snaps()}}));
    ui::tiles(hud.ui, "fishing.records_list", rect, {hud.content.species_size(), 4, 2, {190, 172}},
              [&](int index, const gfx::Rect& tile) { draw_record(hud, SpeciesIndex{index}, tile); });
}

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
                  rest = gfx::inset(rest, 10, 0);
                  ui::goal_emblem(ui, rest, hud.icon(daily ? "day" : "quests"), standing.finished());
                  ui::icon_label(ui, gfx::cut_right(rest, 120, 16), &ui.sprite("coin"),
                                 hud.context.words.number(quest->coins()), ui.number(26, gfx::Align::Right));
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
