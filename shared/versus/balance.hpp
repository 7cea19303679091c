#pragma once

#include "shared/match/mode.hpp"

namespace leyline::versus {

// The tables of V30 for one mode: "races" and "lag", and for one with duels "seats" and "duels" too.
[[nodiscard]] BalanceReport balance_tables(const Rules& rules, const BalanceRequest& request, const RunJobs& run_jobs);

}  // namespace leyline::versus
