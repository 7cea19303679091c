#pragma once

#include "shared/match/mode.hpp"
#include "shared/modes/arcanum/model/catalog.hpp"

namespace leyline::arcanum {

// The tables of A58 to A60. Throws std::invalid_argument for an unknown table.
[[nodiscard]] BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                                           const RunJobs& run_jobs);

}  // namespace leyline::arcanum
