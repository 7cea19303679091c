#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "shared/content/content.hpp"

// What every mode's validation is written with. These throw ContentError.
namespace leyline {

inline void require(bool holds, const std::string& field, std::string_view problem) {
    if (!holds) throw ContentError{field, std::string{problem}};
}

inline void require_within(double value, double low, double high, const std::string& field) {
    if (value >= low && value <= high) return;
    throw ContentError{field, fmt::format("must be from {:g} to {:g}, not {}", low, high, value)};
}

// Calls check(entry, path) for each entry of a list.
template <typename Entries, typename Check>
void for_each_entry(const Entries& entries, const std::string& list, Check check) {
    for (int i = 0; i < entries.size(); ++i) {
        if constexpr (requires { entries[i].id(); }) {
            check(entries[i], fmt::format("{}[{}]", list, entries[i].id()));
        } else {
            check(entries[i], fmt::format("{}[{}]", list, i));
        }
    }
}

}  // namespace leyline
