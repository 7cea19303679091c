#pragma once

#include "leyline/v1/arcanum/progress.pb.h"
#include "shared/core/random.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

// The same for everybody who has this seed. The content is a catalog's.
[[nodiscard]] pb::DailyTerms daily_terms_of(const pb::Content& content, Seed seed);

}  // namespace leyline::arcanum
