#include "client/platform/events.hpp"

#include <array>
#include <string_view>

namespace leyline::platform {
namespace {

Key key_of_character(char character) {
    if (character >= 'a' && character <= 'z') return static_cast<Key>(Key::A + (character - 'a'));
    if (character >= '0' && character <= '9') return static_cast<Key>(Key::Num0 + (character - '0'));
    constexpr std::string_view kMarks = "-=[];'`,./\\";
    constexpr std::array kMarkKeys{Key::Hyphen, Key::Equal, Key::LBracket, Key::RBracket, Key::Semicolon, Key::Quote,
                                   Key::Tilde,  Key::Comma, Key::Period,   Key::Slash,    Key::Backslash};
    return kMarkKeys[kMarks.find(character)];
}

}  // namespace

Key key_at_scancode(unsigned scancode) {
    constexpr std::array<std::pair<unsigned, std::string_view>, 4> kRowsByFirstCode{
        {{2, "1234567890-="}, {16, "qwertyuiop[]"}, {30, "asdfghjkl;'`"}, {43, "\\zxcvbnm,./"}}};
    for (const auto& [first, row] : kRowsByFirstCode) {
        if (scancode >= first && scancode < first + row.size()) return key_of_character(row[scancode - first]);
    }
    return Key::Unknown;
}

}  // namespace leyline::platform
