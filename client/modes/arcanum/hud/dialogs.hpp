#pragma once

#include <cstddef>

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {

enum class MenuChoice { None, Resume, Restart, Settings, SaveAndQuit, Abandon };

[[nodiscard]] MenuChoice draw_menu(Hud& hud, bool& debug_overlay);

// What the sandbox's dialog is set to.
struct SandboxOrder {
    std::size_t amount = 2;  // among those on offer
    std::size_t wave = 0;
    bool elite = false;
};

// Returns whether it should stay open.
[[nodiscard]] bool draw_sandbox(Hud& hud, SandboxOrder& order);

}  // namespace leyline::arcanum::front
