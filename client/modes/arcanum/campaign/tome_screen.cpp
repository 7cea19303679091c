#include "client/modes/arcanum/campaign/tome_screen.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/common/effects.hpp"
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

TomeScreen::TomeScreen(client::Context& game, Chapter chapter) : LoreScreen(game), chapter_(chapter) {
    for (const pb::Rune& rune : content().runes()) {
        if (rune_ == nullptr || (owns_rune(progress, rune_->id()) && !owns_rune(progress, rune.id()))) rune_ = &rune;
    }
}

void TomeScreen::draw_page(ui::Ui& ui) {
    const gfx::Rect& canvas = ui.canvas();
    draw_night(ui, pictures);
    const float width = std::min(1180.F, canvas.width - 16);
    const gfx::Rect book{(canvas.width - width) / 2, 68, width, std::min(700.F, canvas.height - 112)};
    ui.batch().stretch(pictures.lore()["tome"], book);
    gfx::Rect spread = gfx::inset(book, width * 0.056F, book.height * 0.066F);
    const gfx::Rect left = gfx::cut_left(spread, spread.width * 0.47F, spread.width * 0.06F);

    ui.set_skin(ui::Skin::Parchment);
    if (chapter_ == Chapter::Synergies) draw_synergies(ui, {left, spread});
    if (chapter_ == Chapter::Chronicle) draw_chronicle(ui, {left, spread});
    if (chapter_ == Chapter::Runes && rune_ != nullptr) {
        draw_rune_list(ui, left);
        draw_rune(ui, spread);
    }
    auto chapter = static_cast<std::size_t>(chapter_);
    ui::tabs(ui, "chapter", gfx::around({gfx::centre(book).x, gfx::bottom(book) + 14}, {540, 38}),
             {words("tome.runes"), words("tome.synergies"), words("tome.chronicle")}, chapter);
    chapter_ = static_cast<Chapter>(chapter);
    draw_heading(ui, words("tome.title"));
}

void TomeScreen::draw_rune_list(ui::Ui& ui, const gfx::Rect& page) {
    gfx::Rect grid = page;
    ui::paragraph(ui, gfx::cut_top(grid, 62, 6), words("tome.intro"), ui.body(16, gfx::Align::Centre));
    for (int index = 0; index < content().runes_size(); ++index) {
        const pb::Rune& rune = content().runes(index);
        const bool owned = owns_rune(progress, rune.id());
        gfx::Rect cell = grid_cell(grid, 4, content().runes_size(), index);
        const float radius = std::min(34.F, (cell.height - 58) / 2);
        cell = gfx::inset(cell, 2, (cell.height - 2 * radius - 54) / 2);
        const gfx::Vec at = gfx::centre(gfx::cut_top(cell, 2 * radius + 12));
        const ui::RoundButton look{.portrait = &pictures.icon(rune), .selected = &rune == rune_};
        if (ui::round_button(ui, "rune." + rune.id(), at, radius, look)) rune_ = &rune;
        if (!owned) ui.batch().fit(ui.sprite("lock"), gfx::around(at + gfx::Vec{radius, radius} * 0.75F, {24, 24}));
        ui::label(ui, gfx::cut_top(cell, 22), words.name("rune", rune.id()), ui.heading(17));
        if (owned) {
            ui::label(ui, cell, words("tome.known"), coloured(ui.body(15, gfx::Align::Centre), ui::kDeepTeal));
        } else {
            const gfx::Color color = rune.essence() <= context.profile().essence() ? ui::kSepia : ui::kDeepRed;
            ui::icon_label(ui, cell, &ui.sprite("essence"), words.number(rune.essence()),
                           coloured(ui.number(17, gfx::Align::Centre), color));
        }
    }
}

void TomeScreen::draw_rune(ui::Ui& ui, gfx::Rect page) {
    gfx::Rect head = gfx::cut_top(page, 68);
    ui::draw_medal(ui, gfx::centre(gfx::cut_left(head, 72, 10)), 30, ui::kBlue, &pictures.icon(*rune_));
    ui::label(ui, gfx::cut_top(head, 36), words.name("rune", rune_->id()), ui.heading(28, gfx::Align::Left));
    ui::label(ui, gfx::cut_top(head, 24), words.about("rune", rune_->id()), coloured(ui.body(16), ui::kDeepTeal));
    ui::draw_divider(ui, gfx::cut_top(page, 14, 2));
    draw_purchase(ui, gfx::inset(gfx::cut_bottom(page, 44, 8), 40, 0));
    draw_partners(ui, gfx::cut_bottom(page, 92, 2));

    const auto effects = [&](Bearer bearer, int slot) { return rune_effects(words, content(), *rune_, bearer, slot); };
    const std::array<std::pair<std::string_view, std::string>, 4> sections{
        {{"tome.primary", effects(Bearer::Attacker, 0)},
         {"tome.secondary", effects(Bearer::Attacker, 1)},
         {"tome.chapel_primary", effects(Bearer::Chapel, 0)},
         {"tome.chapel_secondary", effects(Bearer::Chapel, 1)}}};
    // One size for all four, as large as fits.
    gfx::TextStyle style = ui.body(18);
    const auto height = [&] {
        float sum = 0;
        for (const auto& [key, text] : sections)
            sum += style.size * 1.4F + ui::paragraph_height(ui, page.width, text, style);
        return sum;
    };
    while (style.size > 11 && height() > page.height) style.size -= 1;
    const float gap = std::clamp((page.height - height()) / 4, 0.F, 14.F);
    for (const auto& [key, text] : sections) {
        ui::label(ui, gfx::cut_top(page, style.size * 1.4F), words(key), ui.heading(style.size, gfx::Align::Left));
        gfx::cut_top(page, ui::paragraph(ui, page, text, style), gap);
    }
}

void TomeScreen::draw_partners(ui::Ui& ui, gfx::Rect line) {
    ui::label(ui, gfx::cut_top(line, 24, 2), words("tome.synergies"), ui.heading(17, gfx::Align::Left));
    std::vector<Catalog::Pair> pairs;
    std::ranges::copy_if(catalog->pairs(), std::back_inserter(pairs),
                         [&](const Catalog::Pair& pair) { return pair.first == rune_ || pair.second == rune_; });
    const pb::Rune* chosen = rune_;
    const int count = std::max(4, static_cast<int>(pairs.size()));
    for (int index = 0; const Catalog::Pair& pair : pairs) {
        const pb::Rune& partner = pair.first == rune_ ? *pair.second : *pair.first;
        const std::string name = words.name("synergy", pair.synergy->id());
        gfx::Rect cell = grid_cell(line, count, count, index++);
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
    if (owns_rune(progress, rune_->id())) {
        ui::paragraph(ui, place, words("tome.owned", {{"price", content().building().rune_cost()}}),
                      coloured(ui.heading(16), ui::kDeepTeal));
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
                                             if (refused) context.toasts.warn(context.words(*refused));
                                         }));
}

void TomeScreen::draw_synergy(ui::Ui& ui, gfx::Rect line, const Catalog::Pair& pair) const {
    for (const pb::Rune* rune : {pair.first, pair.second}) {
        const gfx::Vec at = gfx::centre(gfx::cut_left(line, 34));
        ui::draw_medal(ui, at, 16, ui::kBlue, &pictures.icon(*rune));
        if (!owns_rune(progress, rune->id()))
            ui.batch().fit(ui.sprite("lock"), gfx::around(at + gfx::Vec{8, 13}, {16, 16}));
    }
    gfx::cut_left(line, 10);
    gfx::Rect head = gfx::cut_top(line, 21);
    const std::string runes =
        fmt::format("{} + {}", words.name("rune", pair.first->id()), words.name("rune", pair.second->id()));
    ui::label(ui, gfx::cut_right(head, head.width * 0.45F), runes,
              coloured(ui.body(14, gfx::Align::Right), ui::kDeepTeal));
    ui::label(ui, head, words.name("synergy", pair.synergy->id()), ui.heading(17, gfx::Align::Left));
    ui::paragraph(ui, line, synergy_effects(words, content(), *pair.synergy, Bearer::Attacker), ui.body(14));
}

void TomeScreen::draw_synergies(ui::Ui& ui, const Pages& pages) const {
    constexpr std::size_t kRowsInSight = 8;
    std::span<const Catalog::Pair> rest = catalog->pairs();
    for (std::size_t side = 0; side < pages.size(); ++side) {
        const auto pairs = rest.first(side == 0 ? (rest.size() + 1) / 2 : rest.size());
        rest = rest.subspan(pairs.size());
        gfx::Rect page = pages[side];
        const std::string blessing = words.added_share(content().building().pair_blessing());
        ui::label(ui, gfx::cut_bottom(page, 18),
                  words(side == 0 ? "tome.pair_rule" : "tome.chapel_rule", {{"blessing", blessing}}),
                  coloured(ui.body(14, gfx::Align::Centre), ui::kRubric));
        ui::list(ui, fmt::format("synergies.{}", side), page, pairs.size(), std::floor(page.height / kRowsInSight),
                 [&](std::size_t row, const gfx::Rect& line) { draw_synergy(ui, line, pairs[row]); });
    }
}

void TomeScreen::draw_chronicle(ui::Ui& ui, const Pages& pages) {
    constexpr int kPerPage = 3;
    for (int index = 0; const Story& story : all_stories()) {
        gfx::Rect entry = gfx::inset(grid_cell(pages[index / kPerPage], 1, kPerPage, index % kPerPage), 0, 8);
        ++index;
        const bool earned = is_earned(story, progress);
        const gfx::Rect window = gfx::cut_left(entry, entry.width * 0.46F, 14);
        ui.batch().stretch(pictures.lore()["story/sky"].part({0.3F, 0.3F, 0.3F, 0.4F}), window);
        if (earned) {
            ui.batch().fit(pictures.lore()[fmt::format("story/{}", story.slides.front())], gfx::inset(window, 3));
        } else {
            ui.batch().fit(ui.sprite("lock"), gfx::around(gfx::centre(window), {44, 44}));
        }
        ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), window);
        ui::label(ui, gfx::cut_top(entry, 28), words.name("story", story.id), ui.heading(20, gfx::Align::Left));
        if (!earned) {
            ui::paragraph(ui, entry, words("campaign.map_locked", {{"map", words.name("map", story.after_map)}}),
                          ui.body(16));
            continue;
        }
        const ui::Button look{.label = words("tome.replay"), .icon = &ui.sprite("play")};
        if (ui::button(ui, fmt::format("replay.{}", story.id), gfx::cut_bottom(entry, 34, 4), look)) tell(story);
        ui::paragraph(ui, entry, words(fmt::format("slide.{}", story.slides.front())), ui.body(16));
    }
}

}  // namespace leyline::arcanum::front
