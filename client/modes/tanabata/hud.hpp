#pragma once

#include "client/modes/tanabata/board_input.hpp"

// The parts of the battle screen that lie over the board. Each draws itself and acts on its own input.
namespace leyline::tanabata {

// Health, kills, level and ore, and the best towers under them.
void draw_standing(ui::Ui& ui, Play& play, const Aim& aim);

// The wave under way or the next.
void draw_wave_panel(ui::Ui& ui, Play& play);

// Pause, speeds and the menu, and the column of tools.
void draw_controls(ui::Ui& ui, Play& play);

// The phase indicator, this round's towers, and the line that says what to do.
void draw_dock(ui::Ui& ui, Play& play);

// The info panel, and the note beside the cursor.
void draw_inspector(ui::Ui& ui, Play& play, const Aim& aim);

// Signs on the ingredients of the chosen recipe, which the board tells apart only by colour.
void draw_craft_marks(ui::Ui& ui, const Play& play);

void draw_partners(ui::Ui& ui, Play& play);
void draw_debug_tools(ui::Ui& ui, Play& play);
void draw_book(ui::Ui& ui, Play& play);
void draw_popup(ui::Ui& ui, Play& play);

// A lesson's hint, and the arrow that points at its subject. The arrow goes over pop-ups too.
void draw_hint(ui::Ui& ui, const Play& play);
void draw_hint_arrow(ui::Ui& ui, const Play& play);

}  // namespace leyline::tanabata
