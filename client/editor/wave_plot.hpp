#pragma once

#include "client/editor/editing.hpp"

namespace leyline::editor {

// Each wave's health as a bar and its reward as a line, under the figures of the chosen one. A click chooses a wave.
void draw_wave_plot(ui::Ui& ui, Editing& editing, gfx::Rect rect);

}  // namespace leyline::editor
