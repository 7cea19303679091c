#pragma once

#include <functional>
#include <string>

namespace leyline::platform {

struct Message {
    std::string title;
    std::string text;
    std::string button;
};

// A plain window, which needs neither OpenGL nor the game's assets. Returns when the player closes it or `enough`
// holds, and at once if there is no display.
void show_message(const Message& message, const std::function<bool()>& enough);

}  // namespace leyline::platform
