#pragma once

#include <string>

#include "shared/match/bands.hpp"
#include "shared/modes/fishing/model/figures.hpp"

// Each makes one table of docs/balance.md, and holds its figures to their bands.
namespace leyline::fishing {

inline constexpr Seed kFirstSeed{1};

struct TableTerms {
    const pb::Content& content;
    BandCheck bands;
    const RunJobs& run_jobs;
};

// classic_table.cpp
[[nodiscard]] std::string classic_table(const TableTerms& terms);

// fight_tables.cpp
[[nodiscard]] std::string waters_table(const TableTerms& terms);
[[nodiscard]] std::string best_table(const TableTerms& terms);
[[nodiscard]] std::string answers_table(const TableTerms& terms);
[[nodiscard]] std::string tackle_table(const TableTerms& terms);

// pace_tables.cpp
[[nodiscard]] std::string coins_table(const TableTerms& terms);
[[nodiscard]] std::string career_table(const TableTerms& terms);

}  // namespace leyline::fishing
