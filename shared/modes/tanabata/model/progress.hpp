#pragma once

#include "leyline/v1/profile.pb.h"
#include "leyline/v1/tanabata/progress.pb.h"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata {

[[nodiscard]] pb::Progress read_progress(const v1::Profile& profile);

// Blank if no wave has been cleared on that difficulty.
[[nodiscard]] pb::Record record_of(const pb::Progress& progress, std::string_view difficulty);

[[nodiscard]] bool has_finished(const pb::Progress& progress, std::string_view lesson);

}  // namespace leyline::tanabata
