#include "client/modes/tanabata/hud.hpp"
#include "client/modes/tanabata/theme.hpp"

namespace leyline::tanabata {

void draw_hint(ui::Ui& ui, const Play& play) {
    if (!play.hint) return;
    const View& view = play.view();
    const pb::Map& map = *view.setting.map;
    const pb::Content& content = view.content();
    gfx::Rect rest = paper_panel(ui, play.looks, play.layout.hint);
    const gfx::Sprite& guide = play.looks.numbered("enemy/flyer", static_cast<int>(ui.time() * 5) % 6);
    if (play.layout.compact) {
        // The words need all the paper, so the magpie perches on its corner.
        draw_portrait(ui, gfx::around(gfx::corner(play.layout.hint) + gfx::Vec{22, -14}, {40, 40}), guide);
    } else {
        draw_portrait(ui, gfx::cut_left(rest, 66, 10), guide);
    }
    const std::string text = play.say("hint." + play.hint->key, {{"placements", content.rounds().placements()},
                                                                 {"keeps", content.rounds().keeps()},
                                                                 {"leak", map.leak_damage()},
                                                                 {"factor", map.price_multiplier()},
                                                                 {"reach", content.economy().miner_reach()},
                                                                 {"bonus", content.rounds().mvp_bonus()}});
    ui::centred_paragraph(ui, rest, text, ui.body(play.layout.compact ? 16 : 18));
    ui.fact("hint", play.hint->key);
}

void draw_hint_arrow(ui::Ui& ui, const Play& play) {
    if (!play.hint) return;
    const float bounce = 7 * world::throb(ui.time() * 1.4F);
    const auto point = [&](gfx::Vec at, float degrees) {
        const gfx::Vec away = gfx::direction((degrees - 90) / 360 * gfx::kTau);
        ui.batch().draw(play.looks["icon/pointer"],
                        {.at = at + away * (18 + bounce), .scale = {1.4F, 1.4F}, .degrees = degrees});
    };
    if (const std::optional<Hex> hex = play.hint->hex; hex && play.popup == Popup::None) {
        const Tower* tower = play.view().tower_at(*hex);
        const float height = tower != nullptr && tower->kind->role != Role::Wall ? world::gem_height(*tower->kind) : 0;
        point(play.camera.to_screen(world::project(*hex, height + 14)), 0);
        ui.fact("hint.target", play.camera.to_screen(world::project(*hex, play.in(pb::PHASE_BUILD) ? 0 : height)));
    }
    const auto area = std::ranges::find(ui.areas(), play.hint->widget, &ui::Area::id);
    if (play.hint->widget.empty() || area == ui.areas().end()) return;
    const gfx::Rect rect = area->shown;
    const gfx::Vec middle = gfx::centre(rect);
    if (rect.top < play.layout.menu.y) {
        point({middle.x, gfx::bottom(rect)}, 180);
    } else if (rect.intersects(play.layout.dock)) {
        point({middle.x, rect.top}, 0);
    } else {
        point({rect.left, middle.y}, -90);
    }
    ui.fact("hint.target", middle);
}

}  // namespace leyline::tanabata
