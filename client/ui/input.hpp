#pragma once

#include <bitset>
#include <deque>
#include <string>

#include "client/gfx/geometry.hpp"
#include "client/ui/keys.hpp"

namespace leyline::ui {

using platform::ButtonChanged;
using platform::Event;
using platform::EventTime;
using platform::FocusChanged;
using platform::KeyChanged;
using platform::MouseButton;
using platform::PointerMoved;
using platform::WheelTurned;

struct ButtonState {
    bool down = false;
    bool pressed = false;  // in this frame
    bool released = false;
};

// In logical pixels.
struct Pointer {
    gfx::Vec at{-1, -1};
    gfx::Vec moved;        // since the last frame
    bool present = false;  // over the window or, in Ui::world, over the world itself
    ButtonState left;
    ButtonState right;
    ButtonState middle;
    float wheel = 0;
    bool long_press = false;  // in Ui::world: the left button has been held so long that it stands for a hover
};

struct Keystroke {
    Key key = Key::Unknown;
    bool repeat = false;
    bool shift = false;
    bool control = false;
    char shortcut = 0;
};

// What the player did in one frame.
struct Input {
    Pointer pointer;
    Keystroke press;
    std::bitset<Key::KeyCount> held;
    std::u32string typed;
    EventTime pressed_at{};  // of the last press of a button or a key
    bool focused = true;
};

// Hands events to frames one action at a time, so that even at a low frame rate no click or key is lost or reordered.
class InputQueue {
public:
    void push(Event event);

    // `typing` lets a whole run of text through at once.
    const Input& next_frame(float pixel_scale, bool typing);

    [[nodiscard]] bool empty() const { return events_.empty(); }

private:
    // These return whether the frame has had its action.
    bool apply(const PointerMoved& event);
    bool apply(const ButtonChanged& event);
    bool apply(const WheelTurned& event);
    bool apply(const KeyChanged& event);
    bool apply(const FocusChanged& event);

    std::deque<Event> events_;
    Input input_;
    gfx::Vec pixel_{-1, -1};
    bool typing_ = false;
};

}  // namespace leyline::ui
