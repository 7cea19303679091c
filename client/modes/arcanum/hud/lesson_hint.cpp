#include <fmt/format.h>
#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

// These two return whether the player has had enough of lessons.
bool draw_lesson_card(Hud& hud, std::string_view title, std::string_view text) {
    ui::Ui& ui = hud.ui;
    gfx::Rect place = hud.layout.lesson;
    const float height = ui::paragraph_height(ui, place.width - 30, text, ui.body(16));
    place.height = height + 80;
    if (hud.side_panel.intersects(place)) place.left = gfx::right(hud.side_panel) + 10;
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Parchment, 0.5F);
    ui::label(ui, gfx::cut_top(rest, 26), title, ui.heading(19));
    ui::paragraph(ui, gfx::cut_top(rest, height, 6), text, ui.body(16));
    // At the left, well away from the ring of the first plot.
    return ui::button(ui, "lessons.skip", gfx::cut_left(rest, 140), {.label = hud.words("hud.skip_lessons")});
}

bool draw_lesson_band(Hud& hud, std::string_view title, std::string_view text) {
    ui::Ui& ui = hud.ui;
    gfx::Rect place = hud.layout.lesson;
    if (const gfx::Rect& panel = hud.side_panel; panel.width > 0) {
        place.width -= panel.width + 6;
        if (gfx::centre(panel).x < gfx::centre(ui.canvas()).x) place.left = gfx::right(panel) + 6;
    }
    const float size = hud.layout.narrow() ? 14 : 16;
    const bool skip_below = place.width < 300;
    place.height = ui::paragraph_height(ui, place.width - 20, text, ui.body(size)) + (skip_below ? 60.F : 32.F);
    place.top -= place.height;
    gfx::Rect rest = ui::panel(ui, place, ui::Skin::Parchment, 0);
    gfx::Rect head = gfx::cut_top(rest, 20);
    const gfx::Rect skip = skip_below ? gfx::cut_bottom(rest, 24, 4)
                                      : gfx::moved(gfx::inset(gfx::cut_right(head, 120, 6), 0, -2), {4, -4});
    ui::label(ui, head, title, ui.heading(17, gfx::Align::Left));
    ui::paragraph(ui, rest, text, ui.body(size));
    return ui::button(ui, "lessons.skip", skip, {.label = hud.words("hud.skip_lessons")});
}

}  // namespace

bool draw_hint(Hud& hud, const Hint& hint) {
    ui::Ui& ui = hud.ui;
    ui.fact("lesson", hint.key);
    const pb::Content& content = hud.battle.view().content();
    const PlayerSeen& me = hud.battle.me();
    const std::string spell = me.mastery.spells.empty() ? "" : me.mastery.spells.front().spell->id();
    Hint pointed{.widget = hint.widget == kFirstSpellWidget ? "spell." + spell : hint.widget};
    const pb::TowerKind* tower = nullptr;
    if (hint.widget == kSummonerWidget) tower = summoner_of(hud.battle.view(), me);
    if (hint.widget == kSplasherWidget) tower = splasher_of(hud.battle.view(), me);
    if (tower != nullptr) pointed.widget = "shop." + tower->id();
    if (const ui::Area* area = pointed.area(ui))
        ui::nine_slice(ui.batch(), ui.sprite("focus"), gfx::inset(area->rect, -3 - 4 * throb(ui)));
    // The ring of towers around a plot needs the band's room.
    if (hud.layout.compact() && hud.hand.selected && is_free_plot(hud.battle.view(), *hud.hand.selected)) return false;

    std::string runes;
    for (const std::string& id : hud.battle.view().setting.map->lent_runes())
        append(runes, ", ", hud.words.name("rune", id));
    const std::string text = hud.words(fmt::format("lesson.{}.about", hint.key),
                                       {{"power", hud.words.percent(content.field().line_power())},
                                        {"price", content.building().rune_cost()},
                                        {"spell", hud.words.name("spell", spell)},
                                        {"tower", tower != nullptr ? hud.words.name("tower", tower->id()) : ""},
                                        {"runes", runes}});
    const std::string title = hud.words.name("lesson", hint.key);
    return hud.layout.compact() ? draw_lesson_band(hud, title, text) : draw_lesson_card(hud, title, text);
}

}  // namespace leyline::arcanum::front
