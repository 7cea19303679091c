#include "shared/modes/fishing/balance/balance.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "shared/core/text.hpp"
#include "shared/modes/fishing/balance/career.hpp"
#include "shared/modes/fishing/balance/trial.hpp"

namespace leyline::fishing {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 3> kTables{"classic", "standard", "pace"};
constexpr std::array kScenarios{"crucian/grandpa", "perch/grandpa", "bream/glass",          "catfish/carbon",
                                "catfish/glass",   "boss/titan",    "boss/titan4+spinner4", "boss/carbon"};
constexpr std::size_t kFightsPerCell = 4000;
constexpr std::size_t kCareers = 30;
constexpr Seed kFirstSeed{1};

struct Column {
    Style style;
    std::chrono::milliseconds added_lag{};
};

std::string heading_of(const Column& column) {
    const std::string name{name_of(column.style)};
    return column.added_lag == 0ms ? name : fmt::format("{}, {} ms of lag", name, column.added_lag.count());
}

std::string cell_of(const Column& column, const TrialResults& results) {
    const double percent = 100 * results.catch_rate;
    if (column.style == Style::Passive)
        return fmt::format("{:.0f}, lost in {:.1f}", percent, results.median_fight.count());
    if (results.catch_rate == 0) return "0";
    return fmt::format("{:.1f} ({:.1f})", percent, results.median_catch.count());
}

std::string fight_table(const pb::Content& content, const std::string& tuning, std::size_t runs,
                        const RunJobs& run_jobs) {
    const std::vector<Column> columns =
        tuning == "classic"
            ? std::vector<Column>{{Style::Smart}, {Style::Hold}, {Style::Passive}}
            : std::vector<Column>{
                  {Style::Expert}, {Style::Expert, 250ms}, {Style::Smart}, {Style::Hold}, {Style::Passive}};
    std::string table =
        fmt::format("Tuning `{}`, {} fights a cell: catch %, with median seconds.\n\n| Scenario |", tuning, runs);
    for (const Column& column : columns) table += fmt::format(" {} |", heading_of(column));
    table += "\n|---|";
    for (std::size_t i = 0; i < columns.size(); ++i) table += "---|";
    for (const char* scenario : kScenarios) {
        table += fmt::format("\n| {} |", scenario);
        for (const Column& column : columns) {
            const Trial trial{scenario, tuning, column.style, column.added_lag, runs, kFirstSeed};
            table += fmt::format(" {} |", cell_of(column, run_trial(content, trial, run_jobs)));
        }
    }
    return table + '\n';
}

std::string pace_table(const pb::Content& content, std::size_t careers, const RunJobs& run_jobs) {
    std::string table = fmt::format("Pace, over {} careers.\n\n| Purchase | Median minutes |\n|---|---|\n", careers);
    for (const Milestone& milestone : play_careers(content, careers, kFirstSeed, run_jobs)) {
        table += fmt::format("| {} | {:.1f} |\n", milestone.name, milestone.median_time / 1min);
    }
    return table;
}

}  // namespace

std::string balance_tables(const pb::Content& content, const BalanceRequest& request, const RunJobs& run_jobs) {
    std::vector<std::string> names = request.tables;
    if (names.empty()) names.assign(kTables.begin(), kTables.end());
    for (const std::string& name : names) {
        if (std::ranges::count(kTables, name) > 0) continue;
        throw std::invalid_argument(
            fmt::format("unknown table \"{}\"; fishing's tables are {}", printable(name), fmt::join(kTables, ", ")));
    }
    const auto seeds_or = [&request](std::size_t usual) { return request.seeds > 0 ? request.seeds : usual; };
    std::vector<std::string> tables;
    tables.reserve(names.size());
    for (const std::string& name : names) {
        tables.push_back(name == "pace" ? pace_table(content, seeds_or(kCareers), run_jobs)
                                        : fight_table(content, name, seeds_or(kFightsPerCell), run_jobs));
    }
    return fmt::to_string(fmt::join(tables, "\n"));
}

}  // namespace leyline::fishing
