#pragma once

namespace leyline::platform {

// Does what a DisplayLossGuard was given, if there is one, and ends the program.
[[noreturn]] void save_and_end_session();

}  // namespace leyline::platform
