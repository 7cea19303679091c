#pragma once

#include <string>
#include <string_view>

#include "shared/match/mode.hpp"

namespace leyline::server {

struct Name {
    std::string shown;     // as typed, composed and with its spaces tidied
    std::string key;       // equal for names that differ only in case or encoding
    std::string skeleton;  // equal for names that look alike
};

// Whatever the operator allows new names today, a name that was once allowed must still sign in.
inline constexpr int kLongestNameEver = 64;

// Any script will do, but nothing invisible and nothing that steers a terminal or the direction of text.
[[nodiscard]] OrRejection<Name> parse_name(std::string_view typed, int longest = kLongestNameEver);

// For a name that nobody has yet: refuses blank symbols, and what passes for the server's or its staff's.
[[nodiscard]] Verdict check_new_name(const Name& name);

// Whether it passes for one of those that the server gives to guests.
[[nodiscard]] bool is_guest_name(const Name& name);

}  // namespace leyline::server
