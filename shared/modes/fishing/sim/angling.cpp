#include "shared/modes/fishing/model/cast.hpp"
#include "shared/modes/fishing/model/quests.hpp"
#include "shared/modes/fishing/model/struggle.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

void enter(World& world, pb::Activity activity) {
    world.state.activity = activity;
    world.state.since = world.state.tick;
    if (activity == pb::ACTIVITY_IDLE) world.state.wildlife.find_hooked = false;
    if (activity == pb::ACTIVITY_IDLE) deal_next_bite(world);
    world.status_changed = true;
}

bool has_lasted(const State& state, double seconds) { return state.tick - state.since >= nearest_ticks(seconds); }

void set_bite_timer(State& state, const pb::Range& seconds, double haste) {
    Random random = bite_random(state, "timer");
    constexpr double kLongestWait = 1e7;  // which still fits a count of ticks
    state.next_roll = state.tick + nearest_ticks(std::min(kLongestWait, draw(seconds, random) / haste));
}

bool has_shoal(const World& world) { return world.is_living() && world.content.shoal().count() > 0; }

double water_haste(const World& world) {
    const pb::Weather* weather = world.state.wildlife.weather;
    return (has_shoal(world) ? world.content.shoal().haste() : 1) *
           (weather != nullptr && weather->has_bite() ? weather->bite() : 1);
}

void turn_calendar(World& world) {
    State& state = world.state;
    state.day = floor<std::chrono::days>(world.now());
    state.weather = weather_on(world.water.lake, day_key(world.now()));
    renew_quests(world.content, state.progress, world.now());
    world.weather_changed = world.progress_changed = true;
}

void splash_down(World& world) {
    State& state = world.state;
    state.float_position = state.cast_distance;
    if (state.tournament) state.tournament->rolls = 0;
    set_bite_timer(state, world.content.biting().first_seconds(), state.gear.bite * water_haste(world));
    world.announce(pb::Event::KIND_SPLASHED);
    hook_gleam(world);
    enter(world, pb::ACTIVITY_WAIT);
}

std::optional<Fish> arranged_fish(const World& world) {
    const State& state = world.state;
    if (state.rig.boss()) return boss_fish(world.water);
    if (!state.rig.species().empty()) return Fish{{index_of(world.content.species(), state.rig.species())}};
    return state.scenario ? std::optional{state.scenario->fish} : std::nullopt;
}

void roll_for_bite(World& world) {
    State& state = world.state;
    const Spot spot{state.cast_distance, world.is_night()};
    if (state.tournament) ++state.tournament->rolls;
    const bool certain = state.scenario || state.rig.bite_now();
    const Swimmer* swimmer = !certain && has_shoal(world) ? roll_for_swimmer(world) : nullptr;
    const bool bites = has_shoal(world)
                           ? swimmer != nullptr
                           : bite_random(state, "roll").chance(bite_chance(world.content, spot, state.lantern));
    if (!certain && !bites) {
        set_bite_timer(state, world.content.biting().retry_seconds(), state.gear.bite * water_haste(world));
        return;
    }
    if (state.tournament) state.tournament->bitten = true;
    state.visit.swimmer = {};
    if (const std::optional<Fish> arranged = arranged_fish(world)) {
        state.visit.fish = *arranged;
    } else if (swimmer != nullptr) {
        state.visit.fish = swimmer->fish;
        state.visit.swimmer = swimmer->number;
    } else {
        state.visit.fish = pick_fish(world.content, world.water, state.gear, spot, state.random.species);
    }
    if (const auto* rigged = find_id(world.content.behaviours(), state.rig.behaviour()))
        state.visit.fish.behaviour = rigged;
    state.visit.from_boat_side = comes_from_boat_side(world.content, state.weather, state.random.species);
    state.visit.window = bite_window(world.content, world.water, state.gear, state.visit.fish, state.random.species);
    state.next_roll = state.tick + approach_length(world.content.timing(), bite_random(state, "approach"));
    enter(world, pb::ACTIVITY_APPROACH);
}

void lose_fish(World& world, pb::Event::Kind how) {
    State& state = world.state;
    if (how != pb::Event::KIND_MISSED) state.float_position = state.cast_distance;
    state.rig.Clear();
    state.no_recall_until = state.tick + nearest_ticks(world.content.timing().recall_guard_seconds());
    remove_visitor(world);
    deal_next_bite(world);
    set_bite_timer(state, world.content.biting().after_loss_seconds(), water_haste(world));
    world.announce(how);
    enter(world, pb::ACTIVITY_WAIT);
}

Ticks earliest_seen_tick(const World& world) {
    return world.state.tick - lag_allowance(world.content.timing(), world.state.round_trip);
}

void announce_move(World& world) {
    const pb::Move* move = world.state.fight.struggle.move;
    if (move != nullptr) world.announce(pb::Event::KIND_MOVE_TOLD, move->id());
}

void strike(World& world, Ticks seen_tick) {
    State& state = world.state;
    const Ticks elapsed = std::clamp(seen_tick, earliest_seen_tick(world), state.tick) - state.since;
    if (elapsed < Ticks{}) return;  // the player was still watching the approach
    if (!within_window(elapsed, state.visit.window)) {
        lose_fish(world, pb::Event::KIND_MISSED);
        return;
    }
    const Kilograms drawn = weight_for(world.terms(), state.visit.fish, state.random.fight.unit());
    const Kilograms weight = state.rig.grams() > 0 ? Kilograms{state.rig.grams() / kGramsPerKilogram} : drawn;
    state.fight = hook(world.terms(), state.visit.fish, weight, elapsed / state.visit.window, state.random.fight);
    remove_visitor(world);
    const bool weak = state.fight.looseness > world.content.hooking().weak_looseness();
    world.announce(weak ? pb::Event::KIND_HOOKED_WEAKLY : pb::Event::KIND_HOOKED);
    announce_move(world);
    enter(world, pb::ACTIVITY_REEL);
}

void announce_turns(World& world, const Fight& before) {
    const Struggle& then = before.struggle;
    const Struggle& now = world.state.fight.struggle;
    if (now.behaviour == nullptr) return;
    if (now.answered > then.answered) world.announce(pb::Event::KIND_MOVE_ANSWERED, then.move->id());
    if (now.fumbled > then.fumbled) world.announce(pb::Event::KIND_MOVE_FUMBLED, then.move->id());
    if (now.telling && !then.telling) announce_move(world);
    if (then.telling && !now.telling) world.announce(pb::Event::KIND_MOVE_BEGAN, now.move->id());
    if (is_tired(world.state.fight, world.content) && !is_tired(before, world.content))
        world.announce(pb::Event::KIND_TIRED);
}

void fight_on(World& world) {
    State& state = world.state;
    if (state.tick - state.button.heard_at > nearest_ticks(world.content.timing().silence_seconds())) {
        state.button.down = false;
    }
    // A press and its release may arrive together, and are still a beat of the rhythm.
    const bool tapped = std::exchange(state.button.tapped, false) && state.fight.struggle.behaviour != nullptr;
    const Fight before = state.fight;
    const FightOutcome outcome =
        step_fight(state.fight, world.terms(), state.button.down || tapped, state.random.fight);
    announce_turns(world, before);
    switch (outcome) {
        case FightOutcome::Undecided: break;
        case FightOutcome::RanOut: lose_fish(world, pb::Event::KIND_RAN_OUT); break;
        case FightOutcome::Escaped: lose_fish(world, pb::Event::KIND_ESCAPED); break;
        case FightOutcome::CutOff:
        case FightOutcome::Stolen:
            lose_fish(world, pb::Event::KIND_ESCAPED);
            world.announce(outcome == FightOutcome::CutOff ? pb::Event::KIND_CUT_OFF : pb::Event::KIND_STOLEN);
            break;
        case FightOutcome::StageWon:
            state.stage_won = true;
            world.announce(pb::Event::KIND_STAGE_WON);
            enter(world, pb::ACTIVITY_SNAP);
            break;
        case FightOutcome::Snapped:
            world.announce(pb::Event::KIND_SNAPPED);
            settle_snap(world);
            state.rig.Clear();
            enter(world, pb::ACTIVITY_SNAP);
            break;
        case FightOutcome::Landed:
            world.announce(pb::Event::KIND_LANDED);
            settle_catch(world);
            state.rig.Clear();
            enter(world, pb::ACTIVITY_CARD);
            break;
    }
}

void end_snap(World& world) {
    const bool fight_goes_on = std::exchange(world.state.stage_won, false);
    if (fight_goes_on) begin_next_stage(world.state.fight, world.terms(), world.state.random.fight);
    if (fight_goes_on) announce_move(world);
    enter(world, fight_goes_on ? pb::ACTIVITY_REEL : pb::ACTIVITY_IDLE);
}

// Returns whether the button was down before.
bool set_button(State& state, bool down) {
    return std::exchange(state.button, {down, state.tick, state.button.tapped}).down;
}

}  // namespace

void press(World& world, Ticks seen_tick) {
    State& state = world.state;
    if (set_button(state, true)) return;
    switch (state.activity) {
        case pb::ACTIVITY_IDLE: enter(world, pb::ACTIVITY_CHARGE); break;
        case pb::ACTIVITY_BITE: strike(world, seen_tick); break;
        case pb::ACTIVITY_REEL: state.button.tapped = true; break;
        case pb::ACTIVITY_WAIT:
            if (state.tick < state.no_recall_until) break;
            world.announce(pb::Event::KIND_RECALLED);
            enter(world, pb::ACTIVITY_IDLE);
            break;
        case pb::ACTIVITY_CARD:
            if (has_lasted(state, world.content.timing().card_seconds())) enter(world, pb::ACTIVITY_IDLE);
            break;
        default: break;
    }
}

void release(World& world, Ticks held) {
    State& state = world.state;
    set_button(state, false);
    if (state.activity != pb::ACTIVITY_CHARGE) return;
    const Ticks measured = state.tick - state.since;
    const Ticks slack = nearest_ticks(world.content.timing().greatest_lag_seconds());
    const double power = charge_power(world.content, std::clamp(held, measured - slack, measured + slack));
    state.cast_distance = cast_distance(world.content, state.gear, power, state.weather);
    enter(world, pb::ACTIVITY_CAST);
}

void keep_holding(World& world) { set_button(world.state, true); }

void tell_time(World& world, UnixTime now) {
    State& state = world.state;
    const bool first_time = state.progress.angler().day().empty();
    state.clock = {state.tick, now};
    world.weather_changed = true;
    if (first_time || floor<std::chrono::days>(now) != state.day) turn_calendar(world);
}

void travel(World& world, Water water) {
    world.water = std::move(water);
    world.state.weather = weather_on(world.water.lake, day_key(world.now()));
    world.state.visit = {};
    world.state.rig.Clear();
    reset_wildlife(world);
    world.status_changed = world.weather_changed = true;
}

void pack_up(World& world) {
    world.state.button = {};
    world.state.stage_won = false;
    enter(world, pb::ACTIVITY_IDLE);
}

void run_calendar(World& world) {
    if (floor<std::chrono::days>(world.now()) != world.state.day) turn_calendar(world);
}

void run_angling(World& world) {
    State& state = world.state;
    const pb::Timing& timing = world.content.timing();
    if (state.activity == pb::ACTIVITY_WAIT || state.activity == pb::ACTIVITY_REEL) {
        state.float_position = drift(world.water.lake, state.weather, state.float_position);
    }
    switch (state.activity) {
        case pb::ACTIVITY_CAST:
            if (has_lasted(state, timing.flight_seconds())) splash_down(world);
            break;
        case pb::ACTIVITY_WAIT:
            if (state.tick >= state.next_roll || state.rig.bite_now()) roll_for_bite(world);
            break;
        case pb::ACTIVITY_APPROACH:
            if (state.tick >= state.next_roll) enter(world, pb::ACTIVITY_BITE);
            break;
        case pb::ACTIVITY_BITE:
            // A strike that was in time may still be on its way.
            if (!within_window(earliest_seen_tick(world) - state.since, state.visit.window)) {
                lose_fish(world, pb::Event::KIND_MISSED);
            }
            break;
        case pb::ACTIVITY_REEL: fight_on(world); break;
        case pb::ACTIVITY_SNAP:
            if (has_lasted(state, timing.snap_seconds())) end_snap(world);
            break;
        default: break;
    }
}

}  // namespace leyline::fishing
