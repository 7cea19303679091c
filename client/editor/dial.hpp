#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace leyline::editor {

// A figure, a choice or a switch that the author sets with the pointer. It is good until the map next changes.
struct Dial {
    std::string id;  // unique among those that are shown together
    std::string label;
    std::string value;
    std::string about;
    std::function<void()> lower;  // empty at the end of its range
    std::function<void()> raise;  // flips a switch
    std::optional<bool> on;       // of a switch
    bool wide = false;            // its values are words
};

struct DialRange {
    double least = 0;
    double most = 0;
};

// These leave the label to the caller. A count goes in ones while it is small, and a factor by about a tenth.
[[nodiscard]] Dial count_dial(int count, DialRange range, const std::function<void(int)>& set);
[[nodiscard]] Dial factor_dial(double factor, std::string shown, DialRange range,
                               const std::function<void(double)>& set);
[[nodiscard]] Dial switch_dial(bool on, const std::function<void(bool)>& set);

// Goes round. `chosen` may be past the last, for something that is not on offer.
[[nodiscard]] Dial choice_dial(const std::vector<std::string>& names, std::size_t chosen,
                               const std::function<void(std::size_t)>& set);

}  // namespace leyline::editor
