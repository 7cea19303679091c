#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/match/bands.hpp"
#include "shared/modes/arcanum/balance/study.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum {
namespace {

constexpr std::size_t kWinSeeds = 100;
constexpr std::size_t kHarderSeeds = 10;
constexpr std::size_t kEndlessSeeds = 3;
constexpr std::size_t kChallengeSeeds = 10;

// From this map on, counted from 0.
constexpr std::size_t kFirstMapThatNeedsEverything = 2;
constexpr std::size_t kFirstMapThatStopsNaive = 3;

// From seed to seed, in points and in waves.
constexpr double kFallSpread = 60;
constexpr double kWaveSpread = 3;

double percent_won(const Results& results) { return 100 * defence::win_rate(results); }

double wins_within(const BandCheck& rule, const Study& study, const Trial& trial, Band band) {
    const v1::MatchOptions& options = trial.setup.options();
    return rule.rate(fmt::format("the win rate ({}, {}, {})", options.map(), options.difficulty(), trial.bot),
                     percent_won(study.play(trial, rule.seeds())), band);
}

}  // namespace

std::string wins_table(Study& study) {
    const BandCheck rule = study.check("A58", kWinSeeds);
    const pb::Difficulty& easiest = study.easiest();
    std::string table = fmt::format("Win rates on {} in %, over {} seeds:\n\n{}", easiest.id(), rule.seeds(),
                                    table_head({"Map", "Naive", "Casual", "Competent"}));
    double before = 0;
    for (std::size_t row = 0; row < study.maps().size(); ++row) {
        const pb::Map& map = *study.maps()[row];
        const Band casual_band = row == 0 ? Band{90} : &map == study.maps().back() ? Band{30, 70} : Band{};
        const double casual = rule.rate(fmt::format("the win rate ({}, {}, casual)", map.id(), easiest.id()),
                                        percent_won(study.casual(map, rule.seeds())), casual_band);
        rule.figure("the fall in casual's win rate at " + map.id(), std::exchange(before, casual) - casual,
                    {.most = 25}, kFallSpread);
        const double naive = wins_within(rule, study, study.trial(map, easiest, "naive"),
                                         row >= kFirstMapThatStopsNaive ? Band{.most = 9} : Band{});
        const double competent = wins_within(rule, study, study.trial(map, easiest, "competent"), {85});
        table += fmt::format("| {} | {:.0f} | {:.0f} | {:.0f} |\n", map.id(), naive, casual, competent);
    }
    const pb::Map& first = *study.maps().front();
    const pb::Map& last = *study.maps().back();
    const pb::Difficulty& hardest = *study.content().difficulties().rbegin();
    Trial newcomer = study.trial(first, easiest, "competent");
    newcomer.setup.clear_host();
    const double as_newcomer =
        rule.rate("the win rate of competent on a new profile", percent_won(study.play(newcomer, rule.seeds())), {100});
    return table + fmt::format("\nCompetent wins {:.0f}% on {} with a new profile, and {:.0f}% on {} on {}.\n",
                               as_newcomer, first.id(),
                               wins_within(rule, study, study.trial(last, hardest, "competent"), {5, 50}), last.id(),
                               hardest.id());
}

std::string pace_table(Study& study) {
    const BandCheck rule = study.check("A58", kWinSeeds);
    std::string table = fmt::format(
        "Casual's wins on {}, of {} seeds:\n\n{}", study.easiest().id(), rule.seeds(),
        table_head({"Map", "Minutes: least, median, most", "Field empty, %", "Longest lull, s", "Idle's last wave"}));
    for (const pb::Map* map : study.maps()) {
        const int idle_wave = study.play(study.trial(*map, study.easiest(), "idle"), 1).front().wave;
        rule.figure("idle's last wave on " + map->id(), idle_wave, {.most = 7}, 0);
        Results won = study.casual(*map, rule.seeds());
        std::erase_if(won, [](const TrialResult& result) { return !result.won; });
        if (won.empty()) {
            table += fmt::format("| {} | no wins | | | {} |\n", map->id(), idle_wave);
            continue;
        }
        std::ranges::sort(won, {}, &TrialResult::length);
        const std::span<const TrialResult> wins{won};
        const double least =
            rule.figure("the minutes of the quickest win on " + map->id(), median_minutes(wins.first(1)), {8}, 0);
        const double most = rule.figure("the minutes of the slowest win on " + map->id(), median_minutes(wins.last(1)),
                                        {.most = 20}, 0);
        const double empty = median_of(
            wins, [](const TrialResult& each) { return 100 * to_seconds(each.lulls) / to_seconds(each.length); });
        const double lull = to_seconds(std::ranges::max_element(wins, {}, &TrialResult::longest_lull)->longest_lull);
        rule.figure("the share of time with no enemy on " + map->id(), empty, {.most = 25}, 3);
        rule.figure("the longest lull on " + map->id(), lull, {.most = 30}, 0);
        table += fmt::format("| {} | {:.1f}, {:.1f}, {:.1f} | {:.0f} | {:.0f} | {} |\n", map->id(), least,
                             median_minutes(wins), most, empty, lull, idle_wave);
    }
    const std::size_t seeds = std::min(rule.seeds(), kEndlessSeeds);
    std::vector<std::string> ends;
    for (const pb::Map* map : study.sample_maps()) {
        Trial endless = study.trial(*map, study.easiest(), "competent");
        endless.habits.goes_endless = true;
        const double past = defence::median_wave(study.play(endless, seeds)) - waves_of(study.content(), *map).size();
        rule.figure("the median of endless waves on " + map->id(), past, {5, 20}, kWaveSpread);
        ends.push_back(fmt::format("{:g} on {}", past, map->id()));
    }
    return table + fmt::format("\nEndless waves that competent reaches, the median of {} seeds: {}.\n", seeds,
                               fmt::join(ends, ", "));
}

std::string harder_table(Study& study) {
    const auto& difficulties = study.content().difficulties();
    const pb::Difficulty& second = difficulties[std::min(1, difficulties.size() - 1)];
    const BandCheck rule = study.check("A58", kHarderSeeds);
    std::vector<std::string> columns{"Map"};
    for (int i = 1; i < difficulties.size(); ++i) columns.push_back("Wins, " + difficulties[i].id());
    columns.insert(columns.end(), {"Bare wins, " + second.id(), "Bare three stars, " + second.id()});
    std::string table = fmt::format("Competent in %, over {} seeds. Bare is without runes, walls and hero:\n\n{}",
                                    rule.seeds(), table_head(columns));
    for (std::size_t row = 0; row < study.maps().size(); ++row) {
        const pb::Map& map = *study.maps()[row];
        table += "| " + map.id();
        for (int i = 1; i < difficulties.size(); ++i)
            table += fmt::format(" | {:.0f}",
                                 percent_won(study.play(study.trial(map, difficulties[i], "competent"), rule.seeds())));
        Trial bare = study.trial(map, second, "competent");
        bare.habits = {.uses_hero = false, .uses_runes = false, .uses_walls = false};
        const Results results = study.play(bare, rule.seeds());
        const double flawless = 100 * static_cast<double>(std::ranges::count(results, 3, &TrialResult::stars)) /
                                static_cast<double>(results.size());
        rule.rate("the share of three stars without runes, walls and hero on " + map.id(), flawless,
                  row >= kFirstMapThatNeedsEverything ? Band{.most = 49} : Band{});
        table += fmt::format(" | {:.0f} | {:.0f} |\n", percent_won(results), flawless);
    }
    return table;
}

std::string challenges_table(Study& study) {
    const BandCheck rule = study.check("A58", kChallengeSeeds);
    std::string table = fmt::format("Win rates in %, over {} seeds:\n\n{}", rule.seeds(),
                                    table_head({"Challenge", "Casual", "Competent"}));
    for (const pb::Map* map : study.maps()) {
        for (const pb::Challenge& challenge : map->challenges()) {
            const auto wins_of = [&](const std::string& bot) {
                Trial trial = study.trial(*map, study.easiest(), "competent");
                trial.bot = bot;
                trial.setup.mutable_options()->set_challenge(challenge.id());
                return percent_won(study.play(trial, rule.seeds()));
            };
            const double casual = wins_of("casual");
            const double competent = wins_of("competent");
            const std::string name = map->id() + ": " + challenge.id();
            const double once = 100.0 / static_cast<double>(std::max(kChallengeSeeds, rule.seeds()));
            rule.rate("the best win rate (" + name + ")", std::max(casual, competent), {once});
            table += fmt::format("| {} | {:.0f} | {:.0f} |\n", name, casual, competent);
        }
    }
    return table;
}

}  // namespace leyline::arcanum
