#include "shared/modes/fishing/model/struggle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/core/power.hpp"

namespace leyline::fishing {
namespace {

constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

double factor_at(const pb::Linear& line, double x) { return std::max(0.0, at(line, x)); }

double boss_factor(const Fight& fight, const FightTerms& terms, double factor) {
    return fight.fish.boss && terms.tuning.boss_risk() ? factor : 1;
}

// How many of its behaviours a boss has shown by this stage; 0 for a fish that keeps to one.
int behaviours_in_play(const Fight& fight, const FightTerms& terms) {
    if (!fight.fish.boss || fight.fish.behaviour != nullptr) return 0;
    const int all = terms.water.boss.behaviours_size();
    return fight.stage >= terms.water.boss_stages() ? all : std::min(all, fight.stage);
}

const pb::Behaviour* boss_behaviour(const FightTerms& terms, int place) {
    return find_id(terms.content.behaviours(), terms.water.boss.behaviours(place));
}

void draw_pattern(Fight& fight, const FightTerms& terms, Random& random) {
    Struggle& struggle = fight.struggle;
    if (const int count = behaviours_in_play(fight, terms); count > 1) {
        struggle.behaviour = boss_behaviour(terms, static_cast<int>(random.below(count)));
    }
    const auto& patterns = struggle.behaviour->patterns();
    const auto weight = [](const pb::Pattern& pattern) { return pattern.weight(); };
    struggle.pattern = static_cast<int>(draw_place(patterns, weight, random.unit()).value_or(0));
    struggle.next_step = 0;
}

void tell_move(Fight& fight, const FightTerms& terms, const std::string& id, bool hazard) {
    Struggle& struggle = fight.struggle;
    struggle.move = find_id(terms.content.moves(), id);
    struggle.telling = true;
    struggle.hazard = hazard;
    struggle.move_age = struggle.answered_for = {};
    struggle.move_length = nearest_ticks(terms.content.struggle().tell_seconds());
}

void put_off_hazard(Fight& fight, const FightTerms& terms, Random& random) {
    fight.struggle.next_hazard = fight.age + nearest_ticks(draw(terms.water.entry->hazard().every_seconds(), random));
}

void tell_next_move(Fight& fight, const FightTerms& terms, Random& random) {
    Struggle& struggle = fight.struggle;
    const std::string& hazard = terms.water.entry->hazard().move();
    const bool pattern_over = struggle.next_step >= struggle.behaviour->patterns(struggle.pattern).moves_size();
    if (is_tired(fight, terms.content)) {
        tell_move(fight, terms, terms.content.struggle().tired_move(), false);
    } else if (pattern_over && !hazard.empty() && !struggle.hazard && fight.age >= struggle.next_hazard) {
        tell_move(fight, terms, hazard, true);
        put_off_hazard(fight, terms, random);
    } else {
        if (pattern_over) draw_pattern(fight, terms, random);
        tell_move(fight, terms, struggle.behaviour->patterns(struggle.pattern).moves(struggle.next_step++), false);
    }
}

bool is_played_out(const Fight& fight, const FightTerms& terms) {
    return is_tired(fight, terms.content) && fight.struggle.move->id() == terms.content.struggle().tired_move();
}

void advance_move(Fight& fight, const FightTerms& terms, Random& random) {
    Struggle& struggle = fight.struggle;
    if (++struggle.move_age < struggle.move_length) return;
    if (std::exchange(struggle.telling, false)) {
        const double stretch = struggle.move->effort() ? boss_factor(fight, terms, terms.water.boss.run_factor()) : 1;
        constexpr double kLongestSeconds = 3600;
        struggle.move_age = {};
        struggle.move_length =
            nearest_ticks(std::min(kLongestSeconds, draw(struggle.move->seconds(), random) * stretch));
    } else if (!is_played_out(fight, terms)) {
        const double needed = terms.content.struggle().answered_share() * struggle.move_length.count();
        ++(struggle.answered_for.count() >= needed ? struggle.answered : struggle.fumbled);
        tell_next_move(fight, terms, random);
    }
}

// Only the lengths of presses and pauses count, which lag leaves as they are.
void read_grip(Struggle& struggle, const pb::Struggle& figures, bool down) {
    if (std::exchange(struggle.button_down, down) != down) {
        struggle.button_age_before = std::exchange(struggle.button_age, {});
    }
    ++struggle.button_age;
    const bool in_rhythm =
        std::max(struggle.button_age, struggle.button_age_before) < nearest_ticks(figures.beat_seconds());
    const pb::Grip kept = down ? pb::GRIP_HOLD : pb::GRIP_LET_GO;
    struggle.grip = in_rhythm ? pb::GRIP_PUMP : kept;
}

// That pumping has stopped shows only a beat later, which must not count against one who stopped within the tell.
void credit_early_stop(Struggle& struggle) {
    const pb::Grip kept = struggle.button_down ? pb::GRIP_HOLD : pb::GRIP_LET_GO;
    if (!struggle.telling && struggle.button_age > struggle.move_age && kept == struggle.move->answer())
        struggle.grip = kept;
}

const pb::Effect& present_effect(const Struggle& struggle, const pb::Struggle& figures) {
    if (struggle.telling) return struggle.grip == pb::GRIP_LET_GO ? figures.tell_released() : figures.tell_held();
    if (struggle.grip == pb::GRIP_PUMP) return struggle.move->pumped();
    return struggle.grip == pb::GRIP_HOLD ? struggle.move->held() : struggle.move->released();
}

void exert(Fight& fight, const FightTerms& terms) {
    const Struggle& struggle = fight.struggle;
    fight.pulling = struggle.move->effort() && !struggle.telling;
    fight.force = struggle.power * factor_at(terms.content.struggle().force_by_stamina(), fight.stamina) *
                  (struggle.telling ? 1 : struggle.move->force());
}

void load_line(Fight& fight, const FightTerms& terms, const pb::Effect& effect) {
    const pb::Struggle& figures = terms.content.struggle();
    const Gear& gear = terms.gear;
    const double load = fight.force * effect.load();
    const double absorbed = 1 - std::min(1.0, figures.load_past_drag() / gear.traits.smoothness);
    const double target = load - absorbed * std::max(0.0, load - gear.drag_share * gear.line);
    const double rate = target > fight.tension ? figures.tension_rise() / gear.traits.cushion : figures.tension_fall();
    fight.tension += (target - fight.tension) * std::min(1.0, rate * kTickSeconds);

    const double foreseen = fight.tension + (target - fight.tension) * std::min(1.0, rate * figures.warning_seconds());
    fight.struggle.warned = (target >= gear.line && foreseen >= gear.line) ||
                            (fight.struggle.warned && fight.tension > figures.warning_until() * gear.line);
}

void move_fish(Fight& fight, const FightTerms& terms, const pb::Effect& effect) {
    const pb::Struggle& figures = terms.content.struggle();
    const Gear& gear = terms.gear;
    double away = effect.run() * (fight.fish.boss ? terms.tuning.boss_free_run() : terms.tuning.free_run());
    if (is_over_drag(fight, terms)) {
        away += factor_at(figures.slip_by_excess(), fight.tension / gear.line - gear.drag_share);
    } else {
        away -= effect.reel() * at(terms.content.reeling().speed_by_reel(), gear.reel) * gear.traits.speed *
                factor_at(figures.speed_by_stamina(), fight.stamina);
    }
    fight.distance += Pixels{away * kTickSeconds};
}

void tire_fish(Fight& fight, const FightTerms& terms, const pb::Effect& effect) {
    const pb::Struggle& figures = terms.content.struggle();
    const double effort = effect.tire() * terms.gear.traits.lift *
                          factor_at(figures.tire_by_drag(), terms.gear.drag_share) *
                          boss_factor(fight, terms, terms.water.boss.drain_factor());
    const double endurance = at(figures.endurance_by_heft(), fight.struggle.heft);
    fight.stamina = std::max(0.0, fight.stamina - effort / endurance * kTickSeconds);
}

void work_hook(Fight& fight, const FightTerms& terms, const pb::Effect& effect) {
    Struggle& struggle = fight.struggle;
    const Traits& traits = terms.gear.traits;
    const bool answering = !struggle.telling && struggle.grip == struggle.move->answer();
    if (answering) ++struggle.answered_for;
    const double recovery = answering ? terms.content.struggle().recovery() : 0;
    const double loosening = effect.escape() *
                             factor_at(terms.content.reeling().escape_by_aggression(), fight.aggression) *
                             (1 + fight.looseness) / traits.hook_hold;
    fight.escape = std::max(0.0, fight.escape + (loosening - recovery) * kTickSeconds);
    struggle.snag = std::max(0.0, struggle.snag + (effect.snag() / traits.toughness - recovery) * kTickSeconds);
}

}  // namespace

void begin_struggle(Fight& fight, const FightTerms& terms, Random& random) {
    const pb::Struggle& figures = terms.content.struggle();
    const pb::Species& species = terms.content.species(fight.fish.species.value);
    Struggle& struggle = fight.struggle;
    struggle.behaviour = fight.fish.behaviour != nullptr ? fight.fish.behaviour : behaviour_of(terms.content, species);
    struggle.heft = std::sqrt(std::sqrt(fight.weight.value));
    const double overload = std::min(terms.content.force().greatest_overload(), fight.overload);
    const double own = figures.power() * power(fight.weight.value, figures.power_exponent()) *
                       factor_at(figures.power_by_strength(), species.strength()) *
                       factor_at(figures.power_by_overload(), overload) / terms.gear.traits.strength;
    struggle.power = std::max(own, figures.least_power() * terms.gear.line) *
                     boss_factor(fight, terms, terms.water.boss.force_factor());
    struggle.button_down = true;
    struggle.button_age = nearest_ticks(figures.beat_seconds());
    fight.distance = fight.first_distance = {at(figures.distance_by_heft(), struggle.heft)};
    begin_struggle_stage(fight, terms, random);
}

void begin_struggle_stage(Fight& fight, const FightTerms& terms, Random& random) {
    Struggle& struggle = fight.struggle;
    if (const int count = behaviours_in_play(fight, terms); count > 0) {
        struggle.behaviour = boss_behaviour(terms, std::min(count, fight.stage) - 1);
    }
    struggle.pattern = struggle.next_step = 0;
    struggle.snag = 0;
    struggle.warned = false;
    struggle.stage_began = fight.age;
    put_off_hazard(fight, terms, random);
    tell_next_move(fight, terms, random);
    exert(fight, terms);
}

void step_struggle(Fight& fight, const FightTerms& terms, bool holding, Random& random) {
    read_grip(fight.struggle, terms.content.struggle(), holding);
    advance_move(fight, terms, random);
    credit_early_stop(fight.struggle);
    exert(fight, terms);
    const pb::Effect& effect = present_effect(fight.struggle, terms.content.struggle());
    load_line(fight, terms, effect);
    move_fish(fight, terms, effect);
    tire_fish(fight, terms, effect);
    work_hook(fight, terms, effect);
}

double thief_progress(const Fight& fight, const FightTerms& terms) {
    const pb::Linear& patience = terms.water.entry->hazard().thief_by_heft();
    if (fight.struggle.behaviour == nullptr || patience.base() <= 0) return 0;
    return to_seconds(fight.age - fight.struggle.stage_began) / at(patience, fight.struggle.heft);
}

bool is_flawless(const Fight& fight) { return fight.struggle.answered > 0 && fight.struggle.fumbled == 0; }

pb::Prompt prompt_of(const Fight& fight, const FightTerms& terms) {
    const Struggle& struggle = fight.struggle;
    if (struggle.behaviour == nullptr) {
        constexpr double kNearSnap = 0.8;
        if (fight.tension >= kNearSnap * terms.gear.line) return pb::PROMPT_EASE_OFF;
        if (is_tired(fight, terms.content)) return pb::PROMPT_LAND;
        return fight.pulling ? pb::PROMPT_LET_GO : pb::PROMPT_REEL;
    }
    if (struggle.warned) return pb::PROMPT_EASE_OFF;
    if (struggle.move->unprompted()) return pb::PROMPT_WATCH;
    if (struggle.move->answer() == pb::GRIP_LET_GO) return pb::PROMPT_LET_GO;
    if (struggle.move->answer() == pb::GRIP_PUMP) return pb::PROMPT_PUMP;
    if (is_played_out(fight, terms)) return pb::PROMPT_LAND;
    return struggle.move->effort() ? pb::PROMPT_HOLD_FAST : pb::PROMPT_REEL;
}

pb::Grip right_grip(pb::Prompt prompt, const pb::Move* move) {
    if (move == nullptr) return pb::GRIP_UNSPECIFIED;
    return prompt == pb::PROMPT_EASE_OFF ? pb::GRIP_LET_GO : move->answer();
}

bool is_down_for(pb::Grip grip, Ticks fight_age) {
    constexpr Ticks kHalfBeat{9};
    return grip == pb::GRIP_PUMP ? fight_age / kHalfBeat % 2 == 0 : grip == pb::GRIP_HOLD;
}

}  // namespace leyline::fishing
