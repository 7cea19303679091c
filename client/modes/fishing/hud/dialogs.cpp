#include "client/modes/fishing/hud/dialogs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {
namespace {

// In three columns or, on a narrow canvas, one under another.
void draw_controls(const Hud& hud, gfx::Rect& rest) {
    ui::Ui& ui = hud.ui;
    const Resident& common = hud.water.residents[std::min<std::size_t>(1, hud.water.residents.size() - 1)];
    const std::string& example = hud.content.species(common.species.value).id();
    const std::array steps{std::pair{"cast", rod_look(hud.sheet, hud.content, hud.newest.status.rod()).rod},
                           std::pair{"strike", Picture{&hud.sheet["float"]}},
                           std::pair{"reel", fish_look(hud.sheet, hud.content, example).picture}};
    const bool compact = hud.layout.compact;
    gfx::Rect row = gfx::cut_top(rest, ui.narrow() ? 0 : compact ? 116 : 210);
    const float width = (row.width - 32) / 3;
    const float radius = compact ? 14 : 40;
    for (const auto& [step, picture] : steps) {
        gfx::Rect column = ui.narrow() ? rest : gfx::cut_left(row, width, 16);
        gfx::Rect head = gfx::cut_top(column, compact ? 32 : 118, 2);
        const gfx::Vec medal = gfx::centre(compact ? gfx::cut_left(head, 32, 6) : gfx::cut_top(head, 88, 4));
        ui::draw_medal(ui, medal, radius, gfx::rgb(0x2c5468));
        picture.fit(ui.batch(), gfx::around(medal, gfx::Vec{1.85F, 1.55F} * radius));
        const gfx::Align align = compact ? gfx::Align::Left : gfx::Align::Centre;
        ui::label(ui, head, hud.words(std::string{"welcome."} + step), ui.heading(21, align));
        const std::string help = std::string{"welcome."} + step + "_help";
        const bool own = hud.by_behaviours && hud.words.has(help + "_moves");
        const float height = ui::paragraph(ui, column, hud.words(own ? help + "_moves" : help), ui.body(16, align));
        if (ui.narrow()) gfx::cut_top(rest, column.top + height - rest.top, 6);
    }
}

std::string draw_tuning_choice(const Hud& hud, gfx::Rect rect) {
    const auto& tunings = hud.content.tunings();
    std::vector<std::string> names;
    for (const pb::Tuning& tuning : tunings) names.push_back(hud.name("tuning", tuning.id()));
    auto chosen = static_cast<std::size_t>(std::min(index_of(tunings, hud.newest.status.tuning()), tunings.size() - 1));
    const gfx::Rect place = gfx::inset(gfx::cut_left(rect, rect.width * 0.41F, 16), 0, (rect.height - 34) / 2);
    const bool changed = (names.size() <= 2 ? ui::tabs : ui::stepper)(hud.ui, "fishing.tuning", place, names, chosen);

    const pb::Tuning& tuning = tunings[static_cast<int>(chosen)];
    const std::string help = "fishing.tuning." + tuning.id() + "_help";
    ui::centred_paragraph(hud.ui, rect,
                          (hud.context.words.has(help) ? hud.context.words(help) + ' ' : "") +
                              hud.words(tuning.ranked() ? "welcome.ranked" : "welcome.unranked"),
                          hud.ui.body(15));
    return changed ? tuning_command(tuning.id()) : "";
}

DialogChoice draw_welcome(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    DialogChoice choice{Dialog::Welcome};
    const bool compact = hud.layout.compact;
    ui::modal(ui, "fishing.welcome", {760, compact ? 420.F : 496.F}, hud.words("title"), [&](gfx::Rect inside) {
        const float margin = hud.can_travel() || ui.narrow() ? 10 : compact ? 70 : 120;
        gfx::Rect buttons =
            gfx::inset(compact ? gfx::cut_bottom(inside, 36, 6) : gfx::cut_bottom(inside, 46, 12), margin, 0);
        ui::flow(ui, "fishing.rules", inside, [&](gfx::Rect& rest) {
            const std::string one_button = hud.words("welcome.one_button", {{"key", hud.rod_key()}});
            gfx::cut_top(rest, ui::paragraph(ui, rest, one_button, ui.body(compact ? 17 : 18, gfx::Align::Centre)),
                         compact ? 2 : 10);
            draw_controls(hud, rest);
            ui::label(ui, gfx::cut_top(rest, 24), hud.words("welcome.patience"),
                      {.size = 17, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
            ui::draw_divider(ui, gfx::cut_top(rest, compact ? 10 : 20));
            choice.command = draw_tuning_choice(hud, gfx::cut_top(rest, ui.narrow() ? 76 : 57));
        });

        const float width = ui.narrow() ? 136 : 170;
        choice.leave = ui::button(ui, "fishing.leave", gfx::cut_left(buttons, width, 14), {.label = hud.leave_words()});
        if (hud.can_travel() && ui::button(ui, "fishing.choose_water", gfx::cut_left(buttons, width, 14),
                                           {.label = hud.words("menu.waters")})) {
            choice.dialog = Dialog::Waters;
        }
        const ui::Button play{.label = hud.words("welcome.play"), .color = ui::kGreen, .hotkey = ui::Key::Enter};
        if (ui::button(ui, "fishing.play", buttons, play) || ui.hotkey(ui::Key::Escape)) choice.dialog = Dialog::None;
    });
    return choice;
}

// The tabs of the shop or of the books, less those that the tuning has no use for.
std::vector<std::pair<Dialog, const char*>> pages_beside(const Hud& hud, Dialog dialog) {
    std::vector<std::pair<Dialog, const char*>> pages;
    const auto add = [&](Dialog page, const char* key, bool useful) {
        if (page == dialog || (useful && (page <= Dialog::Baits) == (dialog <= Dialog::Baits)))
            pages.emplace_back(page, key);
    };
    add(Dialog::Rods, "menu.rods", true);
    add(Dialog::Reels, "menu.reels", hud.by_behaviours && !hud.content.reels().empty());
    add(Dialog::Lines, "menu.lines", hud.by_behaviours && !hud.content.lines().empty());
    add(Dialog::Lures, "menu.lures", true);
    add(Dialog::Baits, "menu.baits", hud.living && !hud.content.baits().empty());
    add(Dialog::Records, "menu.records", true);
    add(Dialog::Requests, "menu.requests", !hud.content.characters().empty());
    add(Dialog::Quests, "menu.quests", true);
    add(Dialog::Trophies, "menu.trophies", true);
    add(Dialog::Achievements, "menu.achievements", true);
    add(Dialog::Waters, "menu.waters", hud.can_travel());
    return pages;
}

void draw_page(const Hud& hud, Dialog page, const gfx::Rect& rect, DialogChoice& choice) {
    switch (page) {
        case Dialog::Rods: choice.command = draw_shop(hud, rect, Slot::Rod); return;
        case Dialog::Reels: choice.command = draw_shop(hud, rect, Slot::Reel); return;
        case Dialog::Lines: choice.command = draw_shop(hud, rect, Slot::Line); return;
        case Dialog::Lures: choice.command = draw_shop(hud, rect, Slot::Lure); return;
        case Dialog::Baits: choice.command = draw_shop(hud, rect, Slot::Bait); return;
        case Dialog::Records: return draw_records(hud, rect);
        case Dialog::Requests: return draw_requests(hud, rect);
        case Dialog::Quests: return draw_quests(hud, rect);
        case Dialog::Trophies: return draw_trophies(hud, rect);
        case Dialog::Achievements: return draw_achievements(hud, rect);
        case Dialog::Waters: return draw_waters(hud, rect, choice);
        default: return;
    }
}

DialogChoice draw_satchel(const Hud& hud, Dialog dialog) {
    ui::Ui& ui = hud.ui;
    const auto pages = pages_beside(hud, dialog);
    std::size_t tab = 0;
    std::vector<std::string> names;
    for (const auto& [page, key] : pages) {
        if (page == dialog) tab = names.size();
        const bool shortened = hud.layout.compact && page == Dialog::Achievements;
        names.push_back(hud.words(shortened ? "menu.achievements_short" : key));
    }

    DialogChoice choice{dialog};
    const bool shop = dialog <= Dialog::Baits;
    const gfx::Vec size{930, 580};
    ui::modal(ui, "fishing.menu", size, hud.words(shop ? "menu.shop" : pages[tab].second), [&](gfx::Rect rest) {
        const bool tight = ui::fitted(ui, size) != size;
        const gfx::Rect heading = tight ? gfx::Rect{rest.left + 14, rest.top - 40, rest.width - 28, 26}
                                        : gfx::Rect{rest.left + 26, rest.top - 52, rest.width - 52, 32};
        ui::icon_label(ui, heading, &ui.sprite("coin"),
                       hud.context.words.number(static_cast<double>(hud.context.profile().coins())), ui.number(22));
        if (ui::tabs(ui, "fishing.tab", gfx::cut_top(rest, tight ? 30 : 34, tight ? 4 : 8), names, tab)) {
            choice.dialog = pages[tab].first;
        }
        draw_page(hud, dialog, rest, choice);

        const ui::RoundButton close{.icon = &ui.sprite("close"), .color = ui::kRed, .hotkey = ui::Key::Escape};
        if (ui::round_button(ui, "fishing.close", {gfx::right(heading) - 10, gfx::centre(heading).y + 2},
                             tight ? 13 : 17, close)) {
            choice.dialog = Dialog::None;
        }
    });
    return choice;
}

}  // namespace

DialogChoice draw_dialog(const Hud& hud, Dialog dialog) {
    if (dialog == Dialog::None) return {};
    return dialog == Dialog::Welcome ? draw_welcome(hud) : draw_satchel(hud, dialog);
}

void draw_cropped(gfx::Batch& batch, const gfx::Sprite& sprite, const gfx::Rect& over, gfx::Color tint) {
    const float scale = std::max(over.width / sprite.box.width, over.height / sprite.box.height);
    const gfx::Vec shares{over.width / scale / sprite.box.width, over.height / scale / sprite.box.height};
    batch.stretch(sprite.part(gfx::around({0.5F, 0.5F}, shares)), over, tint);
}

std::string about_all_bosses(const Hud& hud, const std::string& key) {
    const bool all_stock = std::ranges::all_of(hud.waters, [&hud](const Water& water) {
        return !water.boss_species || boss_has_stock_name(hud.context.words, water);
    });
    return all_stock ? key : key + "_any";
}

void draw_footnote(const Hud& hud, gfx::Rect& rect, const std::string& text, const gfx::Sprite* icon) {
    const gfx::TextStyle style{
        .size = hud.layout.compact ? 15.F : 17.F, .color = ui::kDeepTeal, .align = gfx::Align::Centre};
    const float width = rect.width - 24;
    const float height = ui::paragraph_height(hud.ui, width, text, style);
    const gfx::Rect note = gfx::inset(gfx::cut_bottom(rect, height + 4, 2), 12, 2);
    if (icon != nullptr && height < 2 * style.size) {
        ui::icon_label(hud.ui, note, icon, text, style);
    } else {
        ui::paragraph(hud.ui, note, text, style);
    }
}

}  // namespace leyline::fishing::front
