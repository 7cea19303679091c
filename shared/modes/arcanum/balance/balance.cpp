#include "shared/modes/arcanum/balance/balance.hpp"

#include "shared/match/bands.hpp"
#include "shared/modes/arcanum/balance/study.hpp"

namespace leyline::arcanum {
namespace {

struct NamedTable {
    std::string_view name;
    std::string (*print)(Study&);
};

constexpr std::array<NamedTable, 9> kTables{{{"wins", wins_table},
                                             {"pace", pace_table},
                                             {"harder", harder_table},
                                             {"challenges", challenges_table},
                                             {"parties", parties_table},
                                             {"specialisations", specialisations_table},
                                             {"heroes", heroes_table},
                                             {"variety", variety_table},
                                             {"pillars", pillars_table}}};

}  // namespace

BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                             const RunJobs& run_jobs) {
    std::array<std::string_view, kTables.size()> names;
    std::ranges::transform(kTables, names.begin(), &NamedTable::name);
    BalanceReport report;
    Study study{catalog, request, report, run_jobs};
    for (const std::string_view name : tables_asked_for(request, names)) {
        if (!report.tables.empty()) report.tables += '\n';
        report.tables += std::ranges::find(kTables, name, &NamedTable::name)->print(study);
    }
    return report;
}

}  // namespace leyline::arcanum
