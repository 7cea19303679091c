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

}  // namespace leyline::server
