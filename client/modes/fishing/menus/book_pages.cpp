#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/menus/menus.hpp"
#include "shared/modes/fishing/model/achievements.hpp"

namespace leyline::fishing {
namespace {

void draw_record(const Page& page, const pb::Species& species, gfx::Rect rest) {
    ui::Ui& ui = page.ui;
    const pb::Record* record = find_id(page.progress().records(), species.id());
    const gfx::Rect pane = gfx::cut_top(rest, std::min(100.F, rest.height - 86), 4);
    draw_showcase(ui, pane, kShowcaseGlow);
    ui.batch().fit(fish_sprite(page.sheet, species.id()), gfx::inset(pane, 3),
                   record != nullptr ? gfx::kWhite : gfx::faded(gfx::rgb(0x081828), 0.85F));
    if (record != nullptr && record->shiny()) {
        ui::icon_label(ui, {pane.left + 4, pane.top + 2, pane.width - 8, 20}, &page.sheet["sparkle"],
                       page.say("records.shiny"), outlined(gfx::Font::Heading, 14, ui::kPaleGold, gfx::Align::Left));
    }
    ui::label(ui, gfx::cut_top(rest, 24), name_in(page.words(), "species", species.id()), ui.heading(19));
    ui::label(ui, gfx::cut_top(rest, 22),
              record == nullptr
                  ? page.say("records.not_yet")
                  : page.say("records.line",
                             {{"count", record->caught()}, {"best", weight_words(page.words(), record->best_grams())}}),
              ui.body(16, gfx::Align::Centre));

    const double metres = std::ceil(species.min_distance() * page.content.lake().width_metres());
    const std::string when = species.night_weight() > species.day_weight() ? "night" : "day";
    ui::paragraph(ui, rest,
                  page.say("records.habits", {{"metres", metres}, {"when", when}, {"price", species.coins_per_kg()}}),
                  {.size = 14, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
}

const gfx::Sprite& emblem_of(const Page& page, pb::Achievement::Measure measure) {
    switch (measure) {
        case pb::Achievement::MEASURE_BEST_GRAMS: return page.sheet["fish/carp"];
        case pb::Achievement::MEASURE_SPECIES: return page.ui.sprite("book");
        case pb::Achievement::MEASURE_SHINY_SPECIES: return page.sheet["lure/spinner"];
        case pb::Achievement::MEASURE_NIGHT_CATCHES: return page.icon("night");
        case pb::Achievement::MEASURE_SNAPS: return page.icon("slipping");
        case pb::Achievement::MEASURE_BOSSES: return page.icon("trophy");
        case pb::Achievement::MEASURE_STREAK_DAYS: return page.icon("dawn");
        case pb::Achievement::MEASURE_QUESTS: return page.icon("quests");
        default: return page.icon("fish");
    }
}

void draw_emblem(const Page& page, gfx::Rect& rest, const gfx::Sprite& emblem, bool earned) {
    const gfx::Vec medal = gfx::centre(gfx::cut_left(rest, 58, 12));
    ui::draw_medal(page.ui, medal, 26, earned ? ui::kGreen : gfx::rgb(0x30364c));
    page.ui.batch().fit(emblem, gfx::around(medal, {42, 38}));
    if (earned) page.ui.batch().fit(page.ui.sprite("check"), gfx::around(medal + gfx::Vec{19, 19}, {26, 26}));
}

void draw_standing(const Page& page, gfx::Rect rect, double amount, double goal, bool in_grams) {
    ui::label(page.ui, gfx::cut_right(rect, rect.height * 4.8F, 6),
              standing_words(page.words(), std::min(amount, goal), goal, in_grams),
              page.ui.number(rect.height * 0.9F, gfx::Align::Right));
    ui::bar(page.ui, gfx::inset(rect, 0, 2), static_cast<float>(amount / goal),
            amount >= goal ? gfx::rgb(0x48a060) : gfx::rgb(0xe0a838));
}

void draw_achievement(const Page& page, const pb::Achievement& achievement, gfx::Rect rest) {
    ui::Ui& ui = page.ui;
    const bool earned = has_unlocked(page.progress(), achievement.id());
    const double goal = achievement.goal();
    draw_emblem(page, rest, emblem_of(page, achievement.measure()), earned);
    ui::label(ui, gfx::cut_top(rest, 22), name_in(page.words(), "achievement", achievement.id()),
              ui.heading(18, gfx::Align::Left));
    ui::label(ui, gfx::cut_top(rest, 20),
              page.say("goal." + short_name(achievement.measure()),
                       {{"count", goal}, {"weight", weight_words(page.words(), goal)}}),
              ui.body(15));
    ui::label(ui, gfx::cut_top(rest, 20, 3), bonus_words(page.words(), achievement.bonus()),
              {.size = 15, .color = ui::kDeepTeal});
    draw_standing(page, gfx::cut_top(rest, 17), earned ? goal : standing_in(page.progress(), achievement.measure()),
                  goal, achievement.measure() == pb::Achievement::MEASURE_BEST_GRAMS);
}

}  // namespace

void draw_records(const Page& page, gfx::Rect rect) {
    const pb::Angler& angler = page.progress().angler();
    draw_footnote(
        page, rect,
        page.say("records.totals", {{"catches", standing_in(page.progress(), pb::Achievement::MEASURE_CATCHES)},
                                    {"bosses", angler.bosses()},
                                    {"snaps", angler.snaps()}}));
    draw_tiles(page.ui, "fishing.records_list", rect, {page.content.species_size(), 4, 2, {190, 172}},
               [&](int index, const gfx::Rect& tile) { draw_record(page, page.content.species(index), tile); });
}

void draw_quests(const Page& page, gfx::Rect rect) {
    ui::Ui& ui = page.ui;
    const UnixTime now = page.newest.clock().at(page.newest.tick);
    const std::chrono::hh_mm_ss left{
        floor<std::chrono::minutes>(floor<std::chrono::days>(now) + std::chrono::days{1} - now)};
    draw_footnote(page, rect,
                  page.say("quests.renewal", {{"hours", left.hours().count()}, {"minutes", left.minutes().count()}}));

    draw_tiles(ui, "fishing.quests_list", rect, {page.progress().quests_size(), 1, 4, {400, 98}},
               [&](int index, gfx::Rect rest) {
                   const pb::QuestProgress& standing = page.progress().quests(index);
                   const pb::Quest* quest = find_id(page.content.quests(), standing.id());
                   if (quest == nullptr) return;
                   const bool daily = quest->period() == pb::Quest::PERIOD_DAY;
                   rest = gfx::inset(rest, 10, 0);
                   draw_emblem(page, rest, page.icon(daily ? "day" : "quests"), standing.finished());
                   ui::icon_label(ui, gfx::cut_right(rest, 120, 16), &ui.sprite("coin"),
                                  page.words().number(quest->coins()), ui.number(26, gfx::Align::Right));
                   ui::label(ui, gfx::cut_top(rest, 20), page.say(daily ? "quests.daily" : "quests.weekly"),
                             {.size = 15, .color = ui::kDeepTeal});
                   ui::label(ui, gfx::cut_top(rest, 30, 5), quest_words(page.words(), page.content, *quest),
                             ui.heading(22, gfx::Align::Left));
                   draw_standing(page, gfx::cut_top(rest, 22), standing.amount(), quest->goal(),
                                 quest->measure() == pb::Quest::MEASURE_GRAMS);
               });
}

void draw_achievements(const Page& page, gfx::Rect rect) {
    draw_footnote(
        page, rect,
        page.say("bonus.total", {{"bonus", bonus_words(page.words(), total_bonus(page.content, page.progress()))}}));
    draw_tiles(
        page.ui, "fishing.achievements_list", rect, {page.content.achievements_size(), 3, 4, {280, 102}},
        [&](int index, const gfx::Rect& tile) { draw_achievement(page, page.content.achievements(index), tile); });
}

}  // namespace leyline::fishing
