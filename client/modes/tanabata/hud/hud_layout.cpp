#include "client/modes/tanabata/hud/hud_layout.hpp"

#include "client/screens/screen.hpp"

namespace leyline::tanabata::front {

HudLayout::HudLayout(gfx::Rect canvas, bool lesson, bool spectating)
    : compact(ui::is_compact(canvas)), narrow(ui::is_narrow(canvas)) {
    if (narrow && spectating) canvas.height -= client::kCompactBarRoom - 4;
    if (compact) {
        arrange_compact(canvas, lesson);
    } else {
        arrange_roomy(canvas, lesson);
    }
    board_beside_results = gfx::inset(canvas, compact ? 6 : 12);
    results = gfx::cut_right(board_beside_results, compact ? 380 : 470, 10);
    gfx::cut_top(board_beside_results, standing.height);
}

// The board is a hexagon, so the panels stand in the corners that it leaves free.
void HudLayout::arrange_roomy(const gfx::Rect& canvas, bool lesson) {
    const gfx::Rect room = gfx::inset(canvas, 12);
    const float middle = gfx::centre(canvas).x;
    board = gfx::inset(canvas, 150, 0);
    gfx::cut_top(board, lesson ? 112 : 14);
    gfx::cut_bottom(board, 42);

    standing = {room.left, room.top, 244, 78};
    card = {room.left, room.top, standing.width, room.height};
    ranking = {room.left, gfx::bottom(standing) + 12, 222, 160};
    debug = {room.left, ranking.top, standing.width, 322};
    wave = {gfx::right(room) - 196, 66, 196, 142};
    dock = {gfx::right(room) - 280, gfx::bottom(room) - 124, 280, 124};
    prompt = gfx::inset(canvas, dock.width + 24, 8);
    const float hint_width = std::min(740.F, room.width - 2 * (standing.width + 16));
    hint = {middle - hint_width / 2, room.top, hint_width, hint_width < 600 ? 136.F : 90.F};
    pause_banner = {middle - 170, lesson ? gfx::bottom(canvas) - 130 : 24, 340, 60};
    profiler = {middle - 160, gfx::bottom(canvas) - 160, 320, 100};

    knob_radius = 18;
    knob_pitch = 49;
    menu = {gfx::right(room) - 20, room.top + 20};
    tools = {menu.x, gfx::bottom(wave) + 6};
    round_tools = {dock.left + 22, dock.top - 34};
    terms = {gfx::right(standing) + 10, room.top, std::min(300.F, room.width - 520), 30};
}

// A bar along the top, and the dock and the words along the bottom.
void HudLayout::arrange_compact(const gfx::Rect& canvas, bool lesson) {
    gfx::Rect room = gfx::inset(canvas, 6);
    knob_radius = 14;
    knob_pitch = 35;
    menu = {gfx::right(room) - 16, room.top + 16};
    tools = {menu.x, room.top + 38};

    standing = {room.left, room.top, 190, 58};
    wave = {gfx::right(standing) + 6, room.top, room.width - standing.width - (narrow ? 3.F : 5.F) * knob_pitch - 10,
            narrow ? standing.height : 44};
    wave = gfx::around(gfx::centre(wave), {std::min(wave.width, 330.F), wave.height});
    ranking = {room.left, gfx::bottom(standing) + 6, 100, 112};
    card = {room.left, ranking.top, 224, gfx::bottom(room) - ranking.top};
    debug = {room.left, ranking.top, 244, std::min(322.F, card.height - 52)};
    pause_banner = {gfx::centre(canvas).x - 120, gfx::bottom(wave) + 18, 280, 48};
    profiler = {gfx::right(debug) + 8, gfx::bottom(pause_banner) + 6, std::min(300.F, room.width - debug.width - 8),
                90};

    gfx::Rect foot = gfx::cut_bottom(room, 66);
    dock = gfx::cut_right(foot, 262, 8);
    gfx::cut_top(foot, -14);
    hint = foot;
    round_tools = {dock.left + 18, dock.top - 27};
    terms = {wave.left, gfx::bottom(wave) + 4, wave.width, 20};
    prompt = {foot.left, ranking.top, foot.width, gfx::bottom(foot) - ranking.top};

    board = {room.left + 24, gfx::bottom(wave) + 4, room.width - 100, 0};
    board.height = (lesson ? hint.top - 4 : gfx::bottom(canvas) - 40) - board.top;
    if (!narrow || !lesson) return;

    // The words grow up the left side. The board stands above them or, if that leaves it smaller, to their right.
    gfx::cut_top(hint, -86);
    const float above = hint.top - 20 - board.top;
    const bool beside = above < board.width / 2;
    gfx::cut_left(board, beside ? 124 : 0);
    board.height = beside ? board.height - 20 : above;
}

}  // namespace leyline::tanabata::front
