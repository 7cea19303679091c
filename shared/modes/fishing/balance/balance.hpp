#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

// The tables of F35, F49 and F50.
[[nodiscard]] BalanceReport balance_tables(const pb::Content& content, const BalanceRequest& request,
                                           const RunJobs& run_jobs);

}  // namespace leyline::fishing
