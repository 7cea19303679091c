#include "client/ui/keys.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>

#include "client/ui/dictionary.hpp"

namespace leyline::ui {
namespace {

constexpr auto kNamedKeys = std::to_array<std::pair<Key, const char*>>(
    {{Key::Space, "Space"},   {Key::Enter, "Enter"},   {Key::Backspace, "Backspace"},
     {Key::Delete, "Delete"}, {Key::Left, "Left"},     {Key::Right, "Right"},
     {Key::Up, "Up"},         {Key::Down, "Down"},     {Key::Home, "Home"},
     {Key::End, "End"},       {Key::PageUp, "PageUp"}, {Key::PageDown, "PageDown"},
     {Key::Add, "Num+"},      {Key::Subtract, "Num-"}, {Key::Hyphen, "-"},
     {Key::Equal, "="},       {Key::LBracket, "["},    {Key::RBracket, "]"},
     {Key::Semicolon, ";"},   {Key::Quote, "'"},       {Key::Tilde, "`"},
     {Key::Comma, ","},       {Key::Period, "."},      {Key::Slash, "/"},
     {Key::Backslash, "\\"},  {Key::Insert, "Insert"}, {Key::Multiply, "Num*"},
     {Key::Divide, "Num/"},   {kNumpadPoint, "Num."}});

}  // namespace

std::string key_name(Key key) {
    if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + (key - Key::A))};
    if (key >= Key::Num0 && key <= Key::Num9) return std::to_string(key - Key::Num0);
    if (key >= Key::Numpad0 && key <= Key::Numpad9) return "Num" + std::to_string(key - Key::Numpad0);
    if (key >= Key::F1 && key <= Key::F12) return "F" + std::to_string(key - Key::F1 + 1);
    const auto* named = std::ranges::find(kNamedKeys, key, &std::pair<Key, const char*>::first);
    return named != kNamedKeys.end() ? named->second : "";
}

Key key_named(std::string_view name) {
    for (int code = 0; code < Key::KeyCount && !name.empty(); ++code) {
        if (boost::iequals(key_name(static_cast<Key>(code)), name)) return static_cast<Key>(code);
    }
    return Key::Unknown;
}

std::string key_badge(Key key) {
    constexpr std::size_t kLongest = 3;
    std::string name = key_name(key);
    return name.size() <= kLongest ? name : "";
}

std::string key_words(const Dictionary& words, Key key) {
    const std::string name = key_name(key);
    return words.has("key." + name) ? words("key." + name) : name;
}

Key bound_key(const KeyBindings& bindings, const Control& control) {
    const auto found = bindings.find(control.id);
    return found != bindings.end() ? found->second : control.usual;
}

void rebind(KeyBindings& bindings, const Control& control, Key key, std::span<const Control> rivals) {
    const auto give = [&](const Control& taker, Key given) {
        bindings.insert_or_assign(std::string{taker.id}, given);
        if (given == taker.usual) bindings.erase(std::string{taker.id});
    };
    const Key freed = bound_key(bindings, control);
    for (const Control& rival : rivals) {
        if (bound_key(bindings, rival) == key) give(rival, freed);
    }
    give(control, key);
}

}  // namespace leyline::ui
