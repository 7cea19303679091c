#pragma once

#include "client/ui/ui.hpp"

namespace leyline::ui {

// The ids of the last frame's widgets that a pointer cannot work: they have no size, stick out of the canvas, or lie
// under something else. What is only scrolled out of sight can be reached.
[[nodiscard]] std::vector<std::string> out_of_reach(const Ui& ui);

}  // namespace leyline::ui
