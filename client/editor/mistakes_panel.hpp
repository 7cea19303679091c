#pragma once

#include <optional>

#include "client/editor/editing.hpp"
#include "client/editor/editor_layout.hpp"

namespace leyline::editor {

// A sign on each cell that has a mistake. It takes no clicks, so the cell can still be painted.
void draw_mistake_marks(ui::Ui& ui, const Editing& editing);

// Says how the draft stands, and unfolds into a list whose lines lead to the mistakes.
class MistakesPanel {
public:
    void draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout);

private:
    std::optional<bool> unfolded_;  // until the author has chosen, the canvas decides
};

}  // namespace leyline::editor
