#include "client/modes/arcanum/hud/dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/net/local_match.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr std::array kAmounts{1, 5, 10, 25, 100};

// These two return whether something was sent.
bool draw_enemy_choice(Hud& hud, const gfx::Rect& place, const SandboxOrder& order) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const auto& enemies = view.content().enemies();
    const float pitch = ui.compact() ? 45 : 62;
    const int columns = static_cast<int>((place.width - 16) / pitch);
    bool sent = false;
    ui::list(ui, "sandbox.enemies", place, (enemies.size() + columns - 1) / columns, pitch,
             [&](std::size_t row, gfx::Rect line) {
                 const float width = line.width / static_cast<float>(columns);
                 const int first = static_cast<int>(row) * columns;
                 for (int index = first; index < std::min(enemies.size(), first + columns); ++index) {
                     const pb::EnemyKind& kind = enemies[index];
                     const ui::RoundButton look{.portrait = &hud.pictures.icon(kind),
                                                .second_press = ui::SecondPress::Never};
                     if (ui::round_button(ui, "send." + kind.id(), gfx::centre(gfx::cut_left(line, width)),
                                          pitch / 2 - 5, look))
                         sent =
                             hud.battle.order(send_enemies_command(kind.id(), kAmounts.at(order.amount), order.elite));
                     if (!ui.wants_tooltip()) continue;
                     ui::tooltip(ui, {.title = hud.words.name("enemy", kind.id()),
                                      .text = hud.words.about("enemy", kind.id()),
                                      .note = traits_text(hud.words, kind)});
                 }
             });
    return sent;
}

bool draw_wave_choice(Hud& hud, gfx::Rect row, SandboxOrder& order) {
    const View& view = hud.battle.view();
    std::vector<std::string> waves;
    for (int wave = 1; wave <= last_wave(view); ++wave) waves.push_back(hud.words("news.wave", {{"wave", wave}}));
    ui::stepper(hud.ui, "sandbox.wave", gfx::cut_left(row, hud.ui.narrow() ? 176 : 220, 8), waves, order.wave);
    const int wave = static_cast<int>(order.wave) + 1;
    const bool pressed =
        ui::button(hud.ui, "sandbox.send_wave", row, {.label = hud.words("sandbox.send_wave"), .color = ui::kRed});
    if (hud.ui.wants_tooltip()) {
        constexpr std::size_t kMostGroups = 10;
        ui::Tooltip tip{.title = waves[order.wave], .note = hud.words("sandbox.strength")};
        for (const WaveGroup& group : wave_groups(view, wave)) {
            if (tip.rows.size() < kMostGroups)
                tip.rows.push_back({group_tip(hud.words, view, group).title, fmt::format("×{}", group.count)});
        }
        ui::tooltip(hud.ui, std::move(tip));
    }
    return pressed && hud.battle.order(send_wave_command(wave));
}

}  // namespace

MenuChoice draw_menu(Hud& hud, bool& debug_overlay) {
    const Setting& setting = hud.battle.view().setting;
    const bool alone = setting.players == 1;
    const float pitch = hud.layout.compact() ? 42 : 52;
    const float height = 100 + pitch * (alone ? 5.F : 4.F) + (setting.testing ? 34.F : 0.F);
    MenuChoice choice = MenuChoice::None;
    ui::modal(hud.ui, "menu", {380, height}, hud.words("menu.title"), [&](gfx::Rect inside) {
        const auto offer = [&](MenuChoice offered, const std::string& id, gfx::Color color,
                               ui::Key key = ui::Key::Unknown) {
            const ui::Button look{.label = hud.words(id), .color = color, .hotkey = key};
            if (ui::button(hud.ui, id, gfx::cut_top(inside, pitch * 0.82F, pitch * 0.18F), look)) choice = offered;
        };
        offer(MenuChoice::Resume, "menu.resume", ui::kGreen, ui::Key::Escape);
        if (alone) offer(MenuChoice::Restart, "menu.restart", ui::kBlue);
        offer(MenuChoice::Settings, "menu.settings", ui::kBlue);
        const char* way_out = client::is_trial(hud.battle.link()) ? "menu.end_trial" : "menu.save";
        offer(MenuChoice::SaveAndQuit, hud.battle.in_party() ? "menu.step_away" : way_out, ui::kBlue);
        offer(MenuChoice::Abandon, "menu.abandon", ui::kRed);
        if (!setting.testing) return;
        ui::toggle(hud.ui, "menu.debug", gfx::cut_top(inside, 32), hud.with_key("menu.debug", keys::kDebug),
                   debug_overlay);
    });
    return choice;
}

bool draw_sandbox(Hud& hud, SandboxOrder& order) {
    ui::Ui& ui = hud.ui;
    bool done = false;
    ui::modal(
        ui, "sandbox", ui.compact() ? gfx::Vec{624, 344} : gfx::Vec{760, 420}, hud.words("sandbox.title"),
        [&](gfx::Rect rest) {
            const float line = ui.compact() ? 32 : 38;
            gfx::Rect foot = gfx::cut_bottom(rest, line, 4);
            done |= ui::button(ui, "sandbox.close",
                               ui.narrow() ? gfx::cut_right(foot, 96, 8) : gfx::cut_right(foot, 130, 16),
                               {.label = hud.words("skills.close"), .hotkey = ui::Key::Escape});
            done |= draw_wave_choice(hud, foot, order);
            ui::draw_divider(ui, gfx::cut_bottom(rest, 12, 2));
            ui::label(ui, gfx::cut_top(rest, 20, 4), hud.words("sandbox.choose"), ui.body(16, gfx::Align::Centre));
            gfx::Rect head = gfx::cut_top(rest, line - 4, 8);
            ui::toggle(ui, "sandbox.elite", gfx::cut_right(head, 104, 24), hud.words("sandbox.elite"), order.elite);
            std::vector<std::string> amounts;
            amounts.reserve(kAmounts.size());
            for (const int amount : kAmounts) amounts.push_back(fmt::format("×{}", amount));
            ui::tabs(ui, "sandbox.amount", head, amounts, order.amount);
            done |= draw_enemy_choice(hud, rest, order);
        });
    return !done;
}

}  // namespace leyline::arcanum::front
