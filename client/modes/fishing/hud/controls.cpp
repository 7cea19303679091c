#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/hud/status_bar.hpp"
#include "leyline/v1/fishing/command.pb.h"
#include "shared/match/rejection.hpp"

namespace leyline::fishing::front {

bool draw_corner_buttons(const Hud& hud, bool spectating) {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    if (ui::round_button(ui, "fishing.settings", layout.corner_button, layout.button_radius,
                         {.icon = &ui.sprite("gear")}))
        hud.context.open_settings();
    if (spectating) return false;
    const ui::RoundButton back{.icon = &ui.sprite("back"), .enabled = !hud.newest.in_fight()};
    const gfx::Vec beside = layout.corner_button - gfx::Vec{layout.button_pitch + 2, 0};
    const bool leaves = ui::round_button(ui, "fishing.back", beside, layout.button_radius, back);
    ui::tooltip(ui, {.text = hud.leave_words()});
    return leaves;
}

void draw_menu_buttons(const Hud& hud, Dialog& open) {
    ui::Ui& ui = hud.ui;
    const bool idle = hud.newest.status.activity() == pb::ACTIVITY_IDLE;
    gfx::Vec at = hud.layout.menu_button;
    for (const auto& [id, icon, dialog, key] :
         {std::tuple{"shop", &hud.icon("shop"), Dialog::Rods, ui.key(keys::kShop)},
          {"records", &ui.sprite("book"), Dialog::Records, ui.key(keys::kRecords)},
          {"quests", &hud.icon("quests"), Dialog::Quests, ui.key(keys::kQuests)},
          {"achievements", &hud.icon("trophy"), Dialog::Achievements, ui.key(keys::kAchievements)},
          {"help", &hud.icon("help"), Dialog::Welcome, ui::Key::Escape}}) {
        if (ui::round_button(ui, std::string{"fishing."} + id, at, hud.layout.button_radius,
                             {.icon = icon, .enabled = idle, .hotkey = key})) {
            open = dialog;
        }
        ui::tooltip(ui, {.title = hud.words(std::string{"menu."} + id),
                         .rows = dialog == Dialog::Quests && hud.layout.compact ? quest_rows(hud)
                                                                                : std::vector<ui::Tooltip::Row>{},
                         .note = idle ? "" : hud.context.words(refuse(pb::REFUSAL_NOT_IDLE))});
        if (dialog == Dialog::Quests && hud.layout.compact) draw_quest_count(hud, at - gfx::Vec{0, 20});
        at.x += hud.layout.button_pitch;
    }
}

void draw_water_sign(const Hud& hud, bool spectating, Dialog& open) {
    if (!hud.can_travel()) return;
    const gfx::Rect& place = hud.layout.water_sign;
    const std::string name = hud.name("water", hud.water.id());
    if (spectating) {
        ui::label(hud.ui, place, name, outlined(gfx::Font::Heading, 18, gfx::kParchment, gfx::Align::Left));
        return;
    }
    const bool idle = hud.newest.status.activity() == pb::ACTIVITY_IDLE;
    if (ui::button(hud.ui, "fishing.waters", place, {.label = name, .enabled = idle})) open = Dialog::Waters;
    ui::tooltip(hud.ui, {.title = hud.words("menu.waters"),
                         .text = hud.words("waters.help"),
                         .note = idle ? "" : hud.context.words(refuse(pb::REFUSAL_NOT_IDLE))});
}

}  // namespace leyline::fishing::front
