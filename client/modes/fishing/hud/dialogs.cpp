#include "client/modes/fishing/hud/dialogs.hpp"

#include "shared/modes/fishing/model/commands.hpp"

namespace leyline::fishing::front {
namespace {

void draw_controls(const Hud& hud, gfx::Rect rect) {
    ui::Ui& ui = hud.ui;
    const Resident& common = hud.water.residents[std::min<std::size_t>(1, hud.water.residents.size() - 1)];
    const std::string& example = hud.content.species(common.species.value).id();
    const std::array steps{std::pair{"cast", rod_look(hud.sheet, hud.content, hud.newest.status.rod()).rod},
                           std::pair{"strike", Picture{&hud.sheet["float"]}},
                           std::pair{"reel", fish_look(hud.sheet, hud.content, example).picture}};
    const float width = (rect.width - 32) / 3;
    const bool compact = hud.layout.compact;
    const float radius = compact ? 14 : 40;
    for (const auto& [step, picture] : steps) {
        gfx::Rect column = gfx::cut_left(rect, width, 16);
        gfx::Rect head = gfx::cut_top(column, compact ? 32 : 118, 2);
        const gfx::Vec medal = gfx::centre(compact ? gfx::cut_left(head, 32, 6) : gfx::cut_top(head, 88, 4));
        ui::draw_medal(ui, medal, radius, gfx::rgb(0x2c5468));
        picture.fit(ui.batch(), gfx::around(medal, gfx::Vec{1.85F, 1.55F} * radius));
        const gfx::Align align = compact ? gfx::Align::Left : gfx::Align::Centre;
        ui::label(ui, head, hud.words(std::string{"welcome."} + step), ui.heading(21, align));
        ui::paragraph(ui, column, hud.words(std::string{"welcome."} + step + "_help"), ui.body(16, align));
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
        const float margin = hud.can_travel() ? 10 : compact ? 70 : 120;
        gfx::Rect buttons =
            gfx::inset(compact ? gfx::cut_bottom(inside, 36, 6) : gfx::cut_bottom(inside, 46, 12), margin, 0);
        ui::flow(ui, "fishing.rules", inside, [&](gfx::Rect& rest) {
            const std::string one_button = hud.words("welcome.one_button", {{"key", hud.rod_key()}});
            gfx::cut_top(rest, ui::paragraph(ui, rest, one_button, ui.body(compact ? 17 : 18, gfx::Align::Centre)),
                         compact ? 2 : 10);
            draw_controls(hud, gfx::cut_top(rest, compact ? 116 : 210));
            ui::label(ui, gfx::cut_top(rest, 24), hud.words("welcome.patience"),
                      {.size = 17, .color = ui::kDeepTeal, .align = gfx::Align::Centre});
            ui::draw_divider(ui, gfx::cut_top(rest, compact ? 10 : 20));
            choice.command = draw_tuning_choice(hud, gfx::cut_top(rest, 57));
        });

        choice.leave = ui::button(ui, "fishing.leave", gfx::cut_left(buttons, 170, 14), {.label = hud.leave_words()});
        if (hud.can_travel() && ui::button(ui, "fishing.choose_water", gfx::cut_left(buttons, 170, 14),
                                           {.label = hud.words("menu.waters")})) {
            choice.dialog = Dialog::Waters;
        }
        const ui::Button play{.label = hud.words("welcome.play"), .color = ui::kGreen, .hotkey = ui::Key::Enter};
        if (ui::button(ui, "fishing.play", buttons, play) || ui.hotkey(ui::Key::Escape)) choice.dialog = Dialog::None;
    });
    return choice;
}

// The shop, the three books and the waters are pages of one window.
DialogChoice draw_satchel(const Hud& hud, Dialog dialog) {
    ui::Ui& ui = hud.ui;
    constexpr std::array kTabs{"rods", "lures", "records", "quests", "achievements"};
    auto tab = static_cast<std::size_t>(dialog) - static_cast<std::size_t>(Dialog::Rods);
    std::vector<std::string> names;
    names.reserve(kTabs.size() + 1);
    for (const char* key : kTabs) names.push_back(hud.words(std::string{"menu."} + key));
    if (hud.can_travel() || dialog == Dialog::Waters) {
        names.push_back(hud.words("menu.waters"));
        if (hud.layout.compact) names[2] = hud.words("menu.records_short");
    }

    DialogChoice choice{dialog};
    const bool shop = dialog == Dialog::Rods || dialog == Dialog::Lures;
    const gfx::Vec size{930, 580};
    ui::modal(ui, "fishing.menu", size, shop ? hud.words("menu.shop") : names[tab], [&](gfx::Rect rest) {
        const bool tight = ui::fitted(ui, size).y < size.y;
        const gfx::Rect heading = tight ? gfx::Rect{rest.left + 14, rest.top - 40, rest.width - 28, 26}
                                        : gfx::Rect{rest.left + 26, rest.top - 52, rest.width - 52, 32};
        ui::icon_label(ui, heading, &ui.sprite("coin"),
                       hud.context.words.number(static_cast<double>(hud.context.profile().coins())), ui.number(22));
        if (ui::tabs(ui, "fishing.tab", gfx::cut_top(rest, tight ? 30 : 34, tight ? 4 : 8), names, tab)) {
            choice.dialog = static_cast<Dialog>(static_cast<std::size_t>(Dialog::Rods) + tab);
        }
        if (shop) choice.command = draw_shop(hud, rest, dialog == Dialog::Rods);
        if (dialog == Dialog::Records) draw_records(hud, rest);
        if (dialog == Dialog::Quests) draw_quests(hud, rest);
        if (dialog == Dialog::Achievements) draw_achievements(hud, rest);
        if (dialog == Dialog::Waters) draw_waters(hud, rest, choice);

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
