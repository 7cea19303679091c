#pragma once

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {

enum class MenuChoice { None, Resume, Settings, SaveAndQuit, Abandon };

[[nodiscard]] MenuChoice draw_menu(Hud& hud, bool& debug_overlay);

enum class ResultChoice { None, Back, Retry, Endless };

// `age` is how long it has been shown, and `essence` is the profile's balance.
[[nodiscard]] ResultChoice draw_result(Hud& hud, float age, std::int64_t essence);

}  // namespace leyline::arcanum::front
