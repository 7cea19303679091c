#pragma once

#include "tests/desktop/desktop.hpp"

namespace leyline::test {

// What a window manager sends when the window's close button is clicked.
void ask_to_close(const Desktop& desktop, unsigned long window);

}  // namespace leyline::test
