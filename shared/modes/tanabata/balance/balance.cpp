#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kBookSeeds = 100;
constexpr std::size_t kRowsShown = 8;
constexpr std::array<std::string_view, 3> kTables{"wins", "waves", "towers"};

std::string shares_table(std::string_view heading, const std::map<std::string, double>& amounts, double whole) {
    std::vector<std::pair<std::string, double>> rows{amounts.begin(), amounts.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, double>::second);
    rows.resize(std::min(rows.size(), kRowsShown));
    std::string table = fmt::format("{}\n|---|---|\n", heading);
    for (const auto& [name, amount] : rows) table += fmt::format("| {} | {:.0f}% |\n", name, 100 * amount / whole);
    return table + "\n";
}

std::string deadliest_waves(std::span<const Trial> trials) {
    std::map<std::string, double> ended;
    for (const Trial& trial : trials) {
        if (!trial.won) ++ended[std::to_string(trial.wave)];
    }
    return shares_table("| Deadliest waves | Share of competent's runs ended |", ended,
                        static_cast<double>(trials.size()));
}

std::string strongest_towers(std::span<const Trial> trials) {
    std::map<std::string, double> damage;
    double whole = 0;
    for (const Trial& trial : trials) {
        if (!trial.won) continue;
        for (const auto& [kind, dealt] : trial.damage) {
            damage[kind] += dealt;
            whole += dealt;
        }
    }
    return shares_table("| Strongest towers | Share of the damage in competent's wins |", damage, whole);
}

std::string wins_row(std::string_view bot, std::string_view difficulty, std::span<const Trial> trials) {
    const Figures figures = report_on(trials).figures;
    return fmt::format("| {} | {} | {:.0f}% | {} | {} |\n", bot, difficulty, 100 * figures.at("win_rate"),
                       figures.at("median_wave"), figures.at("median_route"));
}

}  // namespace

std::string balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                           const RunJobs& run_jobs) {
    for (const std::string& table : request.tables) {
        if (std::ranges::count(kTables, table) > 0) continue;
        throw std::invalid_argument(
            fmt::format("unknown table \"{}\"; Tanabata has {}", printable(table, 40), fmt::join(kTables, ", ")));
    }
    const auto wanted = [&request](std::string_view table) {
        return request.tables.empty() || std::ranges::count(request.tables, table) > 0;
    };
    const std::size_t seeds = request.seeds > 0 ? request.seeds : kBookSeeds;
    const auto play = [&](const std::string& bot, const std::string& difficulty) {
        PlayRequest runs{.bot = bot, .runs = seeds, .seed = {1}};
        runs.options.set_difficulty(difficulty);
        return run_trials(catalog, runs, run_jobs);
    };

    const std::string& usual = catalog->content().default_difficulty();
    const std::vector<Trial> trials = play("competent", usual);
    std::string text = fmt::format("Seeds 1 to {}. Waves and towers are those of {}.\n\n", seeds, usual);
    if (wanted("wins")) {
        text += "| Bot | Difficulty | Wins | Median wave | Median route at the end |\n|---|---|---|---|---|\n";
        text += wins_row("naive", usual, play("naive", usual));
        for (const pb::Difficulty& each : catalog->content().difficulties()) {
            text += wins_row("competent", each.id(), each.id() == usual ? trials : play("competent", each.id()));
        }
        text += "\n";
    }
    if (wanted("waves")) text += deadliest_waves(trials);
    if (wanted("towers")) text += strongest_towers(trials);
    return text;
}

}  // namespace leyline::tanabata
