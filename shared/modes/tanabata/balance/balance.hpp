#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/tanabata/model/catalog.hpp"

namespace leyline::tanabata {

// The tables of T76. Throws std::invalid_argument for an unknown table.
[[nodiscard]] BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                                           const RunJobs& run_jobs);

}  // namespace leyline::tanabata
