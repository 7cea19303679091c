#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/ui/input.hpp"

namespace leyline::ui {

// As on most desktops.
inline constexpr EventTime kDoublePressTime{400};

// Whether the second half of a double click, or of a key's double press, acts on the control that took the first half.
// It never acts on anything else.
enum class SecondPress {
    IfUnchanged,
    Never,   // for what a press changes, though only once the server has answered
    Always,  // for what is meant to be pressed quickly, though its label changes
};

// Remembers where a press landed, to judge the next if that comes quickly.
class DoublePress {
public:
    struct Press {
        std::variant<MouseButton, Key> source;
        gfx::Vec at;
        EventTime time{};
    };
    struct Target {
        std::string layer;
        std::string id;
        std::size_t face = 0;
    };

    void begin(const Press& press);
    void forget() { *this = {}; }

    // Whether the press last begun may act on this. If so, that is where it has landed.
    [[nodiscard]] bool admits(Target target, SecondPress rule);

private:
    Press latest_;
    bool second_ = false;
    // A press that is turned away does not count, so that one who keeps pressing gets through.
    std::optional<Press> counted_;
    std::optional<Target> landed_on_;
};

}  // namespace leyline::ui
