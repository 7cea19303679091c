#include "client/ui/input.hpp"

#include <array>

namespace leyline::ui {
namespace {

bool is_text(const KeyChanged& event) { return event.down && !event.control && !event.text.empty(); }

// Whether the event only adds to what is being typed.
bool continues_text(const Event& event) {
    const auto* key = std::get_if<KeyChanged>(&event);
    return key != nullptr && (!key->down || is_text(*key));
}

}  // namespace

void InputQueue::push(Event event) {
    // A held key must not pile up repeats faster than frames take them.
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto* last = events_.empty() ? nullptr : std::get_if<KeyChanged>(&events_.back());
    if (key != nullptr && last != nullptr && key->down && last->down && key->key == last->key &&
        key->text == last->text) {
        return;
    }
    events_.push_back(std::move(event));
}

const Input& InputQueue::next_frame(float pixel_scale, bool typing) {
    Pointer& pointer = input_.pointer;
    for (ButtonState* button : {&pointer.left, &pointer.right, &pointer.middle}) *button = {.down = button->down};
    pointer.wheel = 0;
    input_.press = {};
    input_.typed.clear();
    typing_ = typing;

    const gfx::Vec before = pixel_;
    for (bool acted = false; !acted && !events_.empty(); events_.pop_front()) {
        if (!input_.typed.empty() && !continues_text(events_.front())) break;
        acted = std::visit([this](const auto& event) { return apply(event); }, events_.front());
    }
    pointer.at = pixel_ / pixel_scale;
    pointer.moved = (pixel_ - before) / pixel_scale;
    return input_;
}

bool InputQueue::apply(const PointerMoved& event) {
    pixel_ = event.pixel;
    return false;
}

bool InputQueue::apply(const ButtonChanged& event) {
    Pointer& pointer = input_.pointer;
    ButtonState& button = *std::array{&pointer.left, &pointer.right, &pointer.middle}[static_cast<int>(event.button)];
    if (button.down == event.down) return false;
    button = {.down = event.down, .pressed = event.down, .released = !event.down};
    if (event.down) input_.pressed_at = event.time;
    return true;
}

bool InputQueue::apply(const WheelTurned& event) {
    input_.pointer.wheel += event.notches;
    return false;
}

bool InputQueue::apply(const KeyChanged& event) {
    const bool known = event.key != Key::Unknown;
    const bool was_held = known && input_.held[event.key];
    if (known) input_.held[event.key] = event.down;
    if (typing_ && is_text(event)) {
        input_.typed += event.text;
        return false;
    }
    if (!event.down || (!known && event.shortcut == 0)) return false;
    input_.press = {.key = event.key,
                    .repeat = was_held,
                    .shift = event.shift,
                    .control = event.control,
                    .shortcut = event.shortcut};
    input_.pressed_at = event.time;
    return true;
}

bool InputQueue::apply(const FocusChanged& event) {
    input_.focused = event.focused;
    // The keys' releases will go to another window.
    if (!event.focused) input_.held.reset();
    return true;
}

}  // namespace leyline::ui
