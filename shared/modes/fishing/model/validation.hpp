#pragma once

#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

// Throws ContentError, naming the field, unless the rules can run on this content.
void validate(const pb::Content& content);

}  // namespace leyline::fishing
