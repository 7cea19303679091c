#pragma once

#include "shared/content/content.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

// Throws ContentError, naming the field, unless the rules can run on this content.
void validate(const pb::Content& content);

// The parts of valid content that can never come into play.
[[nodiscard]] std::vector<ContentError> find_idle_parts(const pb::Content& content, const pb::Content& stock);

}  // namespace leyline::fishing
