#include "shared/modes/tanabata/balance/balance.hpp"

#include <fmt/format.h>

#include "shared/match/bands.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kBookSeeds = 100;
constexpr std::size_t kRowsShown = 8;
constexpr std::array<std::string_view, 3> kTables{"wins", "waves", "towers"};

// Competent's win rates, for the difficulties in their order.
constexpr std::array<Band, 3> kWinBands{{{70}, {20, 60}, {.most = 19.99}}};

// From seed to seed: of the last wave, and of a tower's share of the damage in points.
constexpr double kLastWaveSpread = 10;
constexpr double kDamageSpread = 20;

std::string shares_table(std::string_view heading, const std::map<std::string, double>& amounts, double whole) {
    std::vector<std::pair<std::string, double>> rows{amounts.begin(), amounts.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, double>::second);
    rows.resize(std::min(rows.size(), kRowsShown));
    std::string table = fmt::format("{}\n|---|---|\n", heading);
    for (const auto& [name, amount] : rows) table += fmt::format("| {} | {:.0f}% |\n", name, 100 * amount / whole);
    return table + "\n";
}

std::string deadliest_waves(std::span<const TrialResult> trials, const BandCheck& bands) {
    std::map<std::string, double> ended;
    for (const TrialResult& trial : trials) {
        if (!trial.won) ++ended[std::to_string(trial.wave)];
    }
    for (const auto& [wave, runs] : ended) {
        bands.rate("the share of runs ended by wave " + wave, 100 * runs / static_cast<double>(trials.size()),
                   {.most = 25});
    }
    return shares_table("| Deadliest waves | Share of competent's runs ended |", ended,
                        static_cast<double>(trials.size()));
}

std::string strongest_towers(std::span<const TrialResult> trials, const BandCheck& bands) {
    std::map<std::string, double> damage;
    double whole = 0;
    for (const TrialResult& trial : trials) {
        if (!trial.won) continue;
        for (const auto& [kind, dealt] : trial.damage) {
            damage[kind] += dealt;
            whole += dealt;
        }
    }
    for (const auto& [kind, dealt] : damage) {
        bands.figure("the share of the damage dealt by " + kind, 100 * dealt / whole, {.most = 45}, kDamageSpread);
    }
    return shares_table("| Strongest towers | Share of the damage in competent's wins |", damage, whole);
}

std::string wins_row(const std::string& bot, const std::string& difficulty, std::span<const TrialResult> trials,
                     const BandCheck& bands, Band wins, Band wave) {
    const std::string which = fmt::format("({}, {})", difficulty, bot);
    return fmt::format("| {} | {} | {:.0f}% | {} | {} |\n", bot, difficulty,
                       bands.rate("the win rate " + which, 100 * defence::win_rate(trials), wins),
                       bands.figure("the median wave " + which, defence::median_wave(trials), wave, kLastWaveSpread),
                       median_of(trials, &TrialResult::route_steps));
}

}  // namespace

BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                             const RunJobs& run_jobs) {
    const std::vector<std::string_view> tables = tables_asked_for(request, kTables);
    BalanceReport report;
    const BandCheck bands{report, "T76", request, kBookSeeds};
    const auto play = [&](const std::string& bot, const std::string& difficulty) {
        PlayRequest runs{.bot = bot, .runs = bands.seeds(), .seed = {1}};
        runs.options.set_difficulty(difficulty);
        return run_trials(catalog, runs, run_jobs);
    };

    const std::string& usual = catalog->content().default_difficulty();
    const std::vector<TrialResult> trials = play("competent", usual);
    std::string& text = report.tables;
    text = fmt::format("Seeds 1 to {}. Waves and towers are those of {}.\n\n", bands.seeds(), usual);
    if (std::ranges::count(tables, "wins") > 0) {
        text += "| Bot | Difficulty | Wins | Median wave | Median route at the end |\n|---|---|---|---|---|\n";
        text += wins_row("naive", usual, play("naive", usual), bands, {}, {.most = 11.5});
        for (std::size_t row = 0; const pb::Difficulty& each : catalog->content().difficulties()) {
            const Band wins = row < kWinBands.size() ? kWinBands.at(row++) : Band{};
            text += each.id() == usual
                        ? wins_row("competent", usual, trials, bands, wins, {28})
                        : wins_row("competent", each.id(), play("competent", each.id()), bands, wins, {});
        }
        text += "\n";
    }
    if (std::ranges::count(tables, "waves") > 0) text += deadliest_waves(trials, bands);
    if (std::ranges::count(tables, "towers") > 0) text += strongest_towers(trials, bands);
    return report;
}

}  // namespace leyline::tanabata
