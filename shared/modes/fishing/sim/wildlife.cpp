#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

bool is_busy_with_float(const World& world, const Swimmer& swimmer) {
    const State& state = world.state;
    switch (state.activity) {
        case pb::ACTIVITY_CAST: return notices(world.content, swimmer, state.cast_distance);
        case pb::ACTIVITY_WAIT: return !swimmer.fish.boss && notices(world.content, swimmer, state.float_position);
        case pb::ACTIVITY_APPROACH:
        case pb::ACTIVITY_BITE: return swimmer.number == state.visit.swimmer;
        default: return false;
    }
}

void set_gleam(World& world, bool gleaming) {
    Wildlife& wildlife = world.state.wildlife;
    Random random = bite_random(world.state, "gleam");
    wildlife.gleaming = gleaming;
    wildlife.gleam = {draw(world.content.shoal().places(), random)};
    wildlife.gleam_changes_at = world.state.tick + nearest_ticks(draw(world.content.shoal().find_seconds(), random));
    world.sightings_changed = true;
}

}  // namespace

void reset_wildlife(World& world) {
    Wildlife& wildlife = world.state.wildlife;
    wildlife = {.last_number = wildlife.last_number};
    set_gleam(world, false);
    run_weather(world);
}

void run_weather(World& world) {
    Wildlife& wildlife = world.state.wildlife;
    wildlife.spell = spell_at(world.content, world.now());
    const pb::Weather* weather = wildlife.rigged_weather;
    if (weather == nullptr) weather = weather_in(world.content, *world.water.entry, wildlife.spell);
    wildlife.weather = world.is_living() ? weather : nullptr;
    world.weather_changed = true;
}

void bring_swimmers(World& world) {
    State& state = world.state;
    Wildlife& wildlife = state.wildlife;
    const pb::Shoal& shoal = world.content.shoal();
    if (wildlife.swimmers.size() >= shoal.count() || state.tick < wildlife.next_arrival) return;
    wildlife.next_arrival = state.tick + std::chrono::seconds{1};
    const Conditions conditions{daylight_at(world.water.lake, world.now()).time_of_day,
                                state.lantern,
                                wildlife.weather,
                                state.loadout,
                                state.gear.rare,
                                wanted_species(world.content, state.progress, world.water)};
    Random random = bite_random(state, "shoal");
    while (wildlife.swimmers.size() < shoal.count()) {
        std::optional<Swimmer> swimmer = draw_swimmer(world.content, world.water, conditions, random);
        if (!swimmer) return;
        const auto is_boss = [](const Swimmer& other) { return other.fish.boss; };
        if (std::ranges::any_of(wildlife.swimmers, is_boss)) swimmer->fish.boss = false;
        if (swimmer->fish.boss) world.announce(pb::Event::KIND_BOSS_SIGHTED);
        swimmer->number = {++wildlife.last_number.value};
        swimmer->came_at = state.tick;
        swimmer->leaves_at = state.tick + nearest_ticks(draw(shoal.stay_seconds(), random));
        wildlife.swimmers.push_back(*swimmer);
        world.sightings_changed = true;
    }
}

void run_wildlife(World& world) {
    State& state = world.state;
    Wildlife& wildlife = state.wildlife;
    if (!world.is_living()) return;
    if (spell_at(world.content, world.now()) != wildlife.spell) {
        const pb::Weather* before = wildlife.weather;
        run_weather(world);
        if (wildlife.weather != before) world.announce(pb::Event::KIND_WEATHER_CHANGED, wildlife.weather->id());
    }
    const auto leaves = [&](const Swimmer& swimmer) {
        return state.tick >= swimmer.leaves_at && !is_busy_with_float(world, swimmer);
    };
    if (std::erase_if(wildlife.swimmers, leaves) > 0) world.sightings_changed = true;
    bring_swimmers(world);
    if (!world.content.finds().empty() && state.tick >= wildlife.gleam_changes_at) set_gleam(world, !wildlife.gleaming);
}

const Swimmer* roll_for_swimmer(World& world) {
    const State& state = world.state;
    const auto& swimmers = state.wildlife.swimmers;
    const auto in_reach = [&](const Swimmer& swimmer) { return notices(world.content, swimmer, state.float_position); };
    const double chance = bite_chance(world.content, {state.cast_distance, world.is_night()}, true) *
                          (std::ranges::any_of(swimmers, in_reach) ? 1 : world.content.shoal().far_factor());
    Random random = bite_random(state, "roll");
    if (!random.chance(chance)) return nullptr;
    Random choice = bite_random(state, "biter");
    return draw_biter(world.content, swimmers, state.loadout, state.float_position, choice);
}

void remove_visitor(World& world) {
    const auto came = [&world](const Swimmer& swimmer) { return swimmer.number == world.state.visit.swimmer; };
    if (std::erase_if(world.state.wildlife.swimmers, came) > 0) world.sightings_changed = true;
}

void hook_gleam(World& world) {
    State& state = world.state;
    Wildlife& wildlife = state.wildlife;
    const double gap = std::abs(wildlife.gleam.value - state.cast_distance.value);
    if (state.practice || !wildlife.gleaming || gap > world.content.shoal().find_reach()) return;
    wildlife.find_hooked = true;
    set_gleam(world, false);
    world.announce(pb::Event::KIND_FIND_HOOKED);
}

}  // namespace leyline::fishing
