#include <cmath>
#include <string>
#include <vector>

#include "client/modes/fishing/hud/catch_card.hpp"
#include "client/modes/fishing/hud/dialogs.hpp"
#include "shared/modes/fishing/model/achievements.hpp"
#include "shared/modes/fishing/model/bite.hpp"
#include "shared/modes/fishing/model/journal.hpp"
#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing::front {
namespace {

// Under a tuning without living water, only the distance and the hour count.
std::string plain_habit_words(const Hud& hud, const Water& water, const Resident& resident) {
    const pb::Species& species = hud.content.species(resident.species.value);
    if (species.habits().only_in_living_water()) return hud.words("records.not_under_these_rules");
    return hud.words("records.habits", {{"metres", std::ceil(resident.min_distance.value * water.lake.width_metres())},
                                        {"when", resident.night_weight > resident.day_weight ? "night" : "day"},
                                        {"price", species.coins_per_kg()}});
}

std::string advice_words(const Hud& hud, const Water& water, const Resident& resident, Knowledge knowledge) {
    if (knowledge == Knowledge::Unknown) return hud.words("records.closed");
    if (!hud.living) return plain_habit_words(hud, water, resident);
    const ui::Dictionary& words = hud.context.words;
    const Advice advice = advice_on(hud.content, resident);
    const auto metres = [&](Reach reach) { return std::round(reach.value * water.lake.width_metres()); };
    std::string text = hud.words(
        "records.haunt", {{"near", std::max(0.0, std::min(metres(advice.nearest), metres(advice.farthest) - 1))},
                          {"far", metres(advice.farthest)},
                          {"when", std::array{"any", "day", "twilight", "night"}[static_cast<int>(advice.hours)]}});
    if (knowledge == Knowledge::Silhouette) return text + '\n' + hud.words("records.no_hint");
    if (!advice.weathers.empty()) {
        text += ' ' + hud.words(advice.only_in_its_weather ? "records.only_weather" : "records.weather",
                                {{"names", names_in(words, "weather", advice.weathers)}});
    }
    if (!advice.likes.empty())
        text += ' ' + hud.words("records.likes", {{"names", names_in(words, "tackle", advice.likes)}});
    return text;
}

void draw_behaviour_badge(const Hud& hud, const pb::Species& species, const gfx::Rect& place) {
    const pb::Behaviour* behaviour = behaviour_of(hud.content, species);
    if (behaviour == nullptr) return;
    hud.ui.batch().fit(behaviour_icon(hud.sheet, *behaviour), place);
    const std::string help = "behaviour." + behaviour->id() + "_help";
    ui::hover_area(hud.ui, "fishing.behaviour_of." + species.id(), place);
    ui::tooltip(hud.ui,
                {.title = hud.name("behaviour", behaviour->id()), .text = hud.words.has(help) ? hud.words(help) : ""});
}

void draw_specimen(const Hud& hud, const pb::Species& species, const pb::Record* record, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const gfx::Rect figures = gfx::cut_bottom(rest, 36, 3);
    draw_showcase(ui, rest, kShowcaseGlow);
    fish_look(hud.sheet, hud.content, species.id())
        .picture.fit(ui.batch(), gfx::inset(rest, 3), record != nullptr ? gfx::kWhite : kSilhouette);
    const gfx::TextStyle style = ui.body(14, gfx::Align::Centre);
    if (record == nullptr) return ui::centred_paragraph(ui, figures, hud.words("records.not_yet"), style);
    ui::paragraph(ui, figures,
                  hud.words("records.figures", {{"count", record->caught()},
                                                {"best", weight_words(hud.context.words, record->best_grams())},
                                                {"price", species.coins_per_kg()}}),
                  style);
    if (record->shiny()) {
        ui::icon_label(ui, {rest.left + 4, rest.top + 2, rest.width - 8, 20}, &hud.sheet["sparkle"],
                       hud.words("records.shiny"), outlined(gfx::Font::Heading, 14, ui::kPaleGold, gfx::Align::Left));
    }
}

void draw_journal_entry(const Hud& hud, const Water& water, const Resident& resident, gfx::Rect rest) {
    ui::Ui& ui = hud.ui;
    const pb::Species& species = hud.content.species(resident.species.value);
    const Knowledge knowledge = knowledge_of(hud.content, hud.progress(), species);
    draw_specimen(hud, species, find_id(hud.progress().records(), species.id()), gfx::cut_left(rest, 160, 10));

    gfx::Rect head = gfx::cut_top(rest, 24, 1);
    if (hud.by_behaviours && knowledge != Knowledge::Unknown)
        draw_behaviour_badge(hud, species, gfx::cut_right(head, 26, 4));
    const bool named = knowledge >= Knowledge::Hinted || (!hud.living && knowledge != Knowledge::Unknown);
    ui::label(ui, head, named ? hud.name("species", species.id()) : "? ? ?", ui.heading(19, gfx::Align::Left));
    if (const std::string note = "species." + species.id() + "_note";
        knowledge == Knowledge::Caught && hud.words.has(note))
        ui::paragraph(ui, gfx::cut_top(rest, 36, 2), hud.words(note), ui.body(14));
    ui::paragraph(ui, rest, advice_words(hud, water, resident, knowledge), {.size = 14, .color = ui::kDeepTeal});
}

// It opens at the angler's own water.
const Water& choose_journal_water(const Hud& hud, gfx::Rect& rect) {
    if (!hud.can_travel()) return hud.water;
    std::vector<std::string> names;
    for (const Water& water : hud.waters) names.push_back(hud.name("water", water.id()));
    const auto here = static_cast<std::size_t>(&hud.water - hud.waters.data());
    float& pages_on = hud.ui.memory("fishing.journal").position;
    std::size_t chosen = (here + static_cast<std::size_t>(pages_on)) % names.size();
    const gfx::Rect row = gfx::cut_top(rect, hud.layout.compact ? 24 : 28, 2);
    if (ui::stepper(hud.ui, "fishing.journal", gfx::around(gfx::centre(row), {380, row.height}), names, chosen))
        pages_on = static_cast<float>((chosen + names.size() - here) % names.size());
    return hud.waters[chosen];
}

}  // namespace

void draw_records(const Hud& hud, gfx::Rect rect) {
    const pb::Angler& angler = hud.progress().angler();
    draw_footnote(hud, rect,
                  hud.words(about_all_bosses(hud, "records.totals"),
                            {{"catches", standing_in(hud.progress(), pb::Achievement::MEASURE_CATCHES)},
                             {"bosses", angler.bosses()},
                             {"snaps", angler.snaps()}}));
    const Water& water = choose_journal_water(hud, rect);
    ui::tiles(hud.ui, "fishing.records_list." + water.id(), rect,
              {static_cast<int>(water.residents.size()), 2, 3, {400, 144}},
              [&](int index, const gfx::Rect& tile) { draw_journal_entry(hud, water, water.residents[index], tile); });
}

}  // namespace leyline::fishing::front
