#include "shared/modes/fishing/sim/angling.hpp"

#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/sim/profile.hpp"

namespace leyline::fishing {
namespace {

void enter(Outing& outing, pb::Activity activity) {
    outing.state.activity = activity;
    outing.state.since = outing.state.tick;
    outing.outbox.status_changed = true;
}

bool has_lasted(const State& state, double seconds) { return state.tick - state.since >= nearest_ticks(seconds); }

void set_bite_timer(State& state, const pb::Range& seconds, double haste) {
    Random random = bite_random(state, "timer");
    state.next_roll = state.tick + nearest_ticks(draw(seconds, random) / haste);
}

void turn_calendar(Outing& outing) {
    State& state = outing.state;
    state.day = floor<std::chrono::days>(outing.now());
    state.weather = weather_on(outing.content.lake(), day_key(outing.now()));
    renew_quests(outing.content, state.progress, outing.now());
    outing.outbox.world_changed = outing.outbox.progress_changed = true;
}

void splash_down(Outing& outing) {
    State& state = outing.state;
    state.float_position = state.cast_distance;
    set_bite_timer(state, outing.content.biting().first_seconds(), state.gear.bite);
    outing.announce(pb::Event::KIND_SPLASHED);
    enter(outing, pb::ACTIVITY_WAIT);
}

Fish choose_fish(Outing& outing, Spot spot) {
    State& state = outing.state;
    if (state.rig.boss()) return boss_fish(outing.content);
    if (!state.rig.species().empty()) return {{index_of(outing.content.species(), state.rig.species())}};
    if (state.scenario) return state.scenario->fish;
    return pick_fish(outing.content, state.gear, spot, state.random.species);
}

void roll_for_bite(Outing& outing) {
    State& state = outing.state;
    const Spot spot{state.cast_distance, outing.is_night()};
    const bool certain = state.scenario || state.rig.bite_now();
    if (!certain && !bite_random(state, "roll").chance(bite_chance(outing.content, spot, state.lantern))) {
        set_bite_timer(state, outing.content.biting().retry_seconds(), state.gear.bite);
        return;
    }
    state.visit.fish = choose_fish(outing, spot);
    state.visit.from_boat_side = comes_from_boat_side(outing.content, state.weather, state.random.species);
    state.visit.window = bite_window(outing.content, state.gear, state.visit.fish, state.random.species);
    state.next_roll = state.tick + approach_length(outing.content.timing(), bite_random(state, "approach"));
    enter(outing, pb::ACTIVITY_APPROACH);
}

void lose_fish(Outing& outing, pb::Event::Kind how) {
    State& state = outing.state;
    if (how != pb::Event::KIND_MISSED) state.float_position = state.cast_distance;
    state.rig.Clear();
    state.no_recall_until = state.tick + nearest_ticks(outing.content.timing().recall_guard_seconds());
    set_bite_timer(state, outing.content.biting().after_loss_seconds(), 1);
    outing.announce(how);
    enter(outing, pb::ACTIVITY_WAIT);
}

Ticks earliest_seen_tick(const Outing& outing) {
    return outing.state.tick - lag_allowance(outing.content.timing(), outing.state.round_trip);
}

void strike(Outing& outing, Ticks seen_tick) {
    State& state = outing.state;
    const Ticks elapsed = std::clamp(seen_tick, earliest_seen_tick(outing), state.tick) - state.since;
    if (elapsed < Ticks{}) return;  // the player was still watching the approach
    if (!within_window(elapsed, state.visit.window)) {
        lose_fish(outing, pb::Event::KIND_MISSED);
        return;
    }
    const Kilograms drawn = weight_for(outing.terms(), state.visit.fish, state.random.fight.unit());
    const Kilograms weight = state.rig.grams() > 0 ? Kilograms{state.rig.grams() / kGramsPerKilogram} : drawn;
    state.fight = hook(outing.terms(), state.visit.fish, weight, elapsed / state.visit.window, state.random.fight);
    const bool weak = state.fight.looseness > outing.content.hooking().weak_looseness();
    outing.announce(weak ? pb::Event::KIND_HOOKED_WEAKLY : pb::Event::KIND_HOOKED);
    enter(outing, pb::ACTIVITY_REEL);
}

void fight_on(Outing& outing) {
    State& state = outing.state;
    if (state.tick - state.button.heard_at > nearest_ticks(outing.content.timing().silence_seconds())) {
        state.button.down = false;
    }
    switch (step_fight(state.fight, outing.terms(), state.button.down, state.random.fight)) {
        case FightOutcome::Undecided: break;
        case FightOutcome::RanOut: lose_fish(outing, pb::Event::KIND_RAN_OUT); break;
        case FightOutcome::Escaped: lose_fish(outing, pb::Event::KIND_ESCAPED); break;
        case FightOutcome::StageWon:
            state.stage_won = true;
            outing.announce(pb::Event::KIND_STAGE_WON);
            enter(outing, pb::ACTIVITY_SNAP);
            break;
        case FightOutcome::Snapped:
            outing.announce(pb::Event::KIND_SNAPPED);
            settle_snap(outing);
            state.rig.Clear();
            enter(outing, pb::ACTIVITY_SNAP);
            break;
        case FightOutcome::Landed:
            outing.announce(pb::Event::KIND_LANDED);
            settle_catch(outing);
            state.rig.Clear();
            enter(outing, pb::ACTIVITY_CARD);
            break;
    }
}

void end_snap(Outing& outing) {
    const bool fight_goes_on = std::exchange(outing.state.stage_won, false);
    if (fight_goes_on) begin_next_stage(outing.state.fight, outing.terms(), outing.state.random.fight);
    enter(outing, fight_goes_on ? pb::ACTIVITY_REEL : pb::ACTIVITY_IDLE);
}

// Returns whether the button was down before.
bool set_button(State& state, bool down) { return std::exchange(state.button, {down, state.tick}).down; }

}  // namespace

void press(Outing& outing, Ticks seen_tick) {
    State& state = outing.state;
    if (set_button(state, true)) return;
    switch (state.activity) {
        case pb::ACTIVITY_IDLE: enter(outing, pb::ACTIVITY_CHARGE); break;
        case pb::ACTIVITY_BITE: strike(outing, seen_tick); break;
        case pb::ACTIVITY_WAIT:
            if (state.tick < state.no_recall_until) break;
            outing.announce(pb::Event::KIND_RECALLED);
            enter(outing, pb::ACTIVITY_IDLE);
            break;
        case pb::ACTIVITY_CARD:
            if (has_lasted(state, outing.content.timing().card_seconds())) enter(outing, pb::ACTIVITY_IDLE);
            break;
        default: break;
    }
}

void release(Outing& outing, Ticks held) {
    State& state = outing.state;
    set_button(state, false);
    if (state.activity != pb::ACTIVITY_CHARGE) return;
    const Ticks measured = state.tick - state.since;
    const Ticks slack = nearest_ticks(outing.content.timing().greatest_lag_seconds());
    const double power = charge_power(outing.content, std::clamp(held, measured - slack, measured + slack));
    state.cast_distance = cast_distance(outing.content, state.gear, power, state.weather);
    enter(outing, pb::ACTIVITY_CAST);
}

void keep_holding(Outing& outing) { set_button(outing.state, true); }

void tell_time(Outing& outing, UnixTime now) {
    State& state = outing.state;
    const bool first_time = state.progress.angler().day().empty();
    state.clock = {state.tick, now};
    outing.outbox.world_changed = true;
    if (first_time || floor<std::chrono::days>(now) != state.day) turn_calendar(outing);
}

void pack_up(Outing& outing) {
    outing.state.button = {};
    outing.state.stage_won = false;
    enter(outing, pb::ACTIVITY_IDLE);
}

void step(Outing& outing) {
    State& state = outing.state;
    const pb::Timing& timing = outing.content.timing();
    ++state.tick;
    if (floor<std::chrono::days>(outing.now()) != state.day) turn_calendar(outing);
    if (state.activity == pb::ACTIVITY_WAIT || state.activity == pb::ACTIVITY_REEL) {
        state.float_position = drift(outing.content.lake(), state.weather, state.float_position);
    }
    switch (state.activity) {
        case pb::ACTIVITY_CAST:
            if (has_lasted(state, timing.flight_seconds())) splash_down(outing);
            break;
        case pb::ACTIVITY_WAIT:
            if (state.tick >= state.next_roll || state.rig.bite_now()) roll_for_bite(outing);
            break;
        case pb::ACTIVITY_APPROACH:
            if (state.tick >= state.next_roll) enter(outing, pb::ACTIVITY_BITE);
            break;
        case pb::ACTIVITY_BITE:
            // A strike that was in time may still be on its way.
            if (!within_window(earliest_seen_tick(outing) - state.since, state.visit.window)) {
                lose_fish(outing, pb::Event::KIND_MISSED);
            }
            break;
        case pb::ACTIVITY_REEL: fight_on(outing); break;
        case pb::ACTIVITY_SNAP:
            if (has_lasted(state, timing.snap_seconds())) end_snap(outing);
            break;
        default: break;
    }
}

}  // namespace leyline::fishing
