#include "client/modes/fishing/hud/hud_layout.hpp"

#include "client/screens/screen.hpp"

namespace leyline::fishing::front {
namespace {

void lay_out_roomy(HudLayout& layout, float right, float foot) {
    const float middle = right / 2;
    layout.button_radius = 21;
    layout.button_pitch = 50;
    layout.corner_button = {right - 38, 38};
    layout.menu_button = {38, foot - 46};
    layout.conditions = {14, 14, 350, 44};
    layout.water_sign = {14, 66, 238, 34};
    layout.prompt = {std::max(380.F, middle - 220), 14, 440, 92};
    layout.forecast = {14, 106, 170, 36};
    layout.tackle = gfx::around({41, foot - 114}, {48, 48});
    layout.drag = {16, foot - 178, 256, 30};
    layout.quests = {right - 264, foot - 14, 250, 0};
    layout.hint = gfx::around({middle, foot - 30}, {400, 24});
    layout.notice = gfx::around({middle, foot - 212}, {740, 40});
    layout.tension = {right - 66, 150, 40, foot - 340};
    layout.fight = gfx::around({middle, foot - 62}, {412, 96});
    layout.fight_notice = gfx::around({middle, 176}, {740, 34});
    layout.grip = {middle - 190, layout.fight.top - 14, 380, 52};
    layout.boss_stage = {middle, layout.fight.top - 20};
    layout.escape = {middle, layout.fight.top - 56};
    // Low enough to leave room for the toasts of what the catch finished.
    layout.card = gfx::around({middle, foot - 270}, {480, 384});
}

void lay_out_compact(HudLayout& layout, float right, float foot) {
    const float middle = right / 2;
    layout.button_radius = 17;
    layout.button_pitch = 42;
    layout.corner_button = {right - 26, 24};
    layout.menu_button = {26, foot - 32};
    layout.conditions = {6, 6, 350, 36};
    layout.water_sign = {6, 48, 126, 28};
    layout.prompt = {std::max(136.F, middle - 220), 48, 440, 74};
    layout.forecast = {362, 6, 170, 36};
    layout.tackle = gfx::around({right - 86, foot - 32}, {44, 44});
    layout.drag = {262, foot - 46, 210, 28};
    layout.hint = gfx::around({middle, foot - 70}, {400, 24});
    layout.notice = gfx::around({middle - 20, std::min(foot - 186, foot * 0.6F)}, {right - 100, 32});
    layout.tension = {right - 58, 100, 30, foot - 130};
    layout.fight = gfx::around({middle, foot - 47}, {412, 82});
    layout.fight_notice = gfx::around({middle - 20, 136}, {right - 100, 24});
    layout.grip = {middle - 190, layout.fight.top - 3, 380, 36};
    layout.boss_stage = {middle + 60, 64};
    layout.escape = {middle, layout.fight.top - 18};
    const float height = std::min(384.F, foot - 56);
    layout.card = gfx::around({middle, (foot + 44) / 2}, {std::min(480.F, right - 12), height});
}

void narrow_down(HudLayout& layout, float right, float foot) {
    layout.forecast = {136, 48, 150, 28};
    layout.prompt = {136, 48, right - 142, 74};
    layout.fight_prompt = {6, 46, right - 76, 60};
    layout.drag = {right - 216, foot - 90, 210, 28};
    layout.hint.top -= 34;

    const float middle = (right - 80) / 2;
    layout.fight = gfx::around({middle, foot - 47}, {388, 82});
    layout.grip = {middle - 178, layout.grip.top, 356, 36};
    layout.boss_stage.x = middle + 60;
    layout.escape.x = middle;
}

}  // namespace

HudLayout::HudLayout(const gfx::Rect& canvas, bool spectating)
    : compact(ui::is_compact(canvas)), crowded(compact || canvas.width < 1060) {
    const float bar = compact ? client::kCompactBarRoom : 64;
    const float foot = canvas.height - (spectating ? bar : 0);
    (compact ? lay_out_compact : lay_out_roomy)(*this, canvas.width, foot);
    fight_prompt = prompt;
    if (ui::is_narrow(canvas)) narrow_down(*this, canvas.width, foot);
}

}  // namespace leyline::fishing::front
