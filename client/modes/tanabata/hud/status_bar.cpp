#include <fmt/format.h>

#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/energy.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {
namespace {

void draw_counter(ui::Ui& ui, const std::string& id, const gfx::Rect& rect, const gfx::Sprite& icon, int value,
                  ui::Tooltip tip) {
    ui::icon_label(ui, rect, &icon, std::to_string(value), ui.number(std::round(rect.height * 0.68F)));
    ui::hover_area(ui, id, rect);
    ui::tooltip(ui, std::move(tip));
    ui.fact(id, value);
}

void draw_ore_bar(const Hud& hud, const Target& target, gfx::Rect row) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const Tower* tower = target.hex ? view.tower_at(*target.hex) : nullptr;
    const bool one = tower != nullptr && tower->kind->role == Role::Miner;
    const Reserves ore = one ? reserves_of(view, *network_of(view, *tower)) : reserves_of_all_networks(view);
    ui::hover_area(ui, "ore", row);
    ui::tooltip(ui, {.title = hud.words("hud.ore"), .text = hud.words("hud.ore_help")});
    ui.batch().fit(hud.looks["icon/ore"], gfx::cut_left(row, row.height, 4));
    const auto share = static_cast<float>(ore.most > 0 ? ore.current / ore.most : 0);
    const std::string text =
        ore.most > 0
            ? hud.words(one ? "hud.one_network" : "hud.all_networks",
                        {{"current", hud.words.number(ore.current, 1)}, {"most", hud.words.number(ore.most, 1)}})
            : hud.words("hud.no_miners");
    ui::bar(ui, gfx::inset(row, 0, hud.layout.compact ? 0 : 2), share,
            share < 0.2F ? kAlarm : gfx::rgb(one ? 0x3c9cd8 : 0x1ca890), text);
}

ui::Tooltip health_tip(const Hud& hud) {
    const View& view = hud.view();
    const Wording& words = hud.words;
    const pb::Difficulty& difficulty = *view.setting.difficulty;
    ui::Tooltip tip{.title = words("hud.health"),
                    .text = words("hud.health_help"),
                    .rows = {{words("hud.full_health"), words.number(full_health(view.content(), view.setting))}}};
    if (view.setting.map->leak_damage() == 0 && view.standing.phase <= pb::PHASE_WAVE) {
        const int wave = hud.battle.in(pb::PHASE_WAVE) ? view.standing.wave : next_wave(view);
        tip.rows.push_back(
            {words("hud.wave_damage", {{"wave", wave}}), "−" + words.number(wave_damage(view, wave)), ui::kBad});
    }
    if (difficulty.clean_wave_health() > 0)
        tip.rows.push_back({words("hud.clean_wave"), "+" + words.number(difficulty.clean_wave_health()), ui::kGood});
    if (difficulty.boss_health() > 0)
        tip.rows.push_back({words("hud.slain_boss"), "+" + words.number(difficulty.boss_health()), ui::kGood});
    return tip;
}

void draw_terms(const Hud& hud) {
    ui::Ui& ui = hud.ui;
    const Setting& setting = hud.view().setting;
    gfx::Rect row = hud.layout.terms;
    const float width = std::min(row.height, row.width / static_cast<float>(setting.modifiers.size() + 1));
    const auto draw = [&](const std::string& id, const auto& choice) {
        const gfx::Rect cell = gfx::cut_left(row, width);
        ui.batch().fit(picture_of(hud.sheet, choice), gfx::around(gfx::centre(cell), gfx::both(cell.height)));
        ui::hover_area(ui, id, cell);
        if (ui.wants_tooltip()) ui::tooltip(ui, hud.words.card(*hud.view().catalog, choice));
    };
    for (const pb::Modifier* modifier : setting.modifiers) draw("terms." + modifier->id(), *modifier);
    if (setting.opening != nullptr) draw("opening", *setting.opening);
}

}  // namespace

void draw_status_bar(const Hud& hud, const Target& target) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const Wording& words = hud.words;
    const Level level = level_of(view);
    gfx::Rect rest = lacquer_panel(ui, hud.looks, hud.layout.standing);
    gfx::Rect row = gfx::cut_top(rest, std::round(rest.height * 0.54F), 2);
    const float width = row.width * 0.36F;
    draw_counter(ui, "health", gfx::cut_left(row, width), ui.sprite("heart"), view.score.health, health_tip(hud));
    draw_counter(ui, "kills", gfx::cut_left(row, width), hud.looks["icon/kills"], view.score.kills,
                 {.title = words("hud.kills")});
    draw_counter(ui, "level", row, hud.looks["icon/level"], level.level,
                 {.title = words("hud.level"),
                  .text = words("hud.level_help"),
                  .rows = {{words("hud.experience"), fmt::format("{} / {}", level.xp, level.cost)}}});
    ui::bar(ui, {row.left, gfx::bottom(row) - 4, row.width, 5},
            static_cast<float>(level.xp) / static_cast<float>(level.cost), kWishGold);
    draw_ore_bar(hud, target, rest);
    draw_terms(hud);
}

}  // namespace leyline::tanabata::front
