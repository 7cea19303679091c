#include "client/modes/arcanum/screens/tome_screen.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/hud/rune_wording.hpp"
#include "client/ui/widgets.hpp"

namespace leyline::arcanum::front {
namespace {

// One of `count` cells, in reading order.
gfx::Rect grid_cell(const gfx::Rect& page, int columns, int count, int index) {
    const int rows = (count + columns - 1) / columns;
    const gfx::Vec size{page.width / static_cast<float>(columns), page.height / static_cast<float>(rows)};
    const auto [row, column] = std::div(index, columns);
    return {gfx::corner(page) + gfx::Vec{size.x * static_cast<float>(column), size.y * static_cast<float>(row)}, size};
}

}  // namespace

TomeScreen::TomeScreen(client::Context& game, Chapter chapter, int entry)
    : LoreScreen(game), chapter_(chapter), entry_(entry) {
    for (const pb::Rune& rune : content().runes()) {
        if (rune_ == nullptr ||
            (owns_rune(content(), progress, rune_->id()) && !owns_rune(content(), progress, rune.id())))
            rune_ = &rune;
    }
}

void TomeScreen::draw_page(ui::Ui& ui) {
    const gfx::Rect& canvas = ui.canvas();
    draw_night(ui, pictures);
    // On a compact canvas the covers run off the edges, and the chapters take the title's place.
    const float width = ui.compact() ? std::min(1180.F, canvas.width * 1.05F) : std::min(1180.F, canvas.width - 16);
    const gfx::Rect book{(canvas.width - width) / 2, ui.compact() ? 42.F : 68.F, width,
                         std::min(700.F, canvas.height - (ui.compact() ? 36 : 112))};
    ui.batch().stretch(pictures.lore()["tome"], book);
    gfx::Rect spread = gfx::inset(book, width * 0.056F, book.height * 0.066F);
    const gfx::Rect left = gfx::cut_left(spread, spread.width * 0.47F, spread.width * 0.06F);

    ui.set_skin(ui::Skin::Parchment);
    draw_chapter(ui, {left, spread});

    const gfx::Rect between_corners = draw_corners(ui);
    if (!ui.compact()) draw_title(ui, words("tome.title"));
    auto chapter = static_cast<std::size_t>(chapter_);
    const std::vector<std::string> names{words("tome.runes"),    words("tome.synergies"), words("tome.boons"),
                                         words("tome.heroes"),   words("tome.bestiary"),  words("tome.achievements"),
                                         words("tome.chronicle")};
    const bool turned =
        ui.compact()
            ? ui::stepper(ui, "chapter", gfx::around(gfx::centre(between_corners), {300, between_corners.height}),
                          names, chapter)
            : ui::tabs(ui, "chapter", gfx::around({gfx::centre(book).x, gfx::bottom(book) + 14}, {width - 60, 38}),
                       names, chapter);
    if (turned) entry_ = 0;
    chapter_ = static_cast<Chapter>(chapter);
}

void TomeScreen::draw_chapter(ui::Ui& ui, const TomePages& pages) {
    switch (chapter_) {
        case Chapter::Synergies: return draw_synergies(ui, pages);
        case Chapter::Boons: return draw_boons(ui, lore(), pages, entry_);
        case Chapter::Heroes: return draw_heroes(ui, lore(), pages, entry_);
        case Chapter::Bestiary: return draw_bestiary(ui, lore(), pages, entry_);
        case Chapter::Feats: return draw_feats(ui, lore(), pages);
        case Chapter::Chronicle: return draw_chronicle(ui, pages);
        case Chapter::Runes: break;
    }
    if (rune_ == nullptr) return;
    draw_rune_list(ui, pages[0]);
    draw_rune(ui, pages[1]);
}

void TomeScreen::draw_rune_list(ui::Ui& ui, const gfx::Rect& page) {
    const int columns = ui.narrow() ? 2 : 4;
    constexpr float kLowestRow = 88;
    const int rows = (content().runes_size() + columns - 1) / columns;
    ui::flow(ui, "runes", page, [&](gfx::Rect& rest) {
        const auto introduce = [&] {
            gfx::cut_top(rest, ui::paragraph(ui, rest, words("tome.intro"), ui.body(16, gfx::Align::Centre)));
        };
        // Where little is in sight, the runes come first.
        if (!ui.compact()) introduce();
        const float room = page.height - (ui.compact() ? 0 : rest.top - page.top);
        const gfx::Rect grid = gfx::cut_top(rest, std::max(room, kLowestRow * static_cast<float>(rows)));
        for (int index = 0; index < content().runes_size(); ++index) {
            draw_rune_choice(ui, grid_cell(grid, columns, content().runes_size(), index), content().runes(index));
        }
        if (ui.compact()) introduce();
    });
}

void TomeScreen::draw_rune_choice(ui::Ui& ui, gfx::Rect cell, const pb::Rune& rune) {
    const bool owned = owns_rune(content(), progress, rune.id());
    const float radius = std::clamp((cell.height - 58) / 2, 18.F, std::max(18.F, std::min(34.F, cell.width / 2 - 8)));
    cell = gfx::inset(cell, 1, (cell.height - 2 * radius - 50) / 2);
    const gfx::Vec at = gfx::centre(gfx::cut_top(cell, 2 * radius + 10));
    const ui::RoundButton look{.portrait = &pictures.icon(rune), .selected = &rune == rune_};
    if (ui::round_button(ui, "rune." + rune.id(), at, radius, look)) rune_ = &rune;
    if (!owned) ui.batch().fit(ui.sprite("lock"), gfx::around(at + gfx::Vec{radius, radius} * 0.75F, {24, 24}));
    ui::label(ui, gfx::cut_top(cell, 21), words.name("rune", rune.id()), ui.heading(ui.compact() ? 15 : 17));
    if (owned) {
        ui::label(ui, cell, words("tome.known"), in_color(ui.body(15, gfx::Align::Centre), ui::kDeepTeal));
    } else {
        const gfx::Color color = rune.essence() <= context.profile().essence() ? ui::kSepia : ui::kDeepRed;
        ui::icon_label(ui, cell, &ui.sprite("essence"), words.number(rune.essence()),
                       in_color(ui.number(17, gfx::Align::Centre), color));
    }
}

void TomeScreen::draw_rune(ui::Ui& ui, gfx::Rect page) {
    constexpr float kHeadAndPartners = 178;
    const gfx::Rect purchase =
        ui.compact() ? gfx::cut_bottom(page, 40, 4) : gfx::inset(gfx::cut_bottom(page, 44, 8), 40, 0);
    ui::flow(ui, "about." + rune_->id(), page, [&](gfx::Rect& rest) {
        const float radius = ui.compact() ? 22 : 30;
        gfx::Rect head = rest;
        ui::draw_medal(ui, gfx::corner(gfx::cut_left(head, 2 * radius + 12, 10)) + gfx::Vec{radius + 6, radius + 4},
                       radius, ui::kBlue, &pictures.icon(*rune_));
        ui::label(ui, gfx::cut_top(head, radius * 1.2F), words.name("rune", rune_->id()),
                  ui.heading(radius - 2, gfx::Align::Left));
        gfx::cut_top(head,
                     ui::paragraph(ui, head, words.about("rune", rune_->id()), in_color(ui.body(16), ui::kDeepTeal)));
        gfx::cut_top(rest, std::max(2 * radius + 8, head.top - rest.top));
        ui::draw_divider(ui, gfx::cut_top(rest, 14, 2));
        draw_effects(ui, rest, page.height - kHeadAndPartners);
        draw_partners(ui, rest);
    });
    draw_purchase(ui, purchase);
}

// They are spread over `room` if they fit in it.
void TomeScreen::draw_effects(ui::Ui& ui, gfx::Rect& rest, float room) const {
    const auto effects = [&](Bearer bearer, int slot) { return rune_effects(words, content(), *rune_, bearer, slot); };
    const std::array<std::pair<std::string_view, std::string>, 4> sections{
        {{"tome.primary", effects(Bearer::Attacker, 0)},
         {"tome.secondary", effects(Bearer::Attacker, 1)},
         {"tome.pulse_primary", effects(Bearer::Pulse, 0)},
         {"tome.pulse_secondary", effects(Bearer::Pulse, 1)}}};
    // One size for all four, as large as fits.
    gfx::TextStyle style = ui.body(18);
    const auto height = [&] {
        float sum = 0;
        for (const auto& [key, text] : sections)
            sum += style.size * 1.4F + ui::paragraph_height(ui, rest.width, text, style);
        return sum;
    };
    while (style.size > 15 && height() > room) style.size -= 1;
    const float gap = std::clamp((room - height()) / 4, 0.F, 14.F);
    for (const auto& [key, text] : sections) {
        ui::label(ui, gfx::cut_top(rest, style.size * 1.4F), words(key), ui.heading(style.size, gfx::Align::Left));
        gfx::cut_top(rest, ui::paragraph(ui, rest, text, style), gap);
    }
}

void TomeScreen::draw_partners(ui::Ui& ui, gfx::Rect& rest) {
    ui::label(ui, gfx::cut_top(rest, 24, 2), words("tome.synergies"), ui.heading(17, gfx::Align::Left));
    std::vector<Catalog::Pair> pairs;
    std::ranges::copy_if(catalog->pairs(), std::back_inserter(pairs),
                         [&](const Catalog::Pair& pair) { return pair.first == rune_ || pair.second == rune_; });
    const pb::Rune* chosen = rune_;
    const int count = static_cast<int>(pairs.size());
    const int columns = ui.compact() ? 2 : std::clamp(count, 4, 6);
    const int rows = (count + columns - 1) / columns;
    const gfx::Rect grid = gfx::cut_top(rest, 64 * static_cast<float>(rows));
    for (int index = 0; const Catalog::Pair& pair : pairs) {
        const pb::Rune& partner = pair.first == rune_ ? *pair.second : *pair.first;
        const std::string name = words.name("synergy", pair.synergy->id());
        gfx::Rect cell = grid_cell(grid, columns, count, index++);
        const gfx::Vec at = gfx::centre(gfx::cut_top(cell, 44));
        if (ui::round_button(ui, "partner." + partner.id(), at, 17, {.portrait = &pictures.icon(partner)}))
            chosen = &partner;
        if (ui.wants_tooltip()) {
            ui::tooltip(ui, {.title = name,
                             .text = synergy_effects(words, content(), *pair.synergy, Bearer::Attacker),
                             .note = fmt::format("{} + {}", words.name("rune", rune_->id()),
                                                 words.name("rune", partner.id()))});
        }
        ui::label(ui, gfx::inset(cell, 2, 0), name, ui.body(14, gfx::Align::Centre));
    }
    rune_ = chosen;
}

void TomeScreen::draw_purchase(ui::Ui& ui, const gfx::Rect& place) {
    if (owns_rune(content(), progress, rune_->id())) {
        ui::paragraph(ui, place, words("tome.owned", {{"price", content().building().rune_cost()}}),
                      in_color(ui.heading(16), ui::kDeepTeal));
        return;
    }
    const std::int64_t lack = rune_->essence() - context.profile().essence();
    const ui::Button look{.label = lack > 0 ? words("tome.lack", {{"lack", lack}}) : words("tome.buy"),
                          .color = ui::kGreen,
                          .icon = lack > 0 ? &ui.sprite("essence") : nullptr,
                          .price = lack > 0 ? "" : words.number(rune_->essence()),
                          .price_icon = &ui.sprite("essence"),
                          .enabled = lack <= 0 && !buying_};
    const bool clicked = ui::button(ui, "buy", place, look);
    if (lack > 0 && ui.wants_tooltip()) ui::tooltip(ui, {.text = words("tome.essence_tip")});
    if (!clicked) return;
    buying_ = true;

    context.session().ask_profile_change(std::string{kModeId}, buy_rune_request(rune_->id()),
                                         guarded([this](const Verdict& refused) {
                                             buying_ = false;
                                             if (refused) context.warn(*refused);
                                         }));
}

void TomeScreen::draw_synergy(ui::Ui& ui, gfx::Rect& rest, float least_height, const Catalog::Pair& pair) const {
    gfx::Rect line = rest;
    for (const pb::Rune* rune : {pair.first, pair.second}) {
        const gfx::Vec at = gfx::corner(gfx::cut_left(line, 34)) + gfx::Vec{17, 21};
        ui::draw_medal(ui, at, 16, ui::kBlue, &pictures.icon(*rune));
        if (!owns_rune(content(), progress, rune->id()))
            ui.batch().fit(ui.sprite("lock"), gfx::around(at + gfx::Vec{8, 13}, {16, 16}));
    }
    gfx::cut_left(line, 10);
    gfx::Rect head = gfx::cut_top(line, 21);
    const std::string runes =
        fmt::format("{} + {}", words.name("rune", pair.first->id()), words.name("rune", pair.second->id()));
    const gfx::TextStyle teal =
        in_color(ui.body(14, ui.compact() ? gfx::Align::Left : gfx::Align::Right), ui::kDeepTeal);
    ui::label(ui, ui.compact() ? gfx::cut_top(line, 19) : gfx::cut_right(head, head.width * 0.45F), runes, teal);
    ui::label(ui, head, words.name("synergy", pair.synergy->id()), ui.heading(17, gfx::Align::Left));
    if (ui.compact()) line = {rest.left, line.top + 2, rest.width, line.height};
    gfx::cut_top(
        line, ui::paragraph(ui, line, synergy_effects(words, content(), *pair.synergy, Bearer::Attacker), ui.body(14)),
        ui.compact() ? 8 : 2);
    gfx::cut_top(rest, std::max(least_height, line.top - rest.top));
}

void TomeScreen::draw_synergies(ui::Ui& ui, const TomePages& pages) const {
    constexpr float kRowsInSight = 8;
    const std::string blessing = words.added_share(content().building().pair_blessing());
    std::span<const Catalog::Pair> unlisted = catalog->pairs();
    for (std::size_t side = 0; side < pages.size(); ++side) {
        const auto pairs = unlisted.first(side == 0 ? (unlisted.size() + 1) / 2 : unlisted.size());
        unlisted = unlisted.subspan(pairs.size());
        const std::string rule = words(side == 0 ? "tome.pair_rule" : "tome.pulse_rule", {{"blessing", blessing}});
        const gfx::TextStyle style = in_color(ui.body(14, gfx::Align::Centre), ui::kRubric);
        gfx::Rect page = pages[side];
        ui::paragraph(ui, gfx::cut_bottom(page, ui::paragraph_height(ui, page.width, rule, style), 2), rule, style);
        ui::flow(ui, fmt::format("synergies.{}", side), page, [&](gfx::Rect& rest) {
            for (const Catalog::Pair& pair : pairs)
                draw_synergy(ui, rest, std::floor(page.height / kRowsInSight) - 1, pair);
        });
    }
}

void TomeScreen::draw_chronicle(ui::Ui& ui, const TomePages& pages) {
    constexpr std::size_t kPerPage = 3;
    const std::vector<const Story*> stories = stories_of(content());
    const std::size_t left = std::min(stories.size(), std::max(kPerPage, (stories.size() + 1) / 2));
    const std::array halves{std::span{stories}.first(left), std::span{stories}.subspan(left)};
    for (std::size_t side = 0; side < pages.size(); ++side) {
        const float height = std::max(ui.narrow()    ? 190.F
                                      : ui.compact() ? 154.F
                                                     : 0.F,
                                      std::floor(pages[side].height / kPerPage));
        ui::list(ui, fmt::format("chronicle.{}", side), pages[side], halves[side].size(), height,
                 [&](std::size_t row, const gfx::Rect& entry) {
                     draw_story(ui, gfx::inset(entry, 0, 8), *halves[side][row]);
                 });
    }
}

void TomeScreen::draw_story(ui::Ui& ui, gfx::Rect entry, const Story& story) {
    const bool earned = is_earned(story, progress);
    // On a narrow page the text goes under the picture.
    const gfx::Rect below = ui.compact() ? gfx::cut_bottom(entry, ui.narrow() ? 84 : 62, 4) : gfx::Rect{};
    const gfx::Rect above = gfx::cut_top(entry, ui.narrow() ? 28 : 0);
    const gfx::Rect window = gfx::cut_left(entry, entry.width * (ui.compact() ? 0.38F : 0.46F), ui.compact() ? 10 : 14);
    ui.batch().stretch(pictures.lore()["story/sky"].part({0.3F, 0.3F, 0.3F, 0.4F}), window);
    if (earned) {
        ui.batch().fit(pictures.story_page(story.pages(0)), gfx::inset(window, 3));
    } else {
        ui.batch().fit(ui.sprite("lock"), gfx::around(gfx::centre(window), {44, 44}));
    }
    ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), window);
    ui::label(ui, ui.narrow() ? above : gfx::cut_top(entry, 28), words.name("story", story.id()),
              ui.heading(20, gfx::Align::Left));
    const ui::Button look{.label = words("tome.replay"), .icon = &ui.sprite("play")};
    if (earned && ui::button(ui, fmt::format("replay.{}", story.id()), gfx::cut_bottom(entry, 34, 4), look))
        tell(story);
    const std::string text = earned ? page_text(words, story.pages(0))
                                    : words("campaign.map_locked", {{"map", words.name("map", story.after())}});
    ui::paragraph(ui, ui.compact() ? below : entry, text, ui.body(16));
}

}  // namespace leyline::arcanum::front
