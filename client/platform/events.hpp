#pragma once

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <chrono>
#include <cstdint>
#include <string>
#include <variant>

// What the player does to a window.
namespace leyline::platform {

// Letters, digits and punctuation name the key at that place on a US keyboard, whatever the layout.
using Key = sf::Keyboard::Key;

// SFML has no name for this key, and no keyboard has the one whose name it borrows.
inline constexpr Key kNumpadPoint = Key::F15;

enum class MouseButton { Left, Right, Middle };

// When the player did something, by the display's clock, so that slow frames do not stretch it. It wraps round.
using EventTime = std::chrono::duration<std::uint32_t, std::milli>;

struct PointerMoved {
    sf::Vector2f pixel;
};
struct ButtonChanged {
    MouseButton button = MouseButton::Left;
    bool down = false;
    EventTime time{};
};
struct WheelTurned {
    float notches = 0;  // positive away from the player
};
struct KeyChanged {
    Key key = Key::Unknown;
    bool down = false;
    bool shift = false;
    bool control = false;
    std::u32string text;
    char shortcut = 0;  // with Control: the key's small Latin letter in the player's layout, if it has one
    EventTime time{};
};
struct FocusChanged {
    bool focused = false;
};
using Event = std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, FocusChanged>;

// By the number that a PC keyboard sends. Unknown but for letters, digits and punctuation.
[[nodiscard]] Key key_at_scancode(unsigned scancode);

}  // namespace leyline::platform
