#include "client/editor/waves_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "client/editor/controls.hpp"
#include "client/editor/wave_plot.hpp"
#include "shared/core/text.hpp"

namespace leyline::editor {
namespace {

void draw_wave_row(ui::Ui& ui, Editing& editing, gfx::Rect row) {
    EditedWaves& waves = editing.waves();
    const int wave = editing.wave;
    const bool has_next = wave + 1 < waves.count();
    const auto offer = [&](const char* name, const char* icon, bool enabled, gfx::Color color = ui::kBlue) {
        return icon_button(ui, editing.words, fmt::format("editor.waves.{}", name),
                           gfx::cut_left(row, row.height, ui.compact() ? 6 : 12),
                           {.icon = &ui.sprite(icon), .color = color, .enabled = enabled});
    };
    const auto change = [&editing](int then_shown, const std::function<void()>& edit) {
        editing.edit([&editing, then_shown, edit] {
            edit();
            editing.wave = then_shown;
        });
    };
    if (offer("previous", "back", wave > 0)) editing.edit([&editing] { --editing.wave; });
    ui::label(ui, gfx::cut_left(row, ui.compact() ? 120 : 170, 6),
              editing.words("editor.waves.number", {{"wave", wave + 1}, {"count", waves.count()}}),
              ui.heading(ui.compact() ? 17 : 22));
    if (offer("next", "forward", has_next)) editing.edit([&editing] { ++editing.wave; });
    gfx::cut_left(row, ui.compact() ? 10 : 30);
    if (offer("add", "plus", waves.count() < kMostWaves, ui::kGreen))
        change(wave + 1, [&waves, wave] { waves.repeat(wave); });
    if (offer("earlier", "earlier", wave > 0)) change(wave - 1, [&waves, wave] { waves.swap_with_next(wave - 1); });
    if (offer("later", "later", has_next)) change(wave + 1, [&waves, wave] { waves.swap_with_next(wave); });
    if (offer("remove", "close", waves.count() > 1, ui::kRed)) change(wave, [&waves, wave] { waves.remove(wave); });

    const ui::Button play{.label = editing.words("editor.waves.play"),
                          .color = ui::kGreen,
                          .icon = &ui.sprite("play"),
                          .icon_only = ui.narrow()};
    const gfx::Rect place = gfx::inset(gfx::cut_right(row, std::min(row.width, 210.F)), 0, 2);
    if (ui::button(ui, "editor.waves.play", place, play)) editing.play_from(wave);
}

void draw_wave_mistakes(ui::Ui& ui, const Editing& editing, gfx::Rect& rest) {
    for (const Mistake& mistake : editing.review().mistakes) {
        if (mistake.wave != editing.wave) continue;
        gfx::Rect text = rest;
        draw_mistake_sign(ui, gfx::corner(gfx::cut_left(text, 28)) + gfx::Vec{11, 11}, 8, mistake);
        gfx::cut_top(rest, ui::paragraph(ui, text, mistake.text, in_color(ui.body(16), ui::kBad)), 6);
    }
}

ui::Tooltip enemy_tooltip(const ui::Dictionary& words, const EnemyOnOffer& enemy) {
    return {.title = enemy.name,
            .rows = {{words("editor.waves.health"), words.number(enemy.health)},
                     {words("editor.waves.speed"), words.number(enemy.speed, 2)}},
            .note = enemy.flies ? words("editor.waves.flies") : ""};
}

bool enemy_button(ui::Ui& ui, const Editing& editing, const std::string& id, gfx::Rect rect, const EnemyOnOffer& enemy,
                  bool selected) {
    const ui::Response response = ui.interact(id, rect);
    ui::tooltip(ui, enemy_tooltip(editing.words, enemy));
    ui::draw_plate(ui, rect, gfx::rgb(selected ? 0x9a6224 : 0x2c3458), response.glow);
    const gfx::Rect portrait = gfx::inset(gfx::cut_left(rect, rect.height + 2), 3, 2);
    ui.batch().glow(gfx::centre(portrait), gfx::both(portrait.height * 0.6F), gfx::rgb(0x3a4a7c));
    if (const gfx::Sprite* picture = editing.view().enemy_picture(enemy.id)) ui.batch().fit(*picture, portrait);
    ui::centred_paragraph(ui, gfx::inset(rect, 3, 1), enemy.name, {gfx::Font::Heading, 15, gfx::kParchment});
    return response.clicked;
}

}  // namespace

void WavesPage::draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout) {
    gfx::Rect inside = ui::panel(ui, layout.sheet, ui::Skin::Navy, layout.compact ? 0 : 1);
    draw_wave_plot(ui, editing, gfx::cut_top(inside, std::max(84.F, inside.height * 0.55F - 85), 2));
    if (!layout.compact) ui::draw_divider(ui, gfx::cut_top(inside, 12, 4));
    draw_wave_row(ui, editing, gfx::cut_top(inside, layout.compact ? 30 : 40, layout.compact ? 4 : 10));

    EditedWaves& waves = editing.waves();
    const int wave = editing.wave;
    ui::flow(ui, "editor.waves.groups", inside, [&](gfx::Rect& rest) {
        draw_wave_mistakes(ui, editing, rest);
        for (int group = 0; group < waves.groups(wave); ++group) draw_group(ui, editing, rest, group);
        gfx::Rect row = gfx::inset(gfx::cut_top(rest, 34, 6), 4, 2);
        const ui::Button add{.label = editing.words("editor.waves.add_group"),
                             .icon = &ui.sprite("plus"),
                             .enabled = waves.groups(wave) < kMostGroups};
        if (ui::button(ui, "editor.waves.add_group", gfx::cut_left(row, 200), add))
            editing.edit([&waves, wave] { waves.repeat_last_group(wave); });
        draw_dials(ui, editing, "editor.wave", rest, waves.wave_dials(wave, editing.words));
    });
}

void WavesPage::draw_group(ui::Ui& ui, Editing& editing, gfx::Rect& rest, int group) {
    EditedWaves& waves = editing.waves();
    const int wave = editing.wave;
    const std::string id = fmt::format("editor.group.{}", group);
    const std::vector<EnemyOnOffer> enemies = waves.enemies(editing.words);
    const std::string& enemy = waves.enemy(wave, group);
    const auto known = std::ranges::find(enemies, enemy, &EnemyOnOffer::id);

    gfx::Rect row = gfx::inset(rest, 4, 0);
    gfx::Rect left =
        ui.narrow() ? gfx::cut_top(row, kDialHeight + 2) : gfx::cut_left(row, ui.compact() ? 160 : 200, 12);
    const gfx::Rect right = gfx::cut_right(ui.narrow() ? left : row, 28, 4);
    if (enemy_button(ui, editing, id + ".enemy", gfx::inset(gfx::cut_top(left, kDialHeight + 2), 0, 3),
                     known != enemies.end() ? *known : EnemyOnOffer{enemy, printable(enemy, 20)}, false))
        choosing_for_ = group;
    draw_dials(ui, editing, id, row, waves.group_dials(wave, group, editing.words));
    const ui::RoundButton remove{.icon = &ui.sprite("minus"), .color = ui::kRed, .enabled = waves.groups(wave) > 1};
    if (ui::round_button(ui, id + ".remove", gfx::corner(right) + gfx::Vec{14, ui.narrow() ? 23.F : 31.F}, 12, remove))
        editing.edit([&waves, wave, group] { waves.remove_group(wave, group); });
    ui::tooltip(ui, {.text = editing.words("editor.waves.remove_group")});
    gfx::cut_top(rest, row.top - rest.top, 3);
    ui.batch().fill(gfx::cut_top(rest, 1, 3), gfx::faded(gfx::kParchment, 0.12F));
}

void WavesPage::draw_enemy_choice(ui::Ui& ui, Editing& editing) {
    constexpr float kRowHeight = 56;
    if (!choosing_for_) return;
    EditedWaves& waves = editing.waves();
    const int wave = editing.wave;
    const int group = *choosing_for_;
    const std::vector<EnemyOnOffer> enemies = waves.enemies(editing.words);
    const std::size_t columns = ui.narrow() ? 2 : ui.compact() ? 3 : 4;
    const std::size_t rows = (enemies.size() + columns - 1) / columns;
    const gfx::Vec size{std::max(ui::kNarrowWidth, 200 * static_cast<float>(columns) + 40),
                        kRowHeight * static_cast<float>(rows) + 150};
    ui::modal(ui, "editor.enemies", size, editing.words("editor.waves.choose_enemy"), [&](gfx::Rect rest) {
        const gfx::Rect foot = gfx::cut_bottom(rest, 36, 10);
        ui::list(ui, "editor.enemies", rest, rows, kRowHeight, [&](std::size_t line, gfx::Rect row) {
            const float width = row.width / static_cast<float>(columns);
            for (std::size_t index = line * columns; index < std::min(enemies.size(), (line + 1) * columns); ++index) {
                const std::string& enemy = enemies[index].id;
                if (!enemy_button(ui, editing, "editor.enemy." + enemy, gfx::inset(gfx::cut_left(row, width), 4),
                                  enemies[index], enemy == waves.enemy(wave, group)))
                    continue;
                editing.edit([&waves, wave, group, enemy] { waves.set_enemy(wave, group, enemy); });
                choosing_for_.reset();
            }
        });
        const ui::Button cancel{.label = editing.words("common.cancel"), .hotkey = ui::Key::Escape};
        if (ui::button(ui, "editor.enemies.cancel", gfx::around(gfx::centre(foot), {200, foot.height}), cancel))
            choosing_for_.reset();
    });
}

}  // namespace leyline::editor
