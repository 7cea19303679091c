#pragma once

#include <functional>
#include <span>
#include <string>

#include "client/editor/dial.hpp"
#include "client/editor/editing.hpp"
#include "client/ui/widgets.hpp"

// The widgets that the editor's pages have in common.
namespace leyline::editor {

inline constexpr float kDialHeight = 46;

// Its arrows are "<id>.less" and "<id>.more", and repeat while they are held. Returns what the author asked for, if
// anything.
[[nodiscard]] std::function<void()> draw_dial(ui::Ui& ui, const std::string& id, gfx::Rect rect, const Dial& dial);

// Dials of the map, as "<id>.<dial's id>", in as many lines off the top of `rest` as they need.
void draw_dials(ui::Ui& ui, Editing& editing, const std::string& id, gfx::Rect& rest, std::span<const Dial> dials);

// Its id is also the key of its tooltip.
bool icon_button(ui::Ui& ui, const ui::Dictionary& words, const std::string& id, const gfx::Rect& rect,
                 const ui::RoundButton& look);

// The sign of a mistake: red if it blocks, and otherwise amber.
[[nodiscard]] gfx::Color color_of(const Mistake& mistake);
void draw_mistake_sign(ui::Ui& ui, gfx::Vec middle, float radius, const Mistake& mistake);

void tint_cell(gfx::Batch& batch, const MapView& view, Cell cell, gfx::Color color);
void outline_cell(gfx::Batch& batch, const MapView& view, Cell cell, gfx::Color color);

}  // namespace leyline::editor
