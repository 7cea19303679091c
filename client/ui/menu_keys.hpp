#pragma once

#include <array>

#include "client/ui/keys.hpp"

// The keys of menus. A key that the player binds works beside the usual one, which never changes its meaning: so no
// binding can shut the player out of the settings.
namespace leyline::ui::menu_keys {

inline constexpr Control kNext{"menu.next", Key::Tab};
inline constexpr Control kPrevious{"menu.previous", Key::Tab};  // with Shift
inline constexpr Control kUp{"menu.up", Key::Up};
inline constexpr Control kDown{"menu.down", Key::Down};
inline constexpr Control kLeft{"menu.left", Key::Left};
inline constexpr Control kRight{"menu.right", Key::Right};
inline constexpr Control kAccept{"menu.accept", Key::Enter};
inline constexpr Control kBack{"menu.back", Key::Escape};

inline constexpr std::array kAll{kNext, kPrevious, kUp, kDown, kLeft, kRight, kAccept, kBack};

// What the player has bound this key to. Null for an unbound key, and for the usual ones.
[[nodiscard]] const Control* action_of(const KeyBindings& bindings, Key key);

// Takes the key from any other action. Returns false, and changes nothing, if it is another action's usual key.
[[nodiscard]] bool bind(KeyBindings& bindings, const Control& action, Key key);

// In the player's language: "Up", or "W / Up".
[[nodiscard]] std::string words_for(const Dictionary& words, const KeyBindings& bindings, const Control& action);

}  // namespace leyline::ui::menu_keys
