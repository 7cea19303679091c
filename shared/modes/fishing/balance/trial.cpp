#include "shared/modes/fishing/balance/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "shared/match/bands.hpp"
#include "shared/modes/fishing/model/world.hpp"
#include "shared/state/hash.hpp"

namespace leyline::fishing {
namespace {

// A mod can make a fight that nobody wins. It counts as lost.
constexpr Ticks kLongestFight = std::chrono::minutes{30};

struct FightResult {
    FightOutcome outcome = FightOutcome::Undecided;
    Ticks length{};
    bool tired = false;
    std::uint64_t hash = 0;
};

std::string usual_scenario(const pb::Content& content, const Water& water) {
    const Resident heaviest = std::ranges::max(water.residents, {}, [&](const Resident& resident) {
        return std::pair{resident.species != water.boss_species, content.species(resident.species.value).kg().high()};
    });
    const pb::Species& species = content.species(heaviest.species.value);
    const auto rod =
        std::min_element(content.rods().begin(), content.rods().end(), [&](const pb::Rod& one, const pb::Rod& other) {
            return std::abs(one.max_kg() - species.kg().high()) < std::abs(other.max_kg() - species.kg().high());
        });
    return species.id() + '/' + rod->id();
}

FightResult play_fight(const FightTerms& terms, Fish fish, const Skill& skill, Seed seed) {
    Random hand{seed, "angler"};
    Random random = streams_from(seed).fight;
    Reflex reflex{skill, hand};
    const Kilograms weight = weight_for(terms, fish, random.unit());
    Fight fight = hook(terms, fish, weight, hand.unit(), random);

    FightOutcome outcome = FightOutcome::Undecided;
    while (outcome == FightOutcome::Undecided && fight.age < kLongestFight) {
        outcome = step_fight(fight, terms, reflex.holds(visible_part(fight, terms)), random);
        if (outcome != FightOutcome::StageWon) continue;
        begin_next_stage(fight, terms, random);
        outcome = FightOutcome::Undecided;
    }
    return {outcome, fight.age, is_tired(fight, terms.content), state::hash_of(fight)};
}

TrialResults sum_up(const std::vector<FightResult>& fights) {
    TrialResults results;
    std::vector<Ticks> all;
    std::vector<Ticks> catches;
    std::size_t snaps = 0;
    double tired = 0;
    for (const FightResult& fight : fights) {
        all.push_back(fight.length);
        if (fight.outcome == FightOutcome::Landed) catches.push_back(fight.length);
        if (fight.outcome == FightOutcome::Landed && fight.tired) ++tired;
        if (fight.outcome == FightOutcome::Snapped) ++snaps;
        results.state_hash = splitmix64(results.state_hash ^ fight.hash);
        results.ticks += fight.length.count();
    }
    const auto share = [&](std::size_t count) {
        return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(1, fights.size()));
    };
    results.catch_rate = share(catches.size());
    results.snap_rate = share(snaps);
    results.lost_rate = share(fights.size() - catches.size() - snaps);
    results.tired_rate = catches.empty() ? 0 : tired / static_cast<double>(catches.size());
    results.median_catch = median_length(catches);
    results.median_fight = median_length(all);
    return results;
}

}  // namespace

TrialResults run_fights(const FightTerms& terms, std::span<const Fish> kinds, const Skill& skill, std::size_t runs,
                        Seed first_seed, const RunJobs& run_jobs) {
    std::vector<FightResult> fights(runs);
    const std::string title = fmt::format("{} {} {}", terms.tuning.id(),
                                          terms.content.species(kinds[0].species.value).id(), name_of(skill.style));
    run_jobs(title, runs, [&](std::size_t run) {
        fights[run] = play_fight(terms, kinds[run % kinds.size()], skill, Seed{first_seed.value + run});
    });
    return sum_up(fights);
}

TrialResults run_trial(const pb::Content& content, const Trial& trial, const RunJobs& run_jobs) {
    const std::optional<Water> water = find_water(content, trial.water);
    if (!water) throw std::invalid_argument(explain_bad_water(content, trial.water));
    const std::string asked = trial.scenario.empty() ? usual_scenario(content, *water) : trial.scenario;
    const std::optional<Scenario> scenario = parse_scenario(content, *water, asked);
    if (!scenario) throw std::invalid_argument(explain_bad_scenario(content, *water, asked));
    const std::optional<TuningIndex> tuning = find_tuning(content, trial.tuning);
    if (!tuning) throw std::invalid_argument(explain_bad_tuning(content, trial.tuning));

    const Gear gear = gear_of(content, scenario->loadout);
    const FightTerms terms{content, *water, content.tunings(tuning->value), gear};
    return run_fights(terms, {&scenario->fish, 1}, trial.skill, trial.runs, trial.seed, run_jobs);
}

PlayReport play_trials(const pb::Content& content, const PlayRequest& request, const RunJobs& run_jobs) {
    const v1::MatchOptions& options = request.options;
    if (!options.difficulty().empty()) {
        throw std::invalid_argument("fishing has no difficulties; choose a water, a scenario and a tuning");
    }
    const Trial trial{.scenario = options.scenario(),
                      .tuning = options.tuning(),
                      .skill = skill_named(content, request.bot),
                      .runs = request.runs,
                      .seed = request.seed,
                      .water = options.map()};
    const TrialResults results = run_trial(content, trial, run_jobs);
    return {{{"catch_rate", results.catch_rate},
             {"snap_rate", results.snap_rate},
             {"lost_rate", results.lost_rate},
             {"median_catch_seconds", results.median_catch.count()},
             {"median_fight_seconds", results.median_fight.count()}},
            results.state_hash,
            results.ticks};
}

FightSeen visible_part(const Fight& fight, const FightTerms& terms) {
    const Struggle& struggle = fight.struggle;
    return {fight.age,      fight.stage,
            fight.pulling,  fight.tension / terms.gear.line,
            struggle.move,  struggle.answered + struggle.fumbled,
            struggle.warned};
}

Seconds median_length(const std::vector<Ticks>& lengths) {
    return FractionalTicks{median_of(lengths, [](Ticks length) { return length.count(); })};
}

}  // namespace leyline::fishing
