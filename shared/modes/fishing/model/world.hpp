#pragma once

#include <optional>
#include <vector>

#include "leyline/v1/fishing/command.pb.h"
#include "leyline/v1/fishing/snapshot.pb.h"
#include "leyline/v1/profile.pb.h"
#include "shared/modes/fishing/model/fight.hpp"
#include "shared/modes/fishing/model/forecast.hpp"
#include "shared/modes/fishing/model/scenario.hpp"
#include "shared/modes/fishing/model/shoal.hpp"
#include "shared/state/fields.hpp"

namespace leyline::fishing {

// What these draw is shown to the player in the end, from which their 32 bits of state could be worked out.
struct Streams {
    Random species;
    Random fight;
    Random rewards;
};

[[nodiscard]] inline Streams streams_from(Seed seed) { return {{seed, "species"}, {seed, "fight"}, {seed, "rewards"}}; }

struct Button {
    bool down = false;
    Ticks heard_at{};     // when the player last said anything about it
    bool tapped = false;  // it went down since the last tick of a fight, however briefly
};

// The fish at the float, before it is hooked.
struct Visit {
    Fish fish;
    bool from_boat_side = false;
    Seconds window{};
    SwimmerNumber swimmer;  // 0 if it was none of those seen
};
LEYLINE_FIELDS(Visit, sent(from_boat_side, swimmer), sent_as(window, window_seconds), hashed(fish));

// What living water adds (F79 to F83).
struct Wildlife {
    WeatherSpell spell;
    const pb::Weather* weather = nullptr;
    const pb::Weather* rigged_weather = nullptr;
    std::vector<Swimmer> swimmers;
    SwimmerNumber last_number;
    Ticks next_arrival{};
    bool gleaming = false;
    Reach gleam;
    Ticks gleam_changes_at{};
    bool find_hooked = false;
};

// In a race, chance goes by the bites that have been had and not by the time, so all anglers meet the same fish.
struct Tournament {
    std::uint32_t bites = 0;  // that are over
    std::uint32_t rolls = 0;  // since the float last came down, or the last bite
    bool bitten = false;
    std::int64_t grams = 0;
};

// With the water, all that decides a match's future. It is never saved.
struct State {
    Ticks tick{};
    Seed bite_seed;  // see bite_random
    Streams random;
    std::optional<Scenario> scenario;
    std::optional<Tournament> tournament;
    pb::Rig rig;
    bool testing = false;
    bool practice = false;
    bool seated = false;
    bool over = false;

    LakeClock clock;
    std::chrono::milliseconds clock_shift{};  // set by a rig
    std::chrono::sys_days day{};
    Weather weather;
    Wildlife wildlife;
    std::chrono::milliseconds round_trip{};

    Coins coins;
    pb::Progress progress;
    TuningIndex tuning;
    Loadout loadout;
    Gear gear;
    bool lantern = false;
    std::uint32_t changes_made = 0;
    Coins earned;

    Button button;
    pb::Activity activity = pb::ACTIVITY_IDLE;
    Ticks since{};
    Reach cast_distance;
    Reach float_position;
    Ticks next_roll{};  // in an approach, when the fish bites
    Ticks no_recall_until{};
    Visit visit;
    Fight fight;
    bool stage_won = false;
    pb::Catch card;
};
LEYLINE_FIELDS(State, sent(activity, cast_distance, stage_won, lantern), sent_as(since, since_tick),
               hashed(tick, bite_seed, random, scenario, tournament, rig, testing, practice, seated, over, clock,
                      clock_shift, day, weather, wildlife, round_trip, coins, progress, tuning, loadout, gear,
                      changes_made, earned, button, float_position, next_roll, no_recall_until, visit, fight, card));

// One player's time on the water: what the systems work on.
struct World {
    const pb::Content& content;
    Water water = first_water(content);
    State state;

    // Output, which the caller drains. It never feeds back into the state.
    std::vector<pb::Event> events;
    std::vector<v1::ProfileChange> changes;
    bool status_changed = true;
    bool weather_changed = true;  // or the clock
    bool progress_changed = true;
    bool sightings_changed = true;

    [[nodiscard]] UnixTime now() const { return state.tournament ? state.clock.told : state.clock.at(state.tick); }
    [[nodiscard]] bool is_night() const { return daylight_at(water.lake, now()).time_of_day == TimeOfDay::Night; }
    [[nodiscard]] FightTerms terms() const { return {content, water, content.tunings(state.tuning.value), state.gear}; }

    [[nodiscard]] bool is_living() const { return terms().tuning.living_water(); }

    void announce(pb::Event::Kind kind, const std::string& id = {}) {
        pb::Event& event = events.emplace_back();
        event.set_tick(state.tick.count());
        event.set_kind(kind);
        event.set_id(id);
    }
};

// Nothing that a player sees of the streams leads back to the seed.
void seed_state(State& state, Seed seed);

// For one draw about a bite in this tick, or at this point of a tournament. It is a keyed hash, so no earlier draws
// foretell it.
[[nodiscard]] Random bite_random(const State& state, std::string_view purpose);

}  // namespace leyline::fishing
