#include <algorithm>

#include "client/modes/fishing/hud/hud.hpp"
#include "client/modes/fishing/hud/status_bar.hpp"
#include "leyline/v1/fishing/command.pb.h"
#include "shared/match/rejection.hpp"
#include "shared/modes/fishing/model/commands.hpp"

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
    const bool idle = hud.idle();
    gfx::Vec at = hud.layout.menu_button;
    for (const auto& [id, icon, dialog, key] :
         {std::tuple{"shop", &hud.icon("shop"), Dialog::Rods, ui.key(keys::kShop)},
          {"records", &hud.icon("journal"), Dialog::Records, ui.key(keys::kRecords)},
          {"requests", &hud.icon("request"), Dialog::Requests, ui.key(keys::kRequests)},
          {"quests", &hud.icon("quests"), Dialog::Quests, ui.key(keys::kQuests)},
          {"achievements", &hud.icon("trophy"), Dialog::Achievements, ui.key(keys::kAchievements)},
          {"help", &hud.icon("help"), Dialog::Welcome, ui::Key::Escape}}) {
        if (dialog == Dialog::Requests && !hud.living) continue;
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

std::string draw_drag_setting(const Hud& hud) {
    if (!hud.by_behaviours || !hud.idle()) return "";
    ui::Ui& ui = hud.ui;
    constexpr std::uint32_t kStep = 5;
    const std::uint32_t drag = hud.newest.status.drag();
    const std::uint32_t least = hud.content.struggle().least_drag();
    const std::uint32_t most = hud.content.struggle().greatest_drag();
    gfx::Rect rest = hud.layout.drag;
    const auto step = [&](const char* name, const char* icon, const gfx::Rect& place, bool possible) {
        const bool clicked =
            ui::round_button(ui, std::string{"fishing.drag."} + name, gfx::centre(place), place.height / 2 - 1,
                             {.icon = &ui.sprite(icon), .enabled = possible, .second_press = ui::SecondPress::Always});
        ui::tooltip(ui, {.text = hud.words(std::string{"drag."} + name)});
        return clicked;
    };
    const bool looser = step("looser", "minus", gfx::cut_left(rest, rest.height, 4), drag > least);
    const bool tighter = step("tighter", "plus", gfx::cut_right(rest, rest.height, 4), drag < most);
    ui::draw_plate(ui, rest, gfx::rgb(0x1c2240));
    gfx::Rect filled = gfx::inset(rest, 4);
    filled.width *= std::min(1.F, static_cast<float>(drag) / 100);
    ui.batch().fill(filled, gfx::faded(gfx::rgb(0x48a8d8), 0.45F));
    ui::label(ui, gfx::inset(rest, 6, 0),
              hud.words("drag.setting", {{"share", hud.context.words.percent(drag / 100.0)}}),
              outlined(gfx::Font::Heading, 16));
    ui::hover_area(ui, "fishing.drag", rest);
    ui::tooltip(ui, {.title = hud.words("figure.drag"), .text = hud.words("drag.help")});
    if (looser) return drag_command(std::max(least + kStep, drag) - kStep);
    return tighter ? drag_command(std::min(most, drag + kStep)) : "";
}

void draw_water_sign(const Hud& hud, bool spectating, Dialog& open) {
    if (!hud.can_travel()) return;
    const gfx::Rect& place = hud.layout.water_sign;
    const std::string name = hud.name("water", hud.water.id());
    if (spectating) {
        ui::label(hud.ui, place, name, outlined(gfx::Font::Heading, 18, gfx::kParchment, gfx::Align::Left));
        return;
    }
    const bool idle = hud.idle();
    if (ui::button(hud.ui, "fishing.waters", place, {.label = name, .enabled = idle})) open = Dialog::Waters;
    ui::tooltip(hud.ui, {.title = hud.words("menu.waters"),
                         .text = hud.words("waters.help"),
                         .note = idle ? "" : hud.context.words(refuse(pb::REFUSAL_NOT_IDLE))});
}

}  // namespace leyline::fishing::front
