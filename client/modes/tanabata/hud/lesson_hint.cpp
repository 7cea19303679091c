#include "client/modes/tanabata/hud/hud.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata::front {

void draw_hint(const Hud& hud, const Hint& hint) {
    ui::Ui& ui = hud.ui;
    const View& view = hud.view();
    const pb::Map& map = *view.setting.map;
    const pb::Content& content = view.content();
    const std::string text = hud.words("hint." + hint.key, {{"placements", placements_of(content, view.setting)},
                                                            {"keeps", content.rounds().keeps()},
                                                            {"leak", map.leak_damage()},
                                                            {"factor", map.price_multiplier()},
                                                            {"reach", content.economy().miner_reach()},
                                                            {"bonus", content.rounds().mvp_bonus()}});
    const float size = hud.layout.narrow ? 14 : hud.layout.compact ? 16 : 18;
    gfx::Rect paper = hud.layout.hint;
    if (hud.layout.narrow) {
        const gfx::Vec padding = panel_padding(ui) * 2.F;
        const float height = ui::paragraph_height(ui, paper.width - padding.x, text, ui.body(size)) + padding.y + 6;
        gfx::cut_top(paper, std::max(0.F, paper.height - height));
    }
    gfx::Rect rest = paper_panel(ui, hud.looks, paper);
    const gfx::Sprite& guide = hud.looks.guide(content, ui.time() * 5 / 6);
    if (hud.layout.compact) {
        // The words need all the paper, so the guide perches on its corner.
        draw_portrait(ui, gfx::around(gfx::corner(paper) + gfx::Vec{22, -14}, {40, 40}), guide);
    } else {
        draw_portrait(ui, gfx::cut_left(rest, 66, 10), guide);
    }
    ui::centred_paragraph(ui, rest, text, ui.body(size));
    ui.fact("hint", hint.key);
}

void draw_hint_arrow(const Hud& hud, const Camera& camera, const Hint& hint, bool under_dialog) {
    ui::Ui& ui = hud.ui;
    const float bounce = 7 * throb(ui.time() * 1.4F);
    const auto point = [&](gfx::Vec at, float degrees) {
        const gfx::Vec away = gfx::direction((degrees - 90) / 360 * gfx::kTau);
        ui.batch().draw(hud.looks["icon/pointer"],
                        {.at = at + away * (18 + bounce), .scale = {1.4F, 1.4F}, .degrees = degrees});
    };
    if (const std::optional<Hex> hex = hint.place; hex && !under_dialog) {
        const Tower* tower = hud.view().tower_at(*hex);
        const float height = tower != nullptr && tower->kind->role != Role::Wall ? gem_height(*tower->kind) : 0;
        point(camera.to_screen(centre(*hex), height + 14), 0);
        ui.fact("hint.target", camera.to_screen(centre(*hex), hud.battle.in(pb::PHASE_BUILD) ? 0 : height));
    }
    const ui::Area* area =
        hud.layout.narrow && hint.widget.starts_with("speed.") ? Hint{.widget = "speed"}.area(ui) : hint.area(ui);
    if (area == nullptr) return;
    const gfx::Rect rect = area->shown;
    const gfx::Vec middle = gfx::centre(rect);
    if (rect.top < hud.layout.menu.y) {
        point({middle.x, gfx::bottom(rect)}, 180);
    } else if (rect.intersects(hud.layout.dock)) {
        point({middle.x, rect.top}, 0);
    } else {
        point({rect.left, middle.y}, -90);
    }
    ui.fact("hint.target", middle);
}

}  // namespace leyline::tanabata::front
