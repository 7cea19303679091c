#include "client/modes/tanabata/screens/run_chooser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "client/defence/achievements_page.hpp"
#include "client/modes/tanabata/hud/theme.hpp"
#include "shared/match/rejection.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

// What stands between the player and a thing, in the row under its description.
void draw_lock(const Festival& festival, gfx::Rect row, const pb::Unlock& unlock, Access access) {
    ui::Ui& ui = festival.ui;
    const bool affordable =
        access == Access::ForSale && std::cmp_greater_equal(festival.context.profile().essence(), unlock.essence());
    const gfx::Color color = affordable ? kPineInk : ui::kDeepRed;
    if (unlock.essence() > 0) {
        ui::icon_label(ui, gfx::cut_right(row, 56), &ui.sprite("essence"), festival.words.number(unlock.essence()),
                       in_color(ui.number(17, gfx::Align::Right), color));
    }
    std::string text = festival.words(affordable ? "unlock.click" : "unlock.too_dear");
    if (access == Access::NeedsAchievement) {
        text = festival.words.about("achievement", unlock.achievement() + ".task");
        if (text.empty()) text = client::name_achievement(festival.words, unlock.achievement());
    }
    ui::label(ui, row, text, in_color(ui.heading(14, gfx::Align::Left), color));
}

}  // namespace

RunChooser::RunChooser(const pb::Content& content)
    : terms_{.map = &default_map(content),
             .difficulty = find_id(content.difficulties(), content.default_difficulty())} {}

v1::MatchOptions RunChooser::options() const {
    v1::MatchOptions options = client::options_for(kModeId, terms_.map->id(), terms_.difficulty->id());
    for (const pb::Modifier* modifier : terms_.modifiers) options.add_modifiers(modifier->id());
    if (terms_.opening != nullptr) options.set_opening(terms_.opening->id());
    return options;
}

std::string RunChooser::score_line(const Festival& festival) const {
    const int points = points_per_wave(terms_);
    const double essence =
        festival.catalog.pays(*terms_.map) ? terms_.difficulty->essence_multiplier() * points / 100 : 0;
    return festival.words(is_plain(terms_) ? "entry.plain_score" : "entry.score",
                          {{"points", points}, {"essence", festival.words.number(essence, 2)}});
}

void RunChooser::draw_difficulties(const Festival& festival, gfx::Rect& rest, float height) {
    constexpr int kMostInRow = 3;
    const Wording& words = festival.words;
    const auto& all = festival.content().difficulties();
    const float width = (rest.width + 6) / static_cast<float>(std::min(all.size(), kMostInRow)) - 6;
    gfx::Rect row;
    for (int index = 0; const pb::Difficulty& each : all) {
        if (index++ % kMostInRow == 0) row = gfx::cut_top(rest, height, 6);
        const pb::BoardRecord best = record_of(festival.content(), festival.progress, *terms_.map, each.id());
        const std::string record = best.waves() > 0 ? words("entry.waves", {{"waves", best.waves()}}) : "";
        const ui::Tooltip texts{.title = words.name("difficulty", each.id()),
                                .text = best.won() ? words("entry.won") : record};
        if (choice_row(festival.ui, "difficulty." + each.id(), gfx::cut_left(row, width, 6),
                       festival.looks.picture(each), texts, &each == terms_.difficulty))
            terms_.difficulty = &each;
        ui::tooltip(
            festival.ui,
            {.text =
                 words("entry.terms", {{"health", each.health_multiplier()}, {"essence", each.essence_multiplier()}}),
             .note = words(each.clean_wave_health() + each.boss_health() > 0 ? "entry.heals" : "entry.never_heals")});
    }
}

void RunChooser::draw_variants(const Festival& festival, gfx::Rect row) {
    const Wording& words = festival.words;
    const pb::Content& content = festival.content();
    const std::vector<const pb::Modifier*>& taken = terms_.modifiers;
    if (!content.modifiers().empty()) {
        const gfx::Rect cell = content.openings().empty() ? row : gfx::cut_left(row, row.width / 2 - 3, 6);
        const ui::Tooltip texts{.title = words("choose.modifier"),
                                .text = taken.size() == 1 ? words.name("modifier", taken.front()->id())
                                                          : words("entry.modifier_count", {{"count", taken.size()}})};
        if (choice_row(festival.ui, "modifiers", cell,
                       picture_of(festival.sheet, taken.empty() ? content.modifiers(0) : *taken.front()), texts,
                       !taken.empty()))
            open(pb::UNLOCK_KIND_MODIFIER);
    }
    if (content.openings().empty()) return;
    const pb::Opening* opening = terms_.opening;
    const ui::Tooltip texts{
        .title = words("choose.opening"),
        .text = opening != nullptr ? words.name("opening", opening->id()) : words("entry.no_opening")};
    if (choice_row(festival.ui, "opening", row,
                   picture_of(festival.sheet, opening != nullptr ? *opening : content.openings(0)), texts,
                   opening != nullptr))
        open(pb::UNLOCK_KIND_OPENING);
}

void RunChooser::draw(const Festival& festival, const gfx::Rect& place) {
    ui::Ui& ui = festival.ui;
    const Wording& words = festival.words;
    const float height = std::clamp((place.height - 46) / 3, 42.F, 74.F);
    ui::flow(ui, "terms", place, [&](gfx::Rect& rest) {
        rest = gfx::inset(rest, 2, 0);
        gfx::cut_top(rest, 2);
        const ui::Tooltip texts{.title = words("entry.map", {{"map", words.name(*terms_.map)}}),
                                .text = words.about("map_help", terms_.map->id()),
                                .note = words("entry.change"),
                                .note_color = ui::kDeepTeal};
        if (choice_row(ui, "map", gfx::cut_top(rest, height, 6), festival.looks.picture(*terms_.map), texts, false))
            open(pb::UNLOCK_KIND_MAP);
        draw_difficulties(festival, rest, height);
        if (festival.content().modifiers_size() + festival.content().openings_size() > 0)
            draw_variants(festival, gfx::cut_top(rest, height, 4));
        ui::label(ui, gfx::cut_top(rest, 22), score_line(festival),
                  in_color(ui.body(16, gfx::Align::Centre), ui::kDeepTeal));
    });
}

std::vector<RunChooser::Offer> RunChooser::offers(const Festival& festival, pb::UnlockKind kind) const {
    const Wording& words = festival.words;
    const pb::Content& content = festival.content();
    std::vector<Offer> all;
    for (const pb::Map* map : offered_maps(content)) {
        const ui::Tooltip card{.title = words.name(*map),
                               .text = words.about("map_help", map->id()),
                               .note = words("entry.waves", {{"waves", last_wave(content, *map)}})};
        all.push_back({unlockable(*map), &festival.looks.picture(*map), card, map == terms_.map});
    }
    for (const pb::Modifier& each : content.modifiers()) {
        all.push_back({unlockable(each), &picture_of(festival.sheet, each), words.card(festival.catalog, each),
                       std::ranges::count(terms_.modifiers, &each) > 0});
    }
    for (const pb::Opening& each : content.openings())
        all.push_back({unlockable(each), &picture_of(festival.sheet, each), words.card(festival.catalog, each),
                       &each == terms_.opening});
    std::erase_if(all, [kind](const Offer& offer) { return offer.thing.kind != kind; });
    return all;
}

void RunChooser::choose(const pb::Content& content, const Unlockable& thing) {
    if (thing.kind == pb::UNLOCK_KIND_MAP) {
        terms_.map = find_id(content.maps(), thing.id);
        choosing_.reset();
    } else if (thing.kind == pb::UNLOCK_KIND_OPENING) {
        const pb::Opening* opening = find_id(content.openings(), thing.id);
        terms_.opening = terms_.opening == opening ? nullptr : opening;
    } else if (const pb::Modifier* modifier = find_id(content.modifiers(), thing.id);
               std::erase(terms_.modifiers, modifier) == 0) {
        terms_.modifiers.push_back(modifier);
    }
}

void RunChooser::draw_offer(const Festival& festival, gfx::Rect rest, const Offer& offer) {
    ui::Ui& ui = festival.ui;
    const Unlockable& thing = offer.thing;
    const Access access = access_for(festival.context, festival.content(), festival.progress, thing);
    const ui::Response response = ui.interact(fmt::format("{}.{}", short_name(thing.kind), thing.id), rest);
    paint_choice(ui, rest, offer.chosen, response.glow);
    rest = gfx::inset(rest, 8, 5);
    const gfx::Rect picture = gfx::cut_left(rest, std::min(rest.height, 62.F), 10);
    draw_portrait(ui, picture, *offer.picture, access == Access::Open ? gfx::kWhite : gfx::rgb(0x9090a8));
    if (access != Access::Open || offer.chosen) {
        const gfx::Vec at = gfx::centre(picture) + gfx::both(picture.width * 0.36F);
        ui.batch().disc(at, gfx::both(12), offer.chosen ? kPineInk : kLacquer);
        ui.batch().fit(ui.sprite(offer.chosen ? "check" : "lock"), gfx::around(at, gfx::both(20)));
    }
    gfx::Rect top = gfx::cut_top(rest, 24);
    ui::label(ui, gfx::cut_right(top, 80), offer.card.note, in_color(ui.heading(16, gfx::Align::Right), ui::kDeepTeal));
    ui::label(ui, top, offer.card.title, ui.heading(19, gfx::Align::Left));
    if (access != Access::Open) draw_lock(festival, gfx::cut_bottom(rest, 19), *thing.unlock, access);
    ui::paragraph(ui, rest, offer.card.text, ui.body(15));
    if (!response.clicked) return;
    if (access == Access::Open) return choose(festival.content(), thing);
    const auto verdict =
        decide_request(festival.content(), festival.context.profile(), buy_request(thing).SerializeAsString());
    if (const auto* refusal = std::get_if<v1::Rejection>(&verdict)) return festival.context.warn(*refusal);
    buying_ = thing;
}

void RunChooser::ask_before_buying(const Festival& festival, const Unlockable& thing) {
    const Wording& words = festival.words;
    client::Context& context = festival.context;
    const std::vector<ui::Argument> figures{{"name", words.name(short_name(thing.kind), thing.id)},
                                            {"price", thing.unlock->essence()},
                                            {"essence", context.profile().essence()}};
    const std::optional<bool> answer = ui::confirm(festival.ui, "buy",
                                                   {words("unlock.title", figures), words("unlock.text", figures),
                                                    words("unlock.yes"), context.words("common.cancel")});
    if (!answer) return;
    if (*answer) {
        context.session().ask_profile_change(std::string{kModeId}, buy_request(thing).SerializeAsString(),
                                             [&context](const Verdict& refusal) {
                                                 if (refusal) context.warn(*refusal);
                                             });
        bought_ = thing;
    }
    buying_.reset();
}

void RunChooser::draw_dialogs(const Festival& festival) {
    ui::Ui& ui = festival.ui;
    if (bought_ && access_to(festival.content(), festival.progress, *bought_) == Access::Open) {
        choose(festival.content(), *bought_);
        bought_.reset();
    }
    if (!choosing_) return;
    const std::string kind = short_name(*choosing_);
    const std::vector<Offer> all = offers(festival, *choosing_);
    const std::size_t columns = all.size() > 5 && ui.canvas().width >= 900 ? 2 : 1;
    const std::size_t rows = (all.size() + columns - 1) / columns;
    const float height = columns > 1 ? 96 : 82;
    const gfx::Vec size{columns > 1 ? 940.F : 680.F, std::min(670.F, 172 + height * static_cast<float>(rows))};
    paper_dialog(ui, festival.looks, "choose", size, festival.words("choose." + kind), [&](gfx::Rect rest) {
        if (close_button(ui, "choose.close", rest)) choosing_.reset();
        gfx::Rect foot = gfx::cut_bottom(rest, ui.compact() ? 30 : 40, 6);
        if (ui::button(ui, "choose.done", gfx::cut_right(foot, 130, 10),
                       {.label = festival.context.words("common.done"), .color = kVermilion}))
            choosing_.reset();
        ui::icon_label(ui, gfx::inset(gfx::cut_left(foot, 90), 0, 4), &ui.sprite("essence"),
                       festival.words.number(static_cast<double>(festival.context.profile().essence())), ui.number(20));
        ui::label(ui, foot, score_line(festival), in_color(ui.heading(17), ui::kDeepTeal));
        if (!ui.compact())
            ui::label(ui, gfx::cut_top(rest, 30, 4), festival.words("choose." + kind + "_help"),
                      ui.body(16, gfx::Align::Centre));
        ui::list(ui, "choose.rows", rest, rows, height, [&](std::size_t row, gfx::Rect line) {
            const float width = line.width / static_cast<float>(columns);
            for (std::size_t index = row * columns; index < std::min(all.size(), (row + 1) * columns); ++index)
                draw_offer(festival, gfx::inset(gfx::cut_left(line, width), 3), all[index]);
        });
    });
    if (buying_) ask_before_buying(festival, *buying_);
}

}  // namespace leyline::tanabata::front
