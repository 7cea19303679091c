#pragma once

#include <optional>

#include "client/editor/editing.hpp"
#include "client/editor/editor_layout.hpp"

namespace leyline::editor {

// The plot of all waves, and the groups of one.
class WavesPage {
public:
    void draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout);

    // Over everything else, while an enemy is being chosen.
    void draw_enemy_choice(ui::Ui& ui, Editing& editing);
    void choose_enemy_for(int group) { choosing_for_ = group; }

private:
    void draw_group(ui::Ui& ui, Editing& editing, gfx::Rect& rest, int group);

    std::optional<int> choosing_for_;
};

}  // namespace leyline::editor
