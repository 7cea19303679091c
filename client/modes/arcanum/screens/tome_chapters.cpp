#include "client/modes/arcanum/screens/tome_chapters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/defence/achievements_page.hpp"
#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/rune_wording.hpp"
#include "shared/modes/arcanum/model/feats.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"

namespace leyline::arcanum::front {
namespace {

// A medal, with a name and a line or two beside it.
void draw_entry_head(ui::Ui& ui, gfx::Rect& rest, const gfx::Sprite& picture, std::string_view name,
                     std::string_view about) {
    const float radius = ui.compact() ? 22 : 34;
    gfx::Rect head = rest;
    ui::draw_medal(ui, gfx::corner(gfx::cut_left(head, 2 * radius + 12, 10)) + gfx::Vec{radius + 6, radius + 4}, radius,
                   ui::kBlue, &picture);
    ui::label(ui, gfx::cut_top(head, radius + 4), name, ui.heading(ui.compact() ? 20 : 28, gfx::Align::Left));
    write_text(ui, head, about, in_color(ui.body(ui.compact() ? 14 : 16), ui::kDeepTeal), 0);
    gfx::cut_top(rest, std::max(2 * radius + 8, head.top - rest.top));
    ui::draw_divider(ui, gfx::cut_top(rest, 14, 2));
}

gfx::Rect cut_action(ui::Ui& ui, gfx::Rect& page) {
    return ui.compact() ? gfx::cut_bottom(page, 36, 4) : gfx::inset(gfx::cut_bottom(page, 44, 8), 40, 0);
}

void draw_standing_note(ui::Ui& ui, const gfx::Rect& place, std::string_view text, gfx::Color color) {
    ui::centred_paragraph(ui, place, text, in_color(ui.heading(16), color));
}

// Returns whether it was clicked.
bool draw_boon_choice(ui::Ui& ui, const Lore& lore, gfx::Rect cell, const pb::Boon& boon, bool shown) {
    const float radius = (cell.height - 54) / 2 + (ui.compact() ? 5.F : 0.F);
    const gfx::Vec at = gfx::centre(gfx::cut_top(cell, 2 * radius + (ui.compact() ? 8.F : 15.F)));
    const bool used = is_chosen(lore.progress, boon);
    const bool offered = is_on_offer(lore.progress, boon);
    const bool clicked = ui::round_button(
        ui, "boon." + boon.id(), at, radius,
        {.portrait = &lore.pictures.icon(boon.look()), .cooldown = offered ? 0.F : 1.F, .selected = shown});
    if (used || !offered)
        ui.batch().fit(ui.sprite(used ? "check" : "lock"), gfx::around(at + gfx::both(radius * 0.75F), {24, 24}));
    if (!ui.compact()) ui::label(ui, gfx::cut_top(cell, 18), lore.words.name("boon", boon.id()), ui.heading(15));
    cell.height = 18;
    if (lists(lore.progress.boons(), boon.id())) {
        ui::label(ui, cell, lore.words(used ? "boons.in_use" : "boons.owned"),
                  in_color(ui.body(14, gfx::Align::Centre), ui::kDeepTeal));
    } else {
        const gfx::Color color = boon.essence() <= lore.context.profile().essence() ? ui::kSepia : ui::kDeepRed;
        ui::icon_label(ui, cell, &ui.sprite("essence"), lore.words.number(boon.essence()),
                       in_color(ui.number(15, gfx::Align::Centre), color));
    }
    return clicked;
}

void draw_boon_slot(ui::Ui& ui, const Lore& lore, gfx::Rect& rest, float height, const std::string& slot, int& chosen) {
    constexpr float kColumns = 3;
    ui::label(ui, gfx::cut_top(rest, 20), lore.words.name("slot", slot),
              in_color(ui.heading(17, gfx::Align::Left), ui::kDeepTeal));
    ui.batch().fill(gfx::cut_top(rest, 1, 2), gfx::faded(ui::kSepia, 0.3F));
    gfx::Rect row;
    for (int index = 0; index < lore.content().boons_size(); ++index) {
        const pb::Boon& boon = lore.content().boons(index);
        if (boon.slot() != slot) continue;
        if (row.width < 1) row = gfx::cut_top(rest, height, ui.compact() ? -16 : 0);
        if (draw_boon_choice(ui, lore, gfx::cut_left(row, rest.width / kColumns), boon, index == chosen))
            chosen = index;
    }
}

std::vector<Token> boons_in_use(const Lore& lore) {
    std::vector<Token> tokens;
    for (const pb::Boon& boon : lore.content().boons()) {
        if (!is_chosen(lore.progress, boon)) continue;
        tokens.push_back(
            {"boon." + boon.id(),
             &lore.pictures.icon(boon.look()),
             {.title = lore.words.name("boon", boon.id()), .text = boon_effects(lore.words, lore.content(), boon)}});
    }
    return tokens;
}

void draw_boon_purchase(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::Boon& boon) {
    const Wording& words = lore.words;
    if (is_chosen(lore.progress, boon)) return draw_standing_note(ui, place, words("boons.chosen"), ui::kDeepTeal);
    if (!is_on_offer(lore.progress, boon))
        return draw_standing_note(ui, place, words("campaign.map_locked", {{"map", words.name("map", boon.after())}}),
                                  ui::kDeepRed);
    const bool owned = lists(lore.progress.boons(), boon.id());
    const std::int64_t lack = owned ? 0 : boon.essence() - lore.context.profile().essence();
    const ui::Button look{
        .label = lack > 0 ? words("tome.lack", {{"lack", lack}}) : words(owned ? "boons.use" : "tome.buy"),
        .color = ui::kGreen,
        .icon = lack > 0 ? &ui.sprite("essence") : nullptr,
        .price = lack > 0 || owned ? "" : words.number(boon.essence()),
        .price_icon = &ui.sprite("essence"),
        .enabled = lack <= 0};
    if (ui::button(ui, "choose", place, look)) lore.ask(choose_boon_request(boon.id()));
}

void draw_hero_card(ui::Ui& ui, const Lore& lore, const gfx::Rect& place, const pb::HeroKind& hero, bool locked,
                    bool leads) {
    gfx::Rect rest = gfx::inset(place, 8, 6);
    const float side = std::min(rest.height, ui.narrow() ? 60.F : 104.F);
    const gfx::Vec at = gfx::centre(gfx::cut_left(rest, side, 12));
    ui::draw_medal(ui, at, side / 2 - 2, ui::kBlue, &lore.pictures.icon(hero),
                   locked ? gfx::rgb(0x606078) : gfx::kWhite);
    if (locked || leads)
        ui.batch().fit(ui.sprite(locked ? "lock" : "check"), gfx::around(at + gfx::both(side * 0.34F), {26, 26}));
    ui.set_skin(ui::Skin::Navy);
    ui::label(ui, ui.compact() ? rest : gfx::cut_top(rest, 34), lore.words.name("hero", hero.id()),
              ui.heading(ui.compact() ? 20 : 24, gfx::Align::Left));
    if (!ui.compact()) ui::paragraph(ui, rest, lore.words.about("hero", hero.id()), ui.body(16));
}

void draw_hero_sheet(ui::Ui& ui, const Lore& lore, gfx::Rect& rest, const pb::HeroKind& hero) {
    const Wording& words = lore.words;
    const Mastery novice{.hero = &hero};
    ui::label(ui, gfx::cut_top(rest, ui.compact() ? 24 : 34), words.name("hero", hero.id()),
              ui.heading(ui.compact() ? 20 : 28));
    if (ui.compact()) write_text(ui, rest, words.about("hero", hero.id()), ui.body(15));
    for (const pb::Spell* spell : lore.catalog.hero(&hero).spells) {
        const ui::Tooltip tip = spell_tip(words, lore.catalog, novice, {spell});
        gfx::Rect line = rest;
        const gfx::Rect emblem{gfx::corner(gfx::cut_left(line, 44, 8)), {44, 44}};
        ui::draw_medal(ui, gfx::centre(emblem), 20, ui::kBlue, &lore.pictures.icon(*spell));
        ui::hover_area(ui, "spell." + spell->id(), emblem);
        if (ui.wants_tooltip()) ui::tooltip(ui, tip);
        ui::label(ui, gfx::cut_top(line, 22), tip.title, ui.heading(17, gfx::Align::Left));
        write_text(ui, line, tip.text, ui.body(15), 0);
        gfx::cut_top(rest, std::max(44.F, line.top - rest.top), ui.compact() ? 6 : 14);
    }
    ui::draw_divider(ui, gfx::cut_top(rest, 14, 2));
    Rows rows = hero_tip(words, lore.catalog, novice).rows;
    rows.pop_back();  // the experience of a run
    if (ui.compact()) return write_figures(ui, rest, rows, 15);
    const auto half = rows.begin() + (std::ssize(rows) + 1) / 2;
    gfx::Rect right = rest;
    gfx::Rect left = gfx::cut_left(right, rest.width / 2 - 10, 20);
    write_figures(ui, left, {rows.begin(), half}, 15);
    write_figures(ui, right, {half, rows.end()}, 15);
    gfx::cut_top(rest, left.top - rest.top);
}

std::string haunts_of(const Lore& lore, const pb::EnemyKind& kind) {
    const auto has_it = [&](const pb::Wave& wave) {
        return std::ranges::count(wave.groups(), kind.id(), &pb::Group::enemy) > 0;
    };
    for (const pb::Map* map : campaign_maps(lore.content())) {
        if (std::ranges::any_of(map->waves(), has_it))
            return lore.words("bestiary.first_at", {{"map", lore.words.name("map", map->id())}});
    }
    return "";
}

void draw_beast(ui::Ui& ui, const Lore& lore, gfx::Rect& rest, const pb::EnemyKind& kind) {
    const Wording& words = lore.words;
    const bool met = has_met(lore.progress, kind.id());
    ui::label(ui, gfx::cut_top(rest, ui.compact() ? 24 : 34, 2),
              met ? words.name("enemy", kind.id()) : words("bestiary.unmet"), ui.heading(ui.compact() ? 20 : 28));
    gfx::Rect beside = rest;
    const gfx::Rect window =
        ui.compact() ? gfx::cut_top(beside, 84, 4) : gfx::Rect{gfx::corner(gfx::cut_left(beside, 200, 16)), {200, 190}};
    ui.batch().gradient(window, gfx::rgb(0x2c3458), gfx::rgb(0x6a7498));
    const gfx::Sprite& figure = lore.pictures.walking(kind, met ? ui.time() * 0.9F : 0);
    const gfx::Vec room = gfx::Vec{window.width, window.height} - gfx::both(14);
    const float scale = std::min({1.7F, room.x / figure.box.width, room.y / figure.box.height});
    ui.batch().fit(figure, gfx::around(gfx::centre(window), gfx::Vec{figure.box.width, figure.box.height} * scale),
                   met ? gfx::kWhite : gfx::rgb(0x0c0e1c));
    ui::nine_slice(ui.batch(), ui.sprite("plate_rim"), window);
    if (met) write_figures(ui, beside, kind_rows(words, kind), ui.compact() ? 15 : 16);
    gfx::cut_top(rest, std::max(gfx::bottom(window), beside.top) - rest.top, 8);
    const float size = ui.compact() ? 15 : 17;
    if (met) {
        write_text(ui, rest, words.about("enemy", kind.id()), ui.body(size + 1), 8);
        for (int phase = 0; phase <= kind.later_phases_size(); ++phase) {
            const std::string key = fmt::format("phase.{}.{}", kind.id(), phase + 1);
            if (words.has(key)) write_text(ui, rest, words(key), ui.heading(size, gfx::Align::Left), 0);
            write_text(ui, rest, traits_text(words, kind, phase), in_color(ui.body(size - 1), ui::kDeepTeal));
        }
    } else {
        write_text(ui, rest, words("bestiary.unmet_about"), ui.body(size));
    }
    write_text(ui, rest, haunts_of(lore, kind), in_color(ui.body(15), ui::kRubric), 0);
}

}  // namespace

void draw_boons(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen) {
    const auto& boons = lore.content().boons();
    if (boons.empty()) return ui::centred_paragraph(ui, pages[0], lore.words("boons.none"), ui.heading(18));
    chosen = std::min(chosen, boons.size() - 1);
    std::vector<std::string> slots;
    for (const pb::Boon& boon : boons) {
        if (!lists(slots, boon.slot())) slots.push_back(boon.slot());
    }
    const float height = std::clamp(pages[0].height / static_cast<float>(slots.size()) - 24, 84.F, 112.F);
    ui::flow(ui, "boons", pages[0], [&](gfx::Rect& rest) {
        for (const std::string& slot : slots) draw_boon_slot(ui, lore, rest, height, slot, chosen);
    });
    const pb::Boon& boon = boons[chosen];
    gfx::Rect page = pages[1];
    const gfx::Rect action = cut_action(ui, page);
    ui::flow(ui, "about." + boon.id(), page, [&](gfx::Rect& rest) {
        draw_entry_head(ui, rest, lore.pictures.icon(boon.look()), lore.words.name("boon", boon.id()),
                        lore.words.about("boon", boon.id()));
        write_text(ui, rest, boon_effects(lore.words, lore.content(), boon), ui.body(ui.compact() ? 15 : 19),
                   ui.compact() ? 6 : 24);
        write_text(ui, rest, lore.words("boons.rule"), in_color(ui.body(ui.compact() ? 14 : 16), ui::kRubric), 12);
        draw_tokens(ui, rest, lore.words("boons.taken"), boons_in_use(lore));
    });
    draw_boon_purchase(ui, lore, action, boon);
}

void draw_heroes(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen) {
    const auto& heroes = lore.content().heroes();
    chosen = std::min(chosen, heroes.size() - 1);
    const Locks locks = locks_of(lore.content(), lore.progress);
    const pb::HeroKind* leader = &hero_of(lore.content(), lore.progress, locks);
    const auto is_locked = [&](const pb::HeroKind& hero) { return std::ranges::count(locks.heroes, &hero) > 0; };
    ui::list(ui, "heroes", pages[0], heroes.size(), std::floor(pages[0].height / 3),
             [&](std::size_t row, const gfx::Rect& line) {
                 const int index = static_cast<int>(row);
                 const gfx::Rect place = gfx::inset(line, 4, ui.compact() ? 4 : 10);
                 const ui::Response response = ui.interact("hero." + heroes[index].id(), place);
                 if (response.clicked) chosen = index;
                 ui::draw_plate(ui, place, gfx::rgb(index == chosen ? 0x3d4b82 : 0x2c3458),
                                index == chosen ? 1 : response.glow);
                 draw_hero_card(ui, lore, place, heroes[index], is_locked(heroes[index]), &heroes[index] == leader);
             });
    ui.set_skin(ui::Skin::Parchment);
    const pb::HeroKind& hero = heroes[chosen];
    gfx::Rect page = pages[1];
    const gfx::Rect action = cut_action(ui, page);
    ui::flow(ui, "about." + hero.id(), page, [&](gfx::Rect& rest) { draw_hero_sheet(ui, lore, rest, hero); });
    if (&hero == leader) return draw_standing_note(ui, action, lore.words("heroes.chosen"), ui::kDeepTeal);
    if (is_locked(hero)) return draw_standing_note(ui, action, lore.joins_at(hero), ui::kDeepRed);
    if (ui::button(ui, "choose", action, {.label = lore.words("heroes.choose"), .color = ui::kGreen}))
        lore.ask(choose_hero_request(hero.id()));
}

void draw_bestiary(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen) {
    const auto& enemies = lore.content().enemies();
    chosen = std::min(chosen, enemies.size() - 1);
    const auto is_met = [&](const pb::EnemyKind& kind) { return has_met(lore.progress, kind.id()); };
    gfx::Rect page = pages[0];
    ui::label(ui, gfx::cut_top(page, ui.compact() ? 20 : 30, 2),
              lore.words("bestiary.count", {{"met", std::ranges::count_if(enemies, is_met)}, {"all", enemies.size()}}),
              ui.heading(ui.compact() ? 16 : 20));
    const int columns = ui.narrow() ? 4 : ui.compact() ? 5 : 6;
    const float pitch = std::floor(std::min(page.width / static_cast<float>(columns), std::max(48.F, page.height / 6)));
    ui::list(ui, "beasts", page, (enemies.size() + columns - 1) / columns, pitch, [&](std::size_t row, gfx::Rect line) {
        const float width = line.width / static_cast<float>(columns);
        const int first = static_cast<int>(row) * columns;
        for (int index = first; index < std::min(enemies.size(), first + columns); ++index) {
            const pb::EnemyKind& kind = enemies[index];
            const bool met = is_met(kind);
            const ui::RoundButton look{.portrait = met ? &lore.pictures.icon(kind) : nullptr,
                                       .color = met ? ui::kBlue : ui::kGrey,
                                       .text = met ? "" : "?",
                                       .selected = index == chosen};
            if (ui::round_button(ui, "beast." + kind.id(), gfx::centre(gfx::cut_left(line, width)), pitch * 0.41F,
                                 look))
                chosen = index;
            if (met && ui.wants_tooltip()) ui::tooltip(ui, {.text = lore.words.name("enemy", kind.id())});
        }
    });
    ui::flow(ui, "about." + enemies[chosen].id(), pages[1],
             [&](gfx::Rect& rest) { draw_beast(ui, lore, rest, enemies[chosen]); });
}

void draw_feats(ui::Ui& ui, const Lore& lore, const TomePages& pages) {
    const gfx::Rect spread{pages[0].left, pages[0].top, gfx::right(pages[1]) - pages[0].left, pages[0].height};
    client::draw_achievements(
        ui, "achievements", spread,
        {lore.content().achievements(), lore.words, lore.pictures.field(), profile_figures(lore.progress),
         [&](const std::string& id) { return lists(lore.progress.achievements(), id); }});
}

}  // namespace leyline::arcanum::front
