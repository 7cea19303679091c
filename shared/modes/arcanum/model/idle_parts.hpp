#pragma once

#include "shared/match/content.hpp"

namespace leyline::arcanum {

// The parts of a valid Content message that can never come into play.
[[nodiscard]] std::vector<ContentError> find_idle_parts(const google::protobuf::Message& message);

}  // namespace leyline::arcanum
