#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

[[nodiscard]] const Mode& mode();

// Throws std::bad_cast if these are another mode's rules.
[[nodiscard]] std::shared_ptr<const Catalog> catalog_of(const Rules& rules);

// This version's, without any pack: what looks are borrowed from.
[[nodiscard]] const pb::Content& stock_content();

}  // namespace leyline::arcanum
