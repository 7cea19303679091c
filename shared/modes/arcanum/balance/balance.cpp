#include "shared/modes/arcanum/balance/balance.hpp"

#include <fmt/format.h>

#include <numeric>

#include "shared/core/text.hpp"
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

using Results = std::vector<TrialResult>;

struct Variant {
    std::string title;
    Habits habits;
    bool ley_bonuses = true;
};

std::string percent(double share) { return fmt::format("{:.1f}", share * 100); }

class Study {
public:
    Study(std::shared_ptr<const Catalog> catalog, std::size_t seeds, const RunJobs& run_jobs)
        : catalog_(std::move(catalog)), maps_(campaign_maps(content())), seeds_(seeds), run_jobs_(run_jobs) {}

    std::string wins() {
        std::string table = "| Map | Naive, " + easiest().id() + " | Naive, " + hardest().id() + " |";
        for (const pb::Difficulty& difficulty : content().difficulties())
            table += " Competent, " + difficulty.id() + " |";
        table += "\n|---|---:|---:|" + repeated("---:|", content().difficulties_size()) + '\n';
        std::string lengths =
            "| Map | Idle's last wave, at most | Minutes to win: least, median, most | Median endless wave |\n"
            "|---|---:|---:|---:|\n";
        for (const pb::Map* map : maps_) {
            table +=
                fmt::format("| {} | {} | {} |", map->id(), percent(win_rate(play(trial(*map, easiest(), "naive")))),
                            percent(win_rate(play(trial(*map, hardest(), "naive")))));
            for (const pb::Difficulty& difficulty : content().difficulties()) {
                table += fmt::format(" {} |", percent(win_rate(competent(*map, difficulty))));
            }
            table += '\n';
            lengths += length_row(*map);
        }
        Trial newcomer = trial(*maps_.front(), easiest(), "competent");
        newcomer.setup.clear_host();
        return fmt::format(
            "Win rates in %, over {} seeds:\n\n{}\n{}\nWith only lent runes, competent wins {}% on {}.\n",
            seeds(kWinRateSeeds), table, lengths, percent(win_rate(play(newcomer))), maps_.front()->id());
    }

    std::string parties() {
        std::string table =
            fmt::format("Competent parties on {}, win rates in %, over {} seeds:\n\n| Map | 1 | 2 | 3 | 4 |\n|---|{}\n",
                        easiest().id(), seeds(kWinRateSeeds), repeated("---:|", kMostPlayers));
        for (const pb::Map* map : maps_) {
            table += fmt::format("| {} | {} |", map->id(), percent(win_rate(competent(*map, easiest()))));
            Trial party = trial(*map, easiest(), "competent");
            for (int players = 2; players <= kMostPlayers; ++players) {
                party.setup.set_players(players);
                table += fmt::format(" {} |", percent(win_rate(play(party))));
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
            towers += fmt::format("| {} | {} | {} | {} | {} |\n", id, change({"no " + id, {.banned = id}}),
                                  change({"more " + id, {.forced = id}}), change({"only " + id, {.only_tower = id}}),
                                  share_of(shares.spending, id));
        }
        std::string runes = "| Rune | Banned | Forced | Share of slots |\n|---|---:|---:|---:|\n";
        for (const pb::Rune& rune : content().runes()) {
            const std::string& id = rune.id();
            runes += fmt::format("| {} | {} | {} | {} |\n", id, change({"no " + id, {.banned = id}}),
                                 change({"more " + id, {.forced = id}}), share_of(shares.slots, id));
        }
        return fmt::format("{}, and shares in competent's wins, in %:\n\n{}\n{}", strength_heading(), towers, runes);
    }

    std::string pillars() {
        std::string table = strength_heading() + ", in %:\n\n| Variant | Change |\n|---|---:|\n";
        for (const Variant& variant :
             {Variant{"Ley bonuses off", {}, false}, Variant{"Ley ignored in placing", {.ignores_ley = true}},
              Variant{"Archmage unused", {.uses_archmage = false}}, Variant{"No runes", {.uses_runes = false}}}) {
            table += fmt::format("| {} | {} |\n", variant.title, change(variant));
        }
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
    [[nodiscard]] std::size_t seeds(std::size_t usual) const { return seeds_ > 0 ? seeds_ : usual; }

    static std::string repeated(std::string_view text, int times) {
        return fmt::to_string(fmt::join(std::vector(times, text), ""));
    }

    static std::string share_of(const Tally& tally, const std::string& id) {
        double total = 0;
        for (const auto& [name, amount] : tally) total += amount;
        return tally.contains(id) ? fmt::format("{:.2f}", 100 * tally.at(id) / total) : "never";
    }

    [[nodiscard]] Trial trial(const pb::Map& map, const pb::Difficulty& difficulty, const std::string& bot) const {
        v1::MatchOptions options;
        options.set_map(map.id());
        options.set_difficulty(difficulty.id());
        return {catalog_, veteran_setup(content(), options, {}), bot};
    }

    [[nodiscard]] Results play(const Trial& pattern) const {
        const v1::MatchOptions& options = pattern.setup.options();
        Results results(seeds(kWinRateSeeds));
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
        return fmt::format("| {} | {} | {} | {} |\n", map.id(), idle_wave, minutes, median_wave(play(endless)));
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
        std::vector<double> found(maps_.size() * seeds(kStrengthSeeds));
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

    std::string change(const Variant& variant) {
        return fmt::format("{:+.1f}", 100 * (strength(variant) / usual_strength() - 1));
    }

    std::string strength_heading() {
        return fmt::format("Changes from competent's strength of {:.2f} over {} seeds a map", usual_strength(),
                           seeds(kStrengthSeeds));
    }

    std::shared_ptr<const Catalog> catalog_;
    std::vector<const pb::Map*> maps_;
    std::size_t seeds_;
    const RunJobs& run_jobs_;
    std::map<std::pair<std::string, std::string>, Results> competent_;
    std::optional<double> usual_strength_;
};

}  // namespace

std::string balance_tables(const std::shared_ptr<const Catalog>& catalog, const BalanceRequest& request,
                           const RunJobs& run_jobs) {
    for (const std::string& table : request.tables) {
        if (std::ranges::count(kTableNames, table) > 0) continue;
        throw std::invalid_argument(fmt::format("unknown table \"{}\"; Arcanum's tables are {}", printable(table, 40),
                                                fmt::join(kTableNames, ", ")));
    }
    const auto wanted = [&request](std::string_view table) {
        return request.tables.empty() || std::ranges::count(request.tables, table) > 0;
    };
    Study study{catalog, request.seeds, run_jobs};
    std::vector<std::string> tables;
    if (wanted("wins")) tables.push_back(study.wins());
    if (wanted("parties")) tables.push_back(study.parties());
    if (wanted("variety")) tables.push_back(study.variety());
    if (wanted("pillars")) tables.push_back(study.pillars());
    return fmt::to_string(fmt::join(tables, "\n"));
}

}  // namespace leyline::arcanum
