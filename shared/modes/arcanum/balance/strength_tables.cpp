#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

#include "shared/match/bands.hpp"
#include "shared/modes/arcanum/balance/study.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

// Runs for one strength on one map. The usual strength, which all variants are held against, gets more.
constexpr std::size_t kStrengthSeeds = 12;
constexpr std::size_t kUsualRunsPerSeed = 4;
constexpr std::size_t kChoiceSeeds = 10;

// The first step from a strength that is known to be near, and from one that is known to be far above.
constexpr double kNearStep = 0.12;
constexpr double kFarStep = 0.4;

// A choice is the best on a map only if it is so much stronger than every other. A staged army's strength swings far
// more by chance than a whole run's.
constexpr double kClearLeadOfHero = 1.03;
constexpr double kClearLeadOfSpecialisation = 1.1;
constexpr int kLateWaves = 3;

// From seed to seed, in points: of a change in strength, and of a share of the spending or the slots.
constexpr double kStrengthSpread = 12;
constexpr double kShareSpread = 4;

struct Variant {
    std::string title;
    Habits habits;
    double step = kNearStep;
    std::uint32_t players = 1;
    bool ley_bonuses = true;
};

std::shared_ptr<const Catalog> without_ley(pb::Content content) {
    pb::FieldRules& field = *content.mutable_field();
    field.set_line_power(0);
    field.set_well_power(0);
    field.set_ley_range(0);
    field.set_mana_per_attuned_tower(0);
    content.mutable_archmage()->mutable_figures()->set_ley_mana_per_second(0);
    for (auto& skill : *content.mutable_archmage()->mutable_skills()) skill.clear_ley_mana_per_second();
    return std::make_shared<const Catalog>(std::move(content));
}

// Competent's usual play on the sample maps, against departures from it.
class Comparison {
public:
    Comparison(Study& study, std::string rule)
        : study_(study),
          rule_(study.check(std::move(rule), kStrengthSeeds)),
          usual_(study.usual_strengths(kUsualRunsPerSeed * rule_.seeds())) {}

    [[nodiscard]] const BandCheck& rule() const { return rule_; }

    [[nodiscard]] std::string heading() const {
        std::vector<std::string> each;
        for (const pb::Map* map : study_.sample_maps())
            each.push_back(fmt::format("{:.2f} on {}", usual_[each.size()], map->id()));
        return fmt::format("Changes in % from competent's strength ({}), over {} seeds a map", fmt::join(each, ", "),
                           rule_.seeds());
    }

    [[nodiscard]] std::string change(const Variant& variant, Band band) const {
        std::vector<Contest> contests;
        for (const pb::Map* map : study_.sample_maps()) {
            Trial trial = study_.trial(*map, study_.easiest(), "competent");
            trial.habits = variant.habits;
            trial.setup.set_players(variant.players);
            if (!variant.ley_bonuses) trial.catalog = without_ley(study_.content());
            contests.push_back({std::move(trial), {usual_[contests.size()], variant.step}});
        }
        const std::vector<double> found = study_.strengths(variant.title, contests, rule_.seeds());
        const double ratios =
            std::inner_product(found.begin(), found.end(), usual_.begin(), 0.0, std::plus{}, std::divides{});
        const double points = 100 * (ratios / static_cast<double>(found.size()) - 1);
        return fmt::format("{:+.0f}", rule_.figure(fmt::format("the change in strength ({})", variant.title), points,
                                                   band, kStrengthSpread));
    }

private:
    const Study& study_;
    BandCheck rule_;
    std::vector<double> usual_;
};

using Tally = std::map<std::string, double>;

struct Shares {
    Tally spending;
    Tally slots;

    void count(const TrialResult& result) {
        if (!result.won) return;
        for (const Tower& tower : result.towers) {
            spending[tower.kind->id()] += tower.invested;
            for (const pb::Rune* rune : tower.runes) {
                if (rune != nullptr) ++slots[rune->id()];
            }
        }
    }
};

std::string share_of(const BandCheck& rule, const Tally& tally, const std::string& id, double most) {
    constexpr double kBoughtAtAll = 0.001;
    double total = 0;
    for (const auto& [name, amount] : tally) total += amount;
    const double share = tally.contains(id) ? 100 * tally.at(id) / total : 0;
    rule.figure("the share of " + id, share, {kBoughtAtAll, most}, kShareSpread);
    return share > 0 ? fmt::format("{:.1f}", share) : "never";
}

// Choices that exclude each other, and the maps on which each is the best.
struct Rivals {
    std::vector<std::string> ids;
    double clear_lead = 1;
    std::vector<int> best_on = std::vector<int>(ids.size());

    // Takes one map's strengths, and returns them as text with the best in bold.
    std::vector<std::string> judge(std::span<const double> strengths) {
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const bool best =
                std::ranges::count_if(strengths, [&](double other) { return other * clear_lead > strengths[i]; }) == 1;
            best_on[i] += best ? 1 : 0;
            cells.push_back(fmt::format("{1}{0:.2f}{1}", strengths[i], best ? "**" : ""));
        }
        return cells;
    }

    void hold_to_bands(const BandCheck& rule, std::size_t maps) const {
        if (ids.size() < 2) return;
        const auto count = static_cast<double>(maps);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            rule.figure("the number of maps on which " + ids[i] + " is the best", best_on[i], {1, std::ceil(count / 2)},
                        count / 2);
        }
    }
};

std::vector<std::string> ids_of(const auto& entries) {
    std::vector<std::string> ids;
    ids.reserve(entries.size());
    for (const auto& entry : entries) ids.push_back(entry.id());
    return ids;
}

// A rough strength on each map, from which the choices' searches start alike.
std::vector<Contest> near_starts(const Study& study, std::vector<Contest> contests, std::size_t runs) {
    const std::vector<double> rough = study.strengths("strength", contests, runs);
    for (std::size_t i = 0; i < contests.size(); ++i) contests[i].guess = {rough[i], kNearStep};
    return contests;
}

}  // namespace

std::string parties_table(Study& study) {
    const Comparison comparison{study, "A58"};
    std::string table = comparison.heading() + ":\n\n" + table_head({"Players", "Change"});
    for (std::uint32_t players = 2; players <= kMostPlayers; ++players) {
        table += fmt::format(
            "| {} | {} |\n", players,
            comparison.change({.title = fmt::format("{} players", players), .players = players}, {-15, 15}));
    }
    return table;
}

std::string specialisations_table(Study& study) {
    const BandCheck rule = study.check("A58", kChoiceSeeds);
    std::vector<Rivals> towers;
    std::vector<std::string> columns{"Map"};
    for (const pb::TowerKind& kind : study.content().towers()) {
        if (kind.specialisations().empty()) continue;
        towers.push_back({ids_of(kind.specialisations()), kClearLeadOfSpecialisation});
        columns.push_back(fmt::to_string(fmt::join(towers.back().ids, " / ")));
    }
    if (towers.empty()) return "There are no specialisations.\n";

    std::vector<Contest> starts;
    for (const pb::Map* map : study.maps()) {
        Trial& trial = starts.emplace_back(Contest{study.trial(*map, study.easiest(), "competent")}).trial;
        const int first = std::max(1, waves_of(study.content(), *map).size() - kLateWaves + 1);
        trial.setup.mutable_options()->set_scenario(fmt::format("wave:{}", first));
    }
    std::string table = fmt::format(
        "Competent's strength in the last {} waves with a quarter of its gold in one specialisation, over {} "
        "seeds:\n\n{}",
        kLateWaves, rule.seeds(), table_head(columns));
    for (const Contest& start : near_starts(study, starts, rule.seeds())) {
        const std::string& map = start.trial.setup.options().map();
        table += "| " + map;
        for (Rivals& rivals : towers) {
            std::vector<Contest> contests(rivals.ids.size(), start);
            for (std::size_t i = 0; i < contests.size(); ++i) contests[i].trial.habits.forced = rivals.ids[i];
            table += fmt::format(" | {}", fmt::join(rivals.judge(study.strengths(map, contests, rule.seeds())), " / "));
        }
        table += " |\n";
    }
    table += "| Best on";
    for (const Rivals& rivals : towers) {
        rivals.hold_to_bands(rule, study.maps().size());
        table += fmt::format(" | {}", fmt::join(rivals.best_on, " / "));
    }
    return table + " |\n";
}

std::string heroes_table(Study& study) {
    const BandCheck rule = study.check("A58", kChoiceSeeds);
    Rivals heroes{ids_of(study.content().heroes()), kClearLeadOfHero};
    if (heroes.ids.empty()) return "There is no choice of heroes.\n";

    std::vector<std::string> columns{"Map"};
    columns.insert(columns.end(), heroes.ids.begin(), heroes.ids.end());
    std::vector<Contest> starts;
    for (const pb::Map* map : study.maps()) starts.push_back({study.trial(*map, study.easiest(), "competent")});
    std::string table =
        fmt::format("Competent's strength with each hero, over {} seeds:\n\n{}", rule.seeds(), table_head(columns));
    for (const Contest& start : near_starts(study, starts, (rule.seeds() + 1) / 2)) {
        const std::string& map = start.trial.setup.options().map();
        std::vector<Contest> contests(heroes.ids.size(), start);
        for (std::size_t i = 0; i < contests.size(); ++i)
            contests[i].trial.setup.mutable_options()->set_hero(heroes.ids[i]);
        table += fmt::format("| {} | {} |\n", map,
                             fmt::join(heroes.judge(study.strengths(map, contests, rule.seeds())), " | "));
    }
    heroes.hold_to_bands(rule, study.maps().size());
    return table + fmt::format("| Best on | {} |\n", fmt::join(heroes.best_on, " | "));
}

std::string variety_table(Study& study) {
    const Comparison comparison{study, "A59"};
    const BandCheck& rule = comparison.rule();
    Shares shares;
    for (const pb::Map* map : study.sample_maps()) {
        for (const TrialResult& result : study.play(study.trial(*map, study.easiest(), "competent"), rule.seeds()))
            shares.count(result);
    }
    std::string table = comparison.heading() + ", and shares in its wins:\n\n" +
                        table_head({"Tower", "Banned", "Forced", "Alone", "Share of spending"});
    for (const std::string& id : ids_of(study.content().towers())) {
        const std::array cells{comparison.change({"no " + id, {.banned = id}}, {-20}),
                               comparison.change({"more " + id, {.forced = id}}, {-10}),
                               comparison.change({"only " + id, {.only_tower = id}, kFarStep}, {.most = -20}),
                               share_of(rule, shares.spending, id, 40)};
        table += fmt::format("| {} | {} |\n", id, fmt::join(cells, " | "));
    }
    table += '\n' + table_head({"Rune", "Banned", "Forced", "Share of slots"});
    for (const std::string& id : ids_of(study.content().runes())) {
        const std::array cells{comparison.change({"no " + id, {.banned = id}}, {-10}),
                               comparison.change({"more " + id, {.forced = id}}, {-10}),
                               share_of(rule, shares.slots, id, 25)};
        table += fmt::format("| {} | {} |\n", id, fmt::join(cells, " | "));
    }
    return table;
}

std::string pillars_table(Study& study) {
    constexpr double kStep = 2 * kNearStep;
    const Comparison comparison{study, "A60"};
    std::string table = comparison.heading() + ":\n\n" + table_head({"Variant", "Change"});
    const auto add_row = [&](const Variant& variant, Band band) {
        table += fmt::format("| {} | {} |\n", variant.title, comparison.change(variant, band));
    };
    add_row({.title = "Ley bonuses off", .step = kStep, .ley_bonuses = false}, {-25, -10});
    add_row({"Ley ignored in placing", {.ignores_ley = true}}, {.most = -4});
    add_row({"Archmage unused", {.uses_hero = false}, kStep}, {-30, -10});
    add_row({"No runes", {.uses_runes = false}, kStep}, {-40, -15});
    return table;
}

}  // namespace leyline::arcanum
