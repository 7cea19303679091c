#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

namespace leyline::test {

// Text in which the regular expression is found. GoogleTest's own have no classes or counts on Windows.
MATCHER_P(has_pattern, pattern, "") { return std::regex_search(std::string{arg}, std::regex{pattern}); }

}  // namespace leyline::test
