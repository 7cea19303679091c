#include "shared/modes/tanabata/balance/balance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/match/bands.hpp"
#include "shared/modes/tanabata/balance/loads.hpp"
#include "shared/modes/tanabata/balance/trial.hpp"
#include "shared/modes/tanabata/bots/maze.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/terms.hpp"

namespace leyline::tanabata {
namespace {

constexpr std::size_t kBookSeeds = 100;
constexpr std::size_t kSurveySeeds = 40;  // for the tables from kFirstSurvey on, which have many rows
constexpr std::size_t kFirstSurvey = 5;
constexpr std::size_t kSeedsPerLoadSeed = 4;  // a load takes several plays of each wave
constexpr std::size_t kRowsShown = 8;
constexpr int kFirstWaveThatMayEndRun = 10;
constexpr int kCasualLoadWaves = 25;
constexpr double kWavesOutOfStep = 2;
constexpr double kWavesBetweenBlueprints = 3;
constexpr std::array<std::string_view, 8> kTables{"wins",       "waves",  "towers",    "loads",
                                                  "strategies", "boards", "modifiers", "blueprints"};

// Competent's win rates, for the difficulties in their order.
constexpr std::array<Band, 3> kWinBands{{{70}, {20, 60}, {.most = 19.99}}};

// Standard deviations from seed to seed.
constexpr double kLastWaveSpread = 10;
constexpr double kDamageSpread = 20;     // of a tower's share, in points
constexpr double kWinGapSpread = 70;     // between two win rates, in points
constexpr double kLoadStepSpread = 1.2;  // of one wave's load over another's
constexpr double kNamedTowersSpread = 15;

using Trials = std::vector<TrialResult>;
using Shares = std::map<std::string, double>;

double win_percent(const Trials& trials) { return 100 * defence::win_rate(trials); }

// The greatest first.
std::vector<std::pair<std::string, double>> ranked(const Shares& shares) {
    std::vector<std::pair<std::string, double>> rows{shares.begin(), shares.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, double>::second);
    return rows;
}

// Percentages, by kind of tower. Each win weighs the same.
Shares damage_in_wins(const Trials& trials) {
    const auto wins = static_cast<double>(std::ranges::count_if(trials, &TrialResult::won));
    Shares shares;
    for (const TrialResult& trial : trials) {
        if (!trial.won) continue;
        double whole = 0;
        for (const auto& [kind, dealt] : trial.damage) whole += dealt;
        for (const auto& [kind, dealt] : trial.damage) {
            if (dealt > 0) shares[kind] += 100 * dealt / whole / wins;
        }
    }
    return shares;
}

double share_of(const Shares& shares, const std::string& name) { return shares.contains(name) ? shares.at(name) : 0; }

class Tables {
public:
    Tables(std::shared_ptr<const Catalog> catalog, const BandCheck& bands, const RunJobs& run_jobs)
        : catalog_(std::move(catalog)), bands_(bands), run_jobs_(run_jobs) {}

    [[nodiscard]] std::size_t seeds() const { return bands_.seeds(); }

    std::string wins() {
        std::string text =
            "| Bot | Difficulty | Wins | Median wave | Median route at the end |\n|---|---|---|---|---|\n";
        text += wins_row("naive", usual_, {}, {5, 11.5});
        const std::string& easiest = content().difficulties(0).id();
        if (easiest != usual_) text += wins_row("casual", easiest, {40}, {});
        text += wins_row("casual", usual_, {}, {15, 25});
        for (std::size_t row = 0; const pb::Difficulty& each : content().difficulties()) {
            const Band band = row < kWinBands.size() ? kWinBands.at(row++) : Band{};
            text += wins_row("competent", each.id(), band, each.id() == usual_ ? Band{28} : Band{});
        }
        return text;
    }

    std::string waves() {
        const Trials& trials = play("competent", usual_);
        Shares ended;
        for (const TrialResult& trial : trials) {
            if (!trial.won) ended[std::to_string(trial.wave)] += 100 / static_cast<double>(trials.size());
        }
        std::string text = "| Deadliest waves | Share of competent's runs ended |\n|---|---|\n";
        for (std::size_t row = 0; const auto& [wave, share] : ranked(ended)) {
            bands_.rate("the share of runs ended by wave " + wave, share, {.most = 25});
            if (row++ < kRowsShown) text += fmt::format("| {} | {:.0f}% |\n", wave, share);
        }
        return text;
    }

    std::string towers() {
        const Trials& trials = play("competent", usual_);
        const auto wins = static_cast<double>(std::ranges::count_if(trials, &TrialResult::won));
        std::string text =
            "| Tower | Share of the damage in competent's wins | Wins in which it fights |\n|---|---|---|\n";
        int named = 0;
        for (const auto& [kind, share] : ranked(damage_in_wins(trials))) {
            bands_.figure("the share of the damage dealt by " + kind, share, {.most = 20}, kDamageSpread);
            const bool is_named = catalog_->tower(kind)->named();
            named += static_cast<int>(is_named);
            if (!is_named && share < 2) continue;
            const auto fought = std::ranges::count_if(
                trials, [&kind](const TrialResult& trial) { return trial.won && share_of(trial.damage, kind) > 0; });
            text += fmt::format("| {} | {:.1f}% | {:.0f}% |\n", kind, share, 100 * static_cast<double>(fought) / wins);
        }
        bands_.figure("the number of named towers in wins", named, {20}, kNamedTowersSpread);
        return text + fmt::format("\n{} named towers fight in these wins.\n", named);
    }

    std::string loads() {
        const World start = seated_world(catalog_, {}, {1});
        const std::vector<double> competent = mean_loads("competent", last_wave(start));
        const std::vector<double> casual = mean_loads("casual", std::min(last_wave(start), kCasualLoadWaves));
        std::string text = "| Wave | Most health lost | Load on competent | Load on casual |\n|---|---|---|---|\n";
        for (int wave = 1; wave <= std::ssize(competent); ++wave) {
            const int damage = wave_damage(start, wave);
            if (wave < kFirstWaveThatMayEndRun) {
                bands_.figure(fmt::format("the damage of wave {}", wave), damage,
                              {.most = full_health(content(), start.setting) - 1.0}, 0);
            }
            text += fmt::format("| {} | {} | {:.1f}% | {} |\n", wave, damage, 100 * competent[wave - 1],
                                wave <= std::ssize(casual) ? fmt::format("{:.1f}%", 100 * casual[wave - 1]) : "");
        }
        return text + "\n" + load_steps("competent", competent) + load_steps("casual", casual);
    }

    std::string strategies() {
        const Trials& first = play("competent", usual_);
        const Shares first_damage = damage_in_wins(first);
        std::string text =
            "| Bot | Wins | Mean waves cleared | Median route | Damage in common with competent | Strongest towers |\n"
            "|---|---|---|---|---|---|\n";
        for (const std::string bot : {"competent", "gunner", "wasteful"}) {
            const Trials& trials = play(bot, usual_);
            double common = 0;
            std::vector<std::string> strongest;
            for (const auto& [kind, share] : ranked(damage_in_wins(trials))) {
                common += std::min(share, share_of(first_damage, kind));
                if (strongest.size() < 4) strongest.push_back(fmt::format("{} {:.0f}%", kind, share));
            }
            text += fmt::format("| {} | {:.0f}% | {:.1f} | {} | {:.0f}% | {} |\n", bot, win_percent(trials),
                                mean_waves_cleared(trials), median_of(trials, &TrialResult::route_steps), common,
                                fmt::join(strongest, ", "));
        }
        const auto lead_over = [&](const std::string& bot) {
            return win_percent(first) - win_percent(play(bot, usual_));
        };
        bands_.figure("competent's lead over gunner", lead_over("gunner"), {-15, 15}, kWinGapSpread);
        bands_.figure("competent's lead over wasteful", lead_over("wasteful"), {15}, kWinGapSpread);
        return text;
    }

    std::string boards() {
        std::string text =
            "| Board | Wins | Mean waves cleared | Median route | With another board's maze: wins | Waves | Route |\n"
            "|---|---|---|---|---|---|---|\n";
        for (const pb::Map* map : offered_maps(content())) {
            v1::MatchOptions options;
            options.set_map(map->id());
            const Trials own = map == &default_map(content()) ? play("competent", usual_) : play_style(options, {});
            bands_.rate("the win rate on " + map->id(), win_percent(own), {15, 70});
            text += fmt::format("| {} | {} |", map->id(), board_cells(own));
            if (std::vector<Hex> borrowed = best_foreign_blueprint(options, *map); !borrowed.empty()) {
                const Trials other = play_style(options, {.blueprint = std::move(borrowed)});
                bands_.figure("the lead of its own maze over another's on " + map->id(),
                              win_percent(own) - win_percent(other), {10}, kWinGapSpread);
                text += fmt::format(" {} |", board_cells(other));
            }
            text += "\n";
        }
        return text;
    }

    std::string modifiers() {
        const Trials& plain = play("competent", usual_);
        std::vector<Trials> runs;
        double all_lost = 0;
        double all_bonuses = 0;
        for (const pb::Modifier& modifier : content().modifiers()) {
            v1::MatchOptions options;
            options.add_modifiers(modifier.id());
            all_lost += mean_waves_cleared(plain) - mean_waves_cleared(runs.emplace_back(play_style(options, {})));
            all_bonuses += modifier.bonus_percent();
        }
        std::string text = fmt::format(
            "| Modifier | Bonus | Wins | Waves lost | In step with the bonus |\n|---|---|---|---|---|\n| none | | "
            "{:.0f}% | | |\n",
            win_percent(plain));
        for (std::size_t row = 0; const pb::Modifier& modifier : content().modifiers()) {
            const Trials& trials = runs[row++];
            const double due = all_lost * modifier.bonus_percent() / std::max(1.0, all_bonuses);
            const double lost = bands_.figure("the number of waves lost to " + modifier.id(),
                                              mean_waves_cleared(plain) - mean_waves_cleared(trials),
                                              {due - kWavesOutOfStep, due + kWavesOutOfStep}, kLastWaveSpread);
            text += fmt::format("| {} | {}% | {:.0f}% | {:.1f} | {:.1f} |\n", modifier.id(), modifier.bonus_percent(),
                                win_percent(trials), lost, due);
        }
        return text;
    }

    std::string blueprints() {
        std::string text =
            "| Board | Hexes in the blueprint | Wins | Mean waves cleared | Median route |\n|---|---|---|---|---|\n";
        for (const pb::Map* map : offered_maps(content())) {
            v1::MatchOptions options;
            options.set_map(map->id());
            std::vector<double> cleared;
            for (const std::vector<Hex>& blueprint : blueprints_of(*map)) {
                const Trials trials = play_style(options, {.blueprint = blueprint});
                cleared.push_back(mean_waves_cleared(trials));
                text += fmt::format("| {} | {} | {} |\n", map->id(), blueprint.size(), board_cells(trials));
            }
            if (cleared.size() < 2) continue;
            bands_.figure("the number of waves lost by the longest blueprint on " + map->id(),
                          cleared.front() - cleared.back(), {.most = kWavesBetweenBlueprints}, kLastWaveSpread);
        }
        return text;
    }

private:
    [[nodiscard]] const pb::Content& content() const { return catalog_->content(); }

    // On the default map. Several tables share these.
    const Trials& play(const std::string& bot, const std::string& difficulty) {
        Trials& trials = played_[{bot, difficulty}];
        PlayRequest request{.bot = bot, .runs = bands_.seeds(), .seed = {1}};
        request.options.set_difficulty(difficulty);
        if (trials.empty()) trials = run_trials(catalog_, request, run_jobs_);
        return trials;
    }

    [[nodiscard]] Trials play_style(const v1::MatchOptions& options, const Style& style) const {
        Trials trials(bands_.seeds());
        run_jobs_("Tanabata, " + options.ShortDebugString(), trials.size(), [&](std::size_t run) {
            trials[run] = run_trial(seated_world(catalog_, options, {run + 1}), *builder_strategy(style));
        });
        return trials;
    }

    std::string wins_row(const std::string& bot, const std::string& difficulty, Band wins, Band wave) {
        const Trials& trials = play(bot, difficulty);
        const std::string which = fmt::format("({}, {})", difficulty, bot);
        return fmt::format(
            "| {} | {} | {:.0f}% | {} | {} |\n", bot, difficulty,
            bands_.rate("the win rate " + which, win_percent(trials), wins),
            bands_.figure("the median wave " + which, defence::median_wave(trials), wave, kLastWaveSpread),
            median_of(trials, &TrialResult::route_steps));
    }

    // By wave: geometric means over the seeds, as shares of the board's strength.
    [[nodiscard]] std::vector<double> mean_loads(const std::string& bot, int waves) const {
        std::vector<std::vector<double>> runs((bands_.seeds() + kSeedsPerLoadSeed - 1) / kSeedsPerLoadSeed);
        run_jobs_("Tanabata, loads on " + bot, runs.size(), [&](std::size_t run) {
            runs[run] = measure_loads(seated_world(catalog_, {}, {run + 1}), *strategy_named(bot, {run + 1}), waves);
        });
        std::vector<double> means(std::ranges::min(runs, {}, [](const auto& run) { return run.size(); }).size());
        for (std::size_t wave = 0; wave < means.size(); ++wave) {
            for (const std::vector<double>& run : runs) means[wave] += run[wave];
            means[wave] = std::exp2(means[wave] / static_cast<double>(runs.size()));
        }
        return means;
    }

    // Holds each wave against the heaviest before it, so that the one after a light wave is no cliff.
    [[nodiscard]] std::string load_steps(const std::string& bot, std::span<const double> loads) const {
        std::vector<double> steps{1};
        for (std::size_t wave = 1; wave < loads.size(); ++wave) {
            steps.push_back(
                bands_.figure(fmt::format("wave {}'s load on {} over the heaviest before it", wave + 1, bot),
                              loads[wave] / std::ranges::max(loads.first(wave)), {0.25, 1.5}, kLoadStepSpread));
        }
        return fmt::format("On {}, a wave's load is {:.2f} to {:.2f} times the heaviest before it.\n", bot,
                           std::ranges::min(steps), std::ranges::max(steps));
    }

    // Of all that the other boards ship, the one that makes the longest route here. Empty if there is none.
    [[nodiscard]] std::vector<Hex> best_foreign_blueprint(const v1::MatchOptions& options, const pb::Map& map) const {
        const World start = seated_world(catalog_, options, {1});
        std::vector<Hex> best;
        int longest = 0;
        for (const pb::Map* other : offered_maps(content())) {
            for (std::vector<Hex>& blueprint : blueprints_of(*other)) {
                const int steps = other != &map ? fit_blueprint(start, blueprint).route.steps() : 0;
                if (steps <= longest) continue;
                best = std::move(blueprint);
                longest = steps;
            }
        }
        return best;
    }

    static std::string board_cells(const Trials& trials) {
        return fmt::format("{:.0f}% | {:.1f} | {}", win_percent(trials), mean_waves_cleared(trials),
                           median_of(trials, &TrialResult::route_steps));
    }

    std::shared_ptr<const Catalog> catalog_;
    const BandCheck& bands_;
    const RunJobs& run_jobs_;
    std::string usual_ = content().default_difficulty();
    std::map<std::pair<std::string, std::string>, Trials> played_;
};

constexpr std::array kTableWriters{&Tables::wins,       &Tables::waves,  &Tables::towers,    &Tables::loads,
                                   &Tables::strategies, &Tables::boards, &Tables::modifiers, &Tables::blueprints};

}  // namespace

BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                             const RunJobs& run_jobs) {
    const std::vector<std::string_view> asked = tables_asked_for(request, kTables);
    BalanceReport report;
    const BandCheck bands{report, "T76", request, kBookSeeds};
    const BandCheck survey_bands{report, "T76", request, kSurveySeeds};
    Tables tables{catalog, bands, run_jobs};
    Tables surveys{catalog, survey_bands, run_jobs};
    report.tables = fmt::format("On {}, unless a table says otherwise.\n\n", catalog->content().default_difficulty());
    for (std::size_t i = 0; i < kTables.size(); ++i) {
        if (std::ranges::count(asked, kTables.at(i)) == 0) continue;
        Tables& writer = i < kFirstSurvey ? tables : surveys;
        report.tables += fmt::format("### {}, over {} seeds\n\n{}\n", kTables.at(i), writer.seeds(),
                                     std::invoke(kTableWriters.at(i), writer));
    }
    return report;
}

}  // namespace leyline::tanabata
