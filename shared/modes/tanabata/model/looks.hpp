#pragma once

#include <optional>
#include <string_view>

#include "shared/modes/tanabata/model/catalog.hpp"

// The cosmetic part of the content, which the rules never read.
namespace leyline::tanabata {

// Throws ContentError for the first figure that could not be drawn or played.
void check_looks(const pb::Content& content);

// Fills in what each look leaves out from the stock entry that it is like, whose id `like` then holds. Throws
// ContentError if a look names none.
[[nodiscard]] pb::Content with_whole_looks(pb::Content content, const pb::Content& stock);

}  // namespace leyline::tanabata
