#include "shared/modes/fishing/balance/balance.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "shared/match/bands.hpp"
#include "shared/modes/fishing/balance/career.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/model/scenario.hpp"

namespace leyline::fishing {

std::span<const EmbeddedFile> band_files();

namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 3> kTables{"classic", "standard", "pace"};
constexpr std::size_t kFightsPerCell = 4000;
constexpr std::size_t kCareers = 30;
constexpr Seed kFirstSeed{1};

// An entry of bands.json.
struct Row {
    std::string scenario;
    double original_smart;
    double original_hold;
    Band expert;
    Band smart;
    Band hold;
    bool rewards_skill;
};

// Without those whose fish or tackle a pack has removed.
std::vector<Row> rows_for(const pb::Content& content) {
    const Water water = first_water(content);
    std::vector<Row> rows;
    for (const auto& entry : nlohmann::json::parse(band_files().front().text, nullptr, true, true)) {
        const auto band = [&entry](const char* key) {
            return Band{entry.at(key).at(0).get<double>(), entry.at(key).at(1).get<double>()};
        };
        const auto scenario = entry.at("scenario").get<std::string>();
        if (!parse_scenario(content, water, scenario)) continue;
        rows.push_back({scenario, entry.at("original_smart").get<double>(), entry.at("original_hold").get<double>(),
                        band("expert"), band("smart"), band("hold"), entry.at("rewards_skill").get<bool>()});
    }
    return rows;
}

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

// `earlier` holds the catch % of the row's columns before this one: under Standard, the expert's and then the smart
// one's.
Band band_of(const Row& row, bool classic, const Column& column, std::span<const double> earlier) {
    if (column.style == Style::Passive) return {0, 0};
    if (classic) {
        const double original = column.style == Style::Smart ? row.original_smart : row.original_hold;
        return {original - 10, original + 10};
    }
    if (column.style == Style::Expert) return column.added_lag == 0ms ? row.expert : Band{earlier.front() - 8};
    const bool smart = column.style == Style::Smart;
    Band band = smart ? row.smart : row.hold;
    if (row.rewards_skill)
        band.most = std::clamp(smart ? earlier.front() - 5 : earlier.back() + 1, band.least, band.most);
    return band;
}

std::string fight_table(const pb::Content& content, const std::string& tuning, const BandCheck& bands,
                        const RunJobs& run_jobs) {
    const std::size_t runs = bands.seeds();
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
    for (const Row& row : rows_for(content)) {
        table += fmt::format("\n| {} |", row.scenario);
        std::vector<double> caught;
        for (const Column& column : columns) {
            const Trial trial{row.scenario, tuning, column.style, column.added_lag, runs, kFirstSeed};
            const TrialResults results = run_trial(content, trial, run_jobs);
            const std::string which = fmt::format("({}, {})", row.scenario, heading_of(column));
            const Band band = band_of(row, tuning == "classic", column, caught);
            caught.push_back(bands.rate("the catch rate " + which, 100 * results.catch_rate, band));
            if (column.style == Style::Passive)
                bands.figure("the seconds of a fight " + which, results.median_fight.count(), {3, 11}, 2);
            table += fmt::format(" {} |", cell_of(column, results));
        }
    }
    return table + '\n';
}

std::string pace_table(const pb::Content& content, const BandCheck& bands, const RunJobs& run_jobs) {
    constexpr double kMinutesSpread = 10;
    std::string table =
        fmt::format("Pace, over {} careers.\n\n| Purchase | Median minutes |\n|---|---|\n", bands.seeds());
    const std::vector<Milestone> milestones = play_careers(content, bands.seeds(), kFirstSeed, run_jobs);
    for (const Milestone& milestone : milestones) {
        table += fmt::format("| {} | {:.1f} |\n", milestone.name, milestone.median_time / 1min);
    }
    if (!milestones.empty())
        bands.figure("the minutes to the last rod", milestones.back().median_time / 1min, {85, 120}, kMinutesSpread);
    return table;
}

}  // namespace

BalanceReport balance_tables(const pb::Content& content, const BalanceRequest& request, const RunJobs& run_jobs) {
    BalanceReport report;
    for (const std::string_view table : tables_asked_for(request, kTables)) {
        if (!report.tables.empty()) report.tables += '\n';
        if (table == "pace") {
            report.tables += pace_table(content, {report, "F35", request, kCareers}, run_jobs);
        } else {
            const BandCheck bands{report, table == "classic" ? "F49" : "F50", request, kFightsPerCell};
            report.tables += fight_table(content, std::string{table}, bands, run_jobs);
        }
    }
    return report;
}

}  // namespace leyline::fishing
