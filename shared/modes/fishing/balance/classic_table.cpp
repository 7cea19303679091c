#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "shared/modes/fishing/balance/tables.hpp"
#include "shared/modes/fishing/balance/trial.hpp"
#include "shared/modes/fishing/model/scenario.hpp"

namespace leyline::fishing {

std::span<const EmbeddedFile> band_files();

namespace {

std::string classic_cell(const TableTerms& terms, const std::string& scenario, Style style, double original) {
    const Trial trial{scenario, "classic", {style}, terms.bands.seeds(), kFirstSeed};
    const TrialResults results = run_trial(terms.content, trial, terms.run_jobs);
    const std::string which = fmt::format("({}, {})", scenario, name_of(style));
    const Band band = style == Style::Passive ? Band{0, 0} : Band{original - 10, original + 10};
    const double percent = terms.bands.rate("the catch rate " + which, 100 * results.catch_rate, band);
    if (style == Style::Passive) {
        terms.bands.figure("the seconds of a fight " + which, results.median_fight.count(), {3, 11}, 2);
        return fmt::format("{:.0f}, lost in {:.1f}", percent, results.median_fight.count());
    }
    return results.catch_rate == 0 ? "0" : fmt::format("{:.1f} ({:.1f})", percent, results.median_catch.count());
}

}  // namespace

std::string classic_table(const TableTerms& terms) {
    std::string table = fmt::format(
        "Tuning `classic`, {} fights a cell: catch %, with median seconds.\n\n"
        "| Scenario | smart | hold | passive |\n|---|---|---|---|\n",
        terms.bands.seeds());
    const Water water = first_water(terms.content);
    for (const auto& row : nlohmann::json::parse(band_files().front().text, nullptr, true, true)) {
        const auto scenario = row.at("scenario").get<std::string>();
        if (!parse_scenario(terms.content, water, scenario)) continue;  // a pack has removed its fish or tackle
        table += "| " + scenario;
        table += " | " + classic_cell(terms, scenario, Style::Smart, row.at("original_smart").get<double>());
        table += " | " + classic_cell(terms, scenario, Style::Hold, row.at("original_hold").get<double>());
        table += " | " + classic_cell(terms, scenario, Style::Passive, 0) + " |\n";
    }
    return table;
}

}  // namespace leyline::fishing
