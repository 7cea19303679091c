#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"
#include "client/modes/arcanum/hud/run_wording.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_resources(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.view();
    const PlayerSeen& me = hud.battle.me();
    const pb::EconomyRules& economy = view.content().economy();
    const HudLayout& layout = hud.layout;
    gfx::Rect rest = ui::panel(ui, layout.resources, ui::Skin::Navy, layout.compact() ? 0 : 0.5F);
    const float whole = rest.width;
    const float side = layout.between(20, 28);
    const auto resource = [&](const std::string& id, std::string_view icon, int amount, float share) {
        gfx::Rect cell = gfx::cut_left(rest, whole * share);
        ui::hover_area(ui, id, cell);
        if (ui.wants_tooltip()) {
            ui::tooltip(
                ui, {.title = hud.words.name("resource", id),
                     .text = hud.words(fmt::format("resource.{}.about", id),
                                       {{"two", economy.two_star_health()}, {"three", economy.three_star_health()}})});
        }
        ui.batch().fit(hud.pictures.icon(icon),
                       gfx::around(gfx::centre(gfx::cut_left(cell, side + 2, 3)), {side, side}));
        ui::label(ui, cell, hud.words.number(amount), ui.number(layout.between(18, 23)));
    };
    resource("citadel", "heart", view.standing.citadel, 0.3F);
    resource("gold", "gold", me.purse.gold, 0.38F);
    resource("mana", "mana", me.purse.mana, 0.32F);
}

std::string wave_title(const Wording& words, const View& view) {
    const int total = last_wave(view);
    if (view.setting.sandbox) return words("sandbox.title");
    if (view.standing.wave == 0 || view.standing.stage == pb::STAGE_PREPARING) return words("hud.preparing");
    if (view.setting.versus()) return words("hud.versus_wave", {{"wave", view.standing.wave}});
    return words(view.standing.endless ? "hud.endless_wave" : "hud.wave",
                 {{"wave", view.standing.wave}, {"total", total}});
}

std::string place_words(const Wording& words, const Setting& setting) {
    if (setting.daily) return words("hud.daily");
    if (setting.challenge != nullptr) return words.name("challenge", setting.challenge->id());
    return setting.sandbox ? words.name("map", setting.map->id()) : run_title(words, setting);
}

void draw_banner(Hud& hud) {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    const View& view = hud.battle.view();
    if (!layout.compact()) ui::draw_ribbons(ui, layout.banner);
    ui::panel(ui, layout.banner, ui::Skin::Parchment, layout.compact() ? 0 : 0.6F);
    gfx::Rect rest = gfx::inset(layout.banner, layout.between(8, 18), 8);
    ui::hover_area(ui, "banner", layout.banner);
    if (ui.wants_tooltip()) {
        ui::tooltip(ui, {.title = run_title(hud.words, view.setting),
                         .text = hud.words.about("map", view.setting.map->id()),
                         .note = run_rules(hud.words, view.setting)});
    }
    if (!layout.compact()) {
        ui::label(ui, gfx::cut_bottom(rest, 16), place_words(hud.words, view.setting), ui.heading(14));
    }
    ui::label(ui, rest, wave_title(hud.words, view), in_color(ui.heading(layout.between(17, 22)), ui::kSepia));
}

}  // namespace

void draw_status_bar(Hud& hud) {
    draw_resources(hud);
    draw_wave_preview(hud);
    draw_banner(hud);
}

}  // namespace leyline::arcanum::front
