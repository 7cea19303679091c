#include "shared/modes/fishing/balance/balance.hpp"

#include <algorithm>
#include <array>

#include "shared/modes/fishing/balance/tables.hpp"

namespace leyline::fishing {
namespace {

struct Table {
    std::string_view name;
    const char* rule;
    std::size_t seeds;
    std::string (*make)(const TableTerms&);
};

constexpr std::array kTables{
    Table{"classic", "F49", 4000, classic_table}, Table{"waters", "F50", 600, waters_table},
    Table{"best", "F50", 600, best_table},        Table{"answers", "F50", 200, answers_table},
    Table{"tackle", "F50", 150, tackle_table},    Table{"coins", "F50", 4, coins_table},
    Table{"pace", "F35", 11, career_table},
};

// It stands for all the tables of F50.
constexpr std::string_view kStandard = "standard";

}  // namespace

BalanceReport balance_tables(const pb::Content& content, const BalanceRequest& request, const RunJobs& run_jobs) {
    std::vector<std::string_view> names{kStandard};
    for (const Table& table : kTables) names.push_back(table.name);
    const std::vector<std::string_view> asked = tables_asked_for(request, names);
    BalanceReport report;
    for (const Table& table : kTables) {
        const bool as_standard = std::string_view{table.rule} == "F50" && std::ranges::count(asked, kStandard) > 0;
        if (!as_standard && std::ranges::count(asked, table.name) == 0) continue;
        if (!report.tables.empty()) report.tables += '\n';
        report.tables += table.make({content, {report, table.rule, request, table.seeds}, run_jobs});
    }
    return report;
}

}  // namespace leyline::fishing
