#pragma once

#include <algorithm>
#include <string_view>

#include "leyline/v1/fishing/content.pb.h"
#include "shared/match/entries.hpp"

namespace leyline::fishing {

namespace pb = v1::fishing;

inline constexpr std::string_view kModeId = "fishing";

// Whether a list of ids has this one.
[[nodiscard]] bool lists(const auto& ids, std::string_view id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

}  // namespace leyline::fishing
