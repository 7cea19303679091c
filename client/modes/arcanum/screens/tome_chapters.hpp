#pragma once

#include <array>

#include "client/modes/arcanum/screens/lore.hpp"

namespace leyline::arcanum::front {

// The left page and the right.
using TomePages = std::array<gfx::Rect, 2>;

// Each lists its entries on the left page, and tells of the `chosen` one, by its place in the content, on the right.
void draw_boons(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen);
void draw_heroes(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen);
void draw_bestiary(ui::Ui& ui, const Lore& lore, const TomePages& pages, int& chosen);

void draw_feats(ui::Ui& ui, const Lore& lore, const TomePages& pages);

}  // namespace leyline::arcanum::front
