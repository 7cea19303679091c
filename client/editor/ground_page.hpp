#pragma once

#include <optional>
#include <vector>

#include "client/editor/editing.hpp"
#include "client/editor/editor_layout.hpp"

namespace leyline::editor {

// Left out while the cells are too small for them.
void draw_cell_labels(ui::Ui& ui, const Editing& editing);

// The brushes, and what the pointer does on the map.
class GroundPage {
public:
    // A stroke is only shown until it is let go, since painting the ground anew takes many frames' time.
    void follow_pointer(ui::Ui& ui, Editing& editing);
    void draw_palette(ui::Ui& ui, Editing& editing, const EditorLayout& layout);

private:
    enum class Tool { Draw, Fill, Pan };

    void extend_stroke(const EditedGround& ground, Cell cell);
    void draw_tools(ui::Ui& ui, const Editing& editing, const gfx::Rect& rect);

    Tool tool_ = Tool::Draw;
    std::size_t brush_ = 0;
    std::vector<Cell> stroke_;
    std::optional<Cell> last_;  // under the pointer, while a stroke is under way
};

}  // namespace leyline::editor
