#pragma once

#include <span>
#include <string>

#include "client/net/match_link.hpp"

namespace leyline::test {

// What a player would see after these snapshots have gone through the interpolator, as text to compare.
[[nodiscard]] std::string picture_after(const Rules& rules, std::span<const client::ArrivedSnapshot> snapshots);

}  // namespace leyline::test
