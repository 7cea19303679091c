#include "client/ui/menu_keys.hpp"

#include <algorithm>

namespace leyline::ui::menu_keys {
namespace {

bool is_usual(Key key) { return std::ranges::count(kAll, key, &Control::usual) > 0; }

}  // namespace

const Control* action_of(const KeyBindings& bindings, Key key) {
    if (is_usual(key)) return nullptr;
    const auto* found = std::ranges::find(kAll, key, [&](const Control& each) { return bound_key(bindings, each); });
    return found != kAll.end() ? found : nullptr;
}

bool bind(KeyBindings& bindings, const Control& action, Key key) {
    if (is_usual(key) && key != action.usual) return false;
    if (const Control* rival = action_of(bindings, key)) bindings.erase(std::string{rival->id});
    rebind(bindings, action, key, {});
    return true;
}

std::string words_for(const Dictionary& words, const KeyBindings& bindings, const Control& action) {
    std::string usual = key_words(words, action.usual);
    if (action.usual == Key::Escape) usual = "Esc";
    if (action.usual == Key::Tab) usual = action.id == kPrevious.id ? "Shift+Tab" : "Tab";
    const Key own = bound_key(bindings, action);
    return is_usual(own) ? usual : key_words(words, own) + " / " + usual;
}

}  // namespace leyline::ui::menu_keys
