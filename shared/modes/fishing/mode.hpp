#pragma once

#include "shared/match/mode.hpp"

namespace leyline::v1::fishing {
class Content;
}

namespace leyline::fishing {

[[nodiscard]] const Mode& mode();

// The content of rules that this mode bound. It lives as long as they do.
[[nodiscard]] const v1::fishing::Content& content_of(const Rules& rules);

// What ships with the game: the looks that other content borrows.
[[nodiscard]] const v1::fishing::Content& stock_content();

}  // namespace leyline::fishing
