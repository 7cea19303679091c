#pragma once

#include <string_view>

#include "leyline/v1/fishing/content.pb.h"
#include "shared/match/entries.hpp"

namespace leyline::fishing {

namespace pb = v1::fishing;

inline constexpr std::string_view kModeId = "fishing";

}  // namespace leyline::fishing
