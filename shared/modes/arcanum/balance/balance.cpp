#include "shared/modes/arcanum/balance/balance.hpp"

#include <fmt/format.h>

#include <numeric>

#include "shared/match/bands.hpp"
#include "shared/modes/arcanum/balance/trial.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::array<std::string_view, 4> kTableNames{"wins", "parties", "variety", "pillars"};
constexpr std::size_t kWinRateSeeds = 200;
constexpr std::size_t kStrengthSeeds = 20;

// Strength is sought between these multipliers, halving the ratio between them this many times.
constexpr double kLeastStrength = 0.25;
constexpr double kGreatestStrength = 8;
constexpr int kBisections = 6;

// A58's win rates for the campaign's maps in their order: naive on the easiest difficulty, and competent on each.
constexpr std::array<std::array<Band, 4>, 4> kWinBands{{
    {{{30, 65}, {95, 100}, {80, 100}, {45, 80}}},
    {{{5, 35}, {90, 100}, {60, 90}, {25, 60}}},
    {{{0, 20}, {85, 100}, {45, 80}, {15, 45}}},
    {{{0, 5}, {70, 95}, {30, 65}, {5, 30}}},
}};

// From seed to seed: of a change in strength and of a share of the spending or the slots, in points, and of a wave.
constexpr double kStrengthSpread = 5;
constexpr double kShareSpread = 4;
constexpr double kWaveSpread = 4;

using Results = std::vector<TrialResult>;

struct Variant {
    std::string title;
    Habits habits;
    bool ley_bonuses = true;
};

Band win_band(std::size_t map, std::size_t column) {
    return map < kWinBands.size() && column < kWinBands[map].size() ? kWinBands.at(map).at(column) : Band{};
}

class Study {
public:
    Study(std::shared_ptr<const Catalog> catalog, const BalanceRequest& request, BalanceReport& report,
          const RunJobs& run_jobs)
        : catalog_(std::move(catalog)),
          maps_(campaign_maps(content())),
          run_jobs_(run_jobs),
          wins_(report, "A58", request, kWinRateSeeds),
          shares_(report, "A59", request, kWinRateSeeds),
          variety_(report, "A59", request, kStrengthSeeds),
          pillars_(report, "A60", request, kStrengthSeeds) {}

    std::string wins() {
        std::string table = "| Map | Naive, " + easiest().id() + " | Naive, " + hardest().id() + " |";
        for (const pb::Difficulty& difficulty : content().difficulties())
            table += " Competent, " + difficulty.id() + " |";
        table += "\n|---|---:|---:|" + repeated("---:|", content().difficulties_size()) + '\n';
        std::string lengths =
            "| Map | Idle's last wave, at most | Minutes to win: least, median, most | Median endless wave |\n"
            "|---|---:|---:|---:|\n";
        for (std::size_t row = 0; row < maps_.size(); ++row) {
            const pb::Map& map = *maps_[row];
            const auto naive = [&](const pb::Difficulty& difficulty, Band band) {
                return wins_in(play(trial(map, difficulty, "naive")), {map.id(), difficulty.id(), "naive"}, band);
            };
            table += fmt::format("| {} | {:.1f} |", map.id(), naive(easiest(), win_band(row, 0)));
            table += fmt::format(" {:.1f} |", naive(hardest(), {.most = 2}));
            for (std::size_t column = 1; const pb::Difficulty& difficulty : content().difficulties()) {
                table += fmt::format(" {:.1f} |",
                                     wins_in(competent(map, difficulty), {map.id(), difficulty.id(), "competent"},
                                             win_band(row, column++)));
            }
            table += '\n';
            lengths += length_row(map);
        }
        Trial newcomer = trial(*maps_.front(), easiest(), "competent");
        newcomer.setup.clear_host();
        return fmt::format(
            "Win rates in %, over {} seeds:\n\n{}\n{}\nWith only lent runes, competent wins {:.1f}% on {}.\n",
            wins_.seeds(), table, lengths, wins_in(play(newcomer), {"only lent runes"}, {85}), maps_.front()->id());
    }

    std::string parties() {
        std::string table =
            fmt::format("Competent parties on {}, win rates in %, over {} seeds:\n\n| Map | 1 | 2 | 3 | 4 |\n|---|{}\n",
                        easiest().id(), wins_.seeds(), repeated("---:|", kMostPlayers));
        for (const pb::Map* map : maps_) {
            const double alone = 100 * defence::win_rate(competent(*map, easiest()));
            table += fmt::format("| {} | {:.1f} |", map->id(), alone);
            Trial party = trial(*map, easiest(), "competent");
            for (int players = 2; players <= kMostPlayers; ++players) {
                party.setup.set_players(players);
                table += fmt::format(" {:.1f} |", wins_in(play(party), {map->id(), fmt::format("{} players", players)},
                                                          {alone - 15, alone + 15}));
            }
            table += '\n';
        }
        return table;
    }

    std::string variety() {
        const Shares shares = shares_in_wins();
        std::string towers = "| Tower | Banned | Forced | Alone | Share of spending |\n|---|---:|---:|---:|---:|\n";
        for (const pb::TowerKind& kind : content().towers()) {
            const std::string& id = kind.id();
            towers += fmt::format(
                "| {} | {} | {} | {} | {} |\n", id, change(variety_, {"no " + id, {.banned = id}}, {-20}),
                change(variety_, {"more " + id, {.forced = id}}, {-10}),
                change(variety_, {"only " + id, {.only_tower = id}}, {.most = -20}), share_of(shares.spending, id, 40));
        }
        std::string runes = "| Rune | Banned | Forced | Share of slots |\n|---|---:|---:|---:|\n";
        for (const pb::Rune& rune : content().runes()) {
            const std::string& id = rune.id();
            runes +=
                fmt::format("| {} | {} | {} | {} |\n", id, change(variety_, {"no " + id, {.banned = id}}, {-10}),
                            change(variety_, {"more " + id, {.forced = id}}, {-10}), share_of(shares.slots, id, 25));
        }
        return fmt::format("{}, and shares in competent's wins, in %:\n\n{}\n{}", strength_heading(), towers, runes);
    }

    std::string pillars() {
        std::string table = strength_heading() + ", in %:\n\n| Variant | Change |\n|---|---:|\n";
        const auto add_row = [&](const Variant& variant, Band band) {
            table += fmt::format("| {} | {} |\n", variant.title, change(pillars_, variant, band));
        };
        add_row({"Ley bonuses off", {}, false}, {-25, -10});
        add_row({"Ley ignored in placing", {.ignores_ley = true}}, {.most = -4});
        add_row({"Archmage unused", {.uses_archmage = false}}, {-30, -10});
        add_row({"No runes", {.uses_runes = false}}, {-40, -15});
        return table;
    }

private:
    using Tally = std::map<std::string, double>;
    struct Shares {
        Tally spending;
        Tally slots;
    };

    [[nodiscard]] const pb::Content& content() const { return catalog_->content(); }
    [[nodiscard]] const pb::Difficulty& easiest() const { return *content().difficulties().begin(); }
    [[nodiscard]] const pb::Difficulty& hardest() const { return *content().difficulties().rbegin(); }

    static std::string repeated(std::string_view text, int times) {
        return fmt::to_string(fmt::join(std::vector(times, text), ""));
    }

    [[nodiscard]] double wins_in(const Results& results, const std::vector<std::string>& which, Band band) const {
        return wins_.rate(fmt::format("the win rate ({})", fmt::join(which, ", ")), 100 * defence::win_rate(results),
                          band);
    }

    [[nodiscard]] std::string share_of(const Tally& tally, const std::string& id, double most) const {
        constexpr double kBoughtAtAll = 0.001;
        double total = 0;
        for (const auto& [name, amount] : tally) total += amount;
        const double share = tally.contains(id) ? 100 * tally.at(id) / total : 0;
        shares_.figure("the share of " + id, share, {kBoughtAtAll, most}, kShareSpread);
        return share > 0 ? fmt::format("{:.2f}", share) : "never";
    }

    [[nodiscard]] Trial trial(const pb::Map& map, const pb::Difficulty& difficulty, const std::string& bot) const {
        v1::MatchOptions options;
        options.set_map(map.id());
        options.set_difficulty(difficulty.id());
        return {catalog_, veteran_setup(content(), options, {}), bot};
    }

    [[nodiscard]] Results play(const Trial& pattern) const {
        const v1::MatchOptions& options = pattern.setup.options();
        Results results(wins_.seeds());
        run_jobs_(fmt::format("{}, {}, {}", options.map(), options.difficulty(), pattern.bot), results.size(),
                  [&](std::size_t run) {
                      Trial seeded = pattern;
                      seeded.setup.set_seed(run + 1);
                      results[run] = run_trial(seeded);
                  });
        return results;
    }

    const Results& competent(const pb::Map& map, const pb::Difficulty& difficulty) {
        Results& results = competent_[{map.id(), difficulty.id()}];
        if (results.empty()) results = play(trial(map, difficulty, "competent"));
        return results;
    }

    std::string length_row(const pb::Map& map) {
        Results won = competent(map, easiest());
        std::erase_if(won, [](const TrialResult& result) { return !result.won; });
        std::ranges::sort(won, {}, &TrialResult::length);
        const std::span<const TrialResult> wins{won};
        Trial endless = trial(map, easiest(), "competent");
        endless.habits.goes_endless = true;
        const int idle_wave = std::ranges::max(play(trial(map, easiest(), "idle")), {}, &TrialResult::wave).wave;
        const std::string minutes = won.empty() ? "no wins"
                                                : fmt::format("{:.1f}, {:.1f}, {:.1f}", median_minutes(wins.first(1)),
                                                              median_minutes(wins), median_minutes(wins.last(1)));
        if (!won.empty()) {
            wins_.figure("the minutes of the quickest win on " + map.id(), median_minutes(wins.first(1)), {8}, 0);
            wins_.figure("the minutes of the slowest win on " + map.id(), median_minutes(wins.last(1)), {.most = 25},
                         0);
        }
        wins_.figure("idle's last wave on " + map.id(), idle_wave, {.most = 7}, 0);
        return fmt::format("| {} | {} | {} | {} |\n", map.id(), idle_wave, minutes,
                           wins_.figure("the median endless wave on " + map.id(), defence::median_wave(play(endless)),
                                        {25, 40}, kWaveSpread));
    }

    static void count_towers(std::span<const Tower> towers, Shares& shares) {
        for (const Tower& tower : towers) {
            shares.spending[tower.kind->id()] += tower.invested;
            for (const pb::Rune* rune : tower.runes) {
                if (rune != nullptr) ++shares.slots[rune->id()];
            }
        }
    }

    Shares shares_in_wins() {
        Shares shares;
        for (const pb::Map* map : maps_) {
            for (const pb::Difficulty& difficulty : content().difficulties()) {
                for (const TrialResult& result : competent(*map, difficulty)) {
                    if (result.won) count_towers(result.towers, shares);
                }
            }
        }
        return shares;
    }

    [[nodiscard]] bool beats(Trial contest, const Variant& variant, double multiplier) const {
        pb::Content changed = content();
        for (pb::Map& map : *changed.mutable_maps()) map.set_health(map.health() * multiplier);
        if (!variant.ley_bonuses) {
            pb::FieldRules& field = *changed.mutable_field();
            field.set_line_power(0);
            field.set_well_power(0);
            field.set_ley_range(0);
            field.set_mana_per_attuned_tower(0);
            changed.mutable_archmage()->mutable_figures()->set_ley_mana_per_second(0);
            for (auto& skill : *changed.mutable_archmage()->mutable_skills()) skill.clear_ley_mana_per_second();
        }
        contest.catalog = std::make_shared<const Catalog>(std::move(changed));
        contest.habits = variant.habits;
        return run_trial(contest).won;
    }

    [[nodiscard]] double strength(const Variant& variant) const {
        std::vector<double> found(maps_.size() * variety_.seeds());
        run_jobs_(variant.title, found.size(), [&](std::size_t job) {
            Trial contest = trial(*maps_[job % maps_.size()], easiest(), "competent");
            contest.setup.set_seed(job / maps_.size() + 1);
            double beaten = kLeastStrength;
            double unbeaten = kGreatestStrength;
            for (int step = 0; step < kBisections; ++step) {
                const double middle = std::sqrt(beaten * unbeaten);
                (beats(contest, variant, middle) ? beaten : unbeaten) = middle;
            }
            found[job] = beaten;
        });
        return std::accumulate(found.begin(), found.end(), 0.0) / static_cast<double>(found.size());
    }

    double usual_strength() {
        if (!usual_strength_) usual_strength_ = strength({"strength"});
        return *usual_strength_;
    }

    std::string change(const BandCheck& rule, const Variant& variant, Band band) {
        const double points = 100 * (strength(variant) / usual_strength() - 1);
        return fmt::format("{:+.1f}", rule.figure(fmt::format("the change in strength ({})", variant.title), points,
                                                  band, kStrengthSpread));
    }

    std::string strength_heading() {
        return fmt::format("Changes from competent's strength of {:.2f} over {} seeds a map", usual_strength(),
                           variety_.seeds());
    }

    std::shared_ptr<const Catalog> catalog_;
    std::vector<const pb::Map*> maps_;
    const RunJobs& run_jobs_;
    BandCheck wins_;
    BandCheck shares_;
    BandCheck variety_;
    BandCheck pillars_;
    std::map<std::pair<std::string, std::string>, Results> competent_;
    std::optional<double> usual_strength_;
};

}  // namespace

BalanceReport balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                             const RunJobs& run_jobs) {
    BalanceReport report;
    Study study{catalog, request, report, run_jobs};
    for (const std::string_view table : tables_asked_for(request, kTableNames)) {
        if (!report.tables.empty()) report.tables += '\n';
        if (table == "wins") report.tables += study.wins();
        if (table == "parties") report.tables += study.parties();
        if (table == "variety") report.tables += study.variety();
        if (table == "pillars") report.tables += study.pillars();
    }
    return report;
}

}  // namespace leyline::arcanum
