#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {
namespace {

// Any hour and weather of one year.
UnixTime moment_for(Seed seed) {
    using namespace std::chrono;
    constexpr std::uint64_t kSecondsInAYear = 365ULL * 24 * 3600;
    const seconds into_year{derive_seed(seed, "moment").value % kSecondsInAYear};
    return within_calendar(sys_days{2027y / January / 1}.time_since_epoch() + into_year);
}

void deal_water(World& world) {
    seed_state(world.state, world.state.bite_seed);
    reset_wildlife(world);
    if (world.is_living()) bring_swimmers(world);
}

}  // namespace

void begin_tournament(World& world) {
    world.state.tournament.emplace();
    world.state.practice = true;
    world.state.tuning = find_tuning(world.content, "").value();
    tell_time(world, moment_for(world.state.bite_seed));
    pb::Progress lent;
    for (const std::string& item : world.water.entry->tournament_tackle()) {
        // A pack may have removed it.
        if (find_item(world.content, item))
            apply(world.content, lent, {.item = item, .level = kFirstLevel, .equips = true});
    }
    take_up(world, {}, std::move(lent));
    deal_water(world);
    world.state.seated = true;
}

FieldState field_state_of(const World& world) {
    const Tournament race = world.state.tournament.value_or(Tournament{});
    return {.fallen = world.state.over,
            .score = world.state.earned.value,
            .tiebreak = race.grams,
            .secrets_shown = race.bites + 1,
            .secrets_past = race.bites};
}

// A viewer runs the clock on with the ticks, so it is set back now and then.
void run_tournament(World& world) {
    if (world.state.tick - world.state.clock.told_at >= std::chrono::seconds{1}) tell_time(world, world.now());
}

void deal_next_bite(World& world) {
    std::optional<Tournament>& race = world.state.tournament;
    if (!race || !race->bitten) return;
    *race = {.bites = race->bites + 1, .grams = race->grams};
    deal_water(world);
}

}  // namespace leyline::fishing
