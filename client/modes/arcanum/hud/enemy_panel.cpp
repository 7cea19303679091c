#include <algorithm>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {

void draw_enemy_panel(Hud& hud) {
    constexpr float kNarrowestLine = 226;
    constexpr float kStatuses = 38;
    ui::Ui& ui = hud.ui;
    const View& view = hud.battle.shown();
    const EnemySeen* enemy = with_id(view.enemies, hud.hand.enemy);
    if (enemy == nullptr) {
        hud.hand.enemy = {};
        return;
    }
    ui::Tooltip tip = enemy_tip(hud.words, view, *enemy);
    const std::string health = tip.rows.front().value;
    tip.rows.erase(tip.rows.begin());
    const float note = tip.note.empty() ? 0 : ui::paragraph_height(ui, kNarrowestLine, tip.note, ui.body(15)) + 8;
    gfx::Rect inside = hud.open_side_panel(
        hud.layout.between(84, 104) + kStatuses + 20 * static_cast<float>(tip.rows.size()) + note, ui::Skin::Parchment);
    if (hud.close_side_panel()) hud.hand = {};

    gfx::Rect head = gfx::cut_top(inside, 48, 4);
    ui::draw_medal(ui, gfx::centre(gfx::cut_left(head, 48, 6)), 22, ui::kRed, &hud.pictures.icon(*enemy->traits.kind));
    ui::label(ui, gfx::cut_top(head, 26), tip.title, ui.heading(18, gfx::Align::Left));
    ui::bar(ui, gfx::cut_top(head, 18),
            static_cast<float>(enemy->health) / static_cast<float>(std::max(1, enemy->traits.max_health)),
            gfx::rgb(0xc8302c), health);
    ui::flow(ui, "enemy", inside, [&](gfx::Rect& rest) {
        // Statuses come and go, and the figures under them should stand still.
        const gfx::TextStyle teal{gfx::Font::Heading, 14, ui::kDeepTeal, gfx::Align::Centre};
        const std::string statuses = tip.text.empty() ? hud.words("status.none") : tip.text;
        ui::centred_paragraph(
            ui, gfx::cut_top(rest, std::max(kStatuses, ui::paragraph_height(ui, rest.width, statuses, teal))), statuses,
            teal);
        write_figures(ui, rest, tip.rows);
        gfx::cut_top(rest, 4);
        write_text(ui, rest, tip.note, in_color(ui.body(15), ui::kRubric), 0);
    });
}

}  // namespace leyline::arcanum::front
