#pragma once

#include "shared/versus/contest.hpp"

// What each side, and a spectator, may know of the others (V10, V11).
namespace leyline::versus {

// Empty for a spectator.
using Audience = std::optional<FieldIndex>;

[[nodiscard]] std::uint32_t secrets_allowed(const Contest& contest, Audience audience, FieldIndex of);
[[nodiscard]] v1::Standings standings_for(const Contest& contest, Audience audience);

}  // namespace leyline::versus
