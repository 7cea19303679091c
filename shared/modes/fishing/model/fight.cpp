#include "shared/modes/fishing/model/fight.hpp"

#include <cmath>

#include "shared/core/power.hpp"
#include "shared/modes/fishing/model/struggle.hpp"

namespace leyline::fishing {
namespace {

constexpr Seconds kTick = Ticks{1};
constexpr double kDt = kTick.count();

bool is_risky_boss(const Fight& fight, const FightTerms& terms) { return fight.fish.boss && terms.tuning.boss_risk(); }

void begin_calm(Fight& fight, const FightTerms& terms, Random& random) {
    const pb::Phases& phases = terms.content.phases();
    fight.pulling = false;
    fight.phase_left = Seconds{std::max(
        phases.least_calm_seconds(), at(phases.calm_by_stamina(), fight.stamina) * draw(phases.calm_spread(), random))};
    if (std::exchange(fight.diving, false)) {
        fight.until_dive = Seconds{draw(terms.water.boss.dive_every_seconds(), random)};
    }
}

void begin_pull(Fight& fight, const FightTerms& terms, Random& random) {
    const pb::Phases& phases = terms.content.phases();
    fight.pulling = true;
    fight.phase_left =
        Seconds{at(phases.pull_by_stamina(), fight.stamina) * at(phases.pull_by_aggression(), fight.aggression) *
                draw(phases.pull_spread(), random) * (is_risky_boss(fight, terms) ? terms.water.boss.run_factor() : 1)};
}

void run_dive_timer(Fight& fight, const FightTerms& terms, Random& random) {
    if (!is_risky_boss(fight, terms) || fight.stage == 1 || fight.diving) return;
    fight.until_dive -= kTick;
    if (fight.until_dive > Seconds{}) return;
    fight.diving = fight.pulling = true;
    fight.phase_left = Seconds{draw(terms.water.boss.dive_seconds(), random)};
}

void advance_phase(Fight& fight, const FightTerms& terms, Random& random) {
    fight.phase_left -= kTick;
    run_dive_timer(fight, terms, random);
    if (fight.phase_left <= Seconds{}) (fight.pulling ? begin_calm : begin_pull)(fight, terms, random);
}

void drain_stamina(Fight& fight, const FightTerms& terms, bool holding) {
    const pb::Stamina& rates = terms.content.stamina();
    const double drain = (fight.pulling ? at(rates.pull_by_aggression(), fight.aggression) : rates.calm()) +
                         (holding ? rates.held() : rates.released()) +
                         (fight.pulling && !holding ? rates.free_run() : 0);
    const double factor = is_risky_boss(fight, terms) ? terms.water.boss.drain_factor() : 1;
    fight.stamina = std::max(0.0, fight.stamina - drain * factor * kDt);
}

double force_of(const Fight& fight, const FightTerms& terms) {
    const pb::Force& force = terms.content.force();
    const double effort =
        fight.pulling ? at(force.pull_by_stamina(), fight.stamina) * at(force.pull_by_aggression(), fight.aggression) *
                            at(force.pull_by_overload(), std::min(force.greatest_overload(), fight.overload))
                      : at(force.calm_by_aggression(), fight.aggression);
    return effort * (is_risky_boss(fight, terms) ? terms.water.boss.force_factor() : 1) *
           (is_tired(fight, terms.content) ? force.tired_factor() : 1) *
           (fight.diving ? terms.water.boss.dive_factor() : 1);
}

void hold_line(Fight& fight, const FightTerms& terms) {
    const pb::Reeling& reeling = terms.content.reeling();
    const double excess = std::max(0.0, fight.force - terms.gear.drag);
    const double load = fight.pulling ? terms.tuning.pull_load() : reeling.calm_load();
    fight.tension += (at(reeling.tension_by_excess(), excess) + load * fight.aggression) * kDt;
    if (excess > 0) {
        fight.distance += Pixels{reeling.slip_per_excess() * excess * kDt};
    } else {
        const double ease = 1 + reeling.speed_per_fatigue() * (1 - fight.stamina);
        fight.distance -= Pixels{at(reeling.speed_by_reel(), terms.gear.reel) * ease * kDt};
    }
    fight.escape = std::max(0.0, fight.escape - reeling.escape_recovery() * kDt);
}

void give_line(Fight& fight, const FightTerms& terms) {
    const pb::Reeling& reeling = terms.content.reeling();
    fight.tension = std::max(0.0, fight.tension - reeling.tension_relief() * kDt);
    if (fight.pulling) {
        const double freedom = fight.fish.boss ? terms.tuning.boss_free_run() : terms.tuning.free_run();
        fight.distance += Pixels{fight.force * freedom * kDt};
    } else {
        fight.escape += at(reeling.escape_by_aggression(), fight.aggression) * (1 + fight.looseness) * kDt;
    }
}

FightOutcome judge(const Fight& fight, const FightTerms& terms) {
    if (fight.tension >= terms.gear.line) return FightOutcome::Snapped;
    if (fight.distance <= Pixels{}) {
        const bool stages_left = fight.fish.boss && fight.stage < terms.water.boss_stages();
        return stages_left ? FightOutcome::StageWon : FightOutcome::Landed;
    }
    if (fight.distance >= fight.first_distance * distance_limit(terms)) return FightOutcome::RanOut;
    if (fight.struggle.snag >= 1) return FightOutcome::CutOff;
    if (thief_progress(fight, terms) >= 1) return FightOutcome::Stolen;
    return fight.escape >= 1 ? FightOutcome::Escaped : FightOutcome::Undecided;
}

}  // namespace

Kilograms weight_for(const FightTerms& terms, Fish fish, double roll) {
    const pb::Range& kg = terms.content.species(fish.species.value).kg();
    const double exponent = terms.content.hooking().weight_exponent() * (1 - terms.gear.size);
    return {kg.low() + (kg.high() - kg.low()) * power(roll, exponent)};
}

Fight hook(const FightTerms& terms, Fish fish, Kilograms weight, double lateness, Random& random) {
    const pb::Hooking& hooking = terms.content.hooking();
    const pb::Species& species = terms.content.species(fish.species.value);

    Fight fight{.fish = fish, .weight = weight, .overload = weight / terms.gear.max_weight};
    fight.aggression =
        std::min(1.0, hooking.aggression_per_strength() * species.strength() +
                          hooking.aggression_per_overload() * std::min(hooking.greatest_overload(), fight.overload));
    fight.looseness = terms.tuning.hook_quality() ? hooking.looseness_gain() * std::abs(lateness - 0.5) : 0;
    fight.distance = fight.first_distance = {at(hooking.distance_by_kg(), weight.value)};
    const double vigour = at(hooking.stamina_by_size(), weight.value / species.kg().high()) +
                          hooking.stamina_per_looseness() * fight.looseness;
    fight.stamina = fight.first_stamina = fish.boss ? 1 : std::min(1.0, vigour);
    if (has_behaviours(terms.content, terms.tuning)) {
        begin_struggle(fight, terms, random);
        return fight;
    }

    fight.pulling = terms.tuning.first_run();
    fight.phase_left = Seconds{fight.pulling ? draw(hooking.first_run_seconds(), random) *
                                                   at(hooking.first_run_by_aggression(), fight.aggression)
                                             : draw(hooking.calm_seconds(), random)};
    fight.force = force_of(fight, terms);
    return fight;
}

FightOutcome step_fight(Fight& fight, const FightTerms& terms, bool holding, Random& random) {
    ++fight.age;
    if (fight.struggle.behaviour != nullptr) {
        step_struggle(fight, terms, holding, random);
        return judge(fight, terms);
    }
    advance_phase(fight, terms, random);
    drain_stamina(fight, terms, holding);
    fight.force = force_of(fight, terms);
    (holding ? hold_line : give_line)(fight, terms);
    return judge(fight, terms);
}

void begin_next_stage(Fight& fight, const FightTerms& terms, Random& random) {
    const pb::Boss& boss = terms.water.boss;
    fight.distance = fight.first_distance * boss.later_stage_distances(fight.stage - 1);
    ++fight.stage;
    fight.tension = fight.escape = 0;
    fight.pulling = fight.diving = false;
    if (fight.struggle.behaviour != nullptr) {
        fight.stamina = std::min(1.0, boss.later_stage_distances(fight.stage - 2));
        begin_struggle_stage(fight, terms, random);
        return;
    }
    fight.phase_left = Seconds{draw(terms.content.hooking().calm_seconds(), random)};
    fight.until_dive = Seconds{draw(boss.dive_every_seconds(), random)};
    fight.force = force_of(fight, terms);
}

bool is_tired(const Fight& fight, const pb::Content& content) { return fight.stamina <= content.stamina().tired_at(); }

double distance_limit(const FightTerms& terms) {
    const double limit = terms.content.reeling().distance_limit();
    if (!has_behaviours(terms.content, terms.tuning)) return limit;
    return 1 + (limit - 1) * terms.gear.traits.capacity;
}

double drag_mark(const FightTerms& terms) {
    return has_behaviours(terms.content, terms.tuning) ? terms.gear.drag_share : terms.gear.drag / terms.gear.line;
}

bool is_over_drag(const Fight& fight, const FightTerms& terms) {
    if (fight.struggle.behaviour == nullptr) return fight.force > terms.gear.drag;
    return fight.tension > terms.gear.drag_share * terms.gear.line;
}

}  // namespace leyline::fishing
