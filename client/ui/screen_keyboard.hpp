#pragma once

#include "client/ui/ui.hpp"

namespace leyline::ui {

// Among the letters that the keyboard gives.
inline constexpr char32_t kTappedBackspace = U'\b';
inline constexpr char32_t kTappedEnter = U'\n';

// For a player who has only a pointer: a button in the field's right end that opens a keyboard on the screen, for as
// long as the field has the focus. Returns the key that was tapped in the frame before, or 0.
//
// The button is "<id>.keyboard", and a key is "keyboard.<what it shows>".
[[nodiscard]] char32_t screen_keyboard(Ui& ui, std::string_view field_id, const gfx::Rect& button);

}  // namespace leyline::ui
