#pragma once

namespace leyline {

// base^exponent for a base of 0 or more, to about 14 digits. Unlike std::pow, it gives the same bits everywhere.
[[nodiscard]] double power(double base, double exponent);

}  // namespace leyline
