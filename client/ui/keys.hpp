#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "client/platform/events.hpp"

namespace leyline::ui {

class Dictionary;

using platform::Key;
using platform::kNumpadPoint;

// As the settings file has it: "Q", "F3", "Num7", "Space". Empty for a key that cannot be bound, such as Esc, Tab and
// Shift, which must always lead back to the settings.
[[nodiscard]] std::string key_name(Key key);

// In any letter case. Key::Unknown if there is none.
[[nodiscard]] Key key_named(std::string_view name);

// What is printed on a widget's badge; empty if the name is too long for one.
[[nodiscard]] std::string key_badge(Key key);

// In the player's language.
[[nodiscard]] std::string key_words(const Dictionary& words, Key key);

// Something that a key does in play.
struct Control {
    std::string_view id;  // "<mode>.<action>"; its words are the entry "control.<id>"
    Key usual = Key::Unknown;
};

// The keys that differ from the usual ones, by their controls' ids.
using KeyBindings = std::map<std::string, Key, std::less<>>;

[[nodiscard]] Key bound_key(const KeyBindings& bindings, const Control& control);

// Whichever of `rivals` had the key gets the control's old one, so that no action is left without a key.
void rebind(KeyBindings& bindings, const Control& control, Key key, std::span<const Control> rivals);

}  // namespace leyline::ui
