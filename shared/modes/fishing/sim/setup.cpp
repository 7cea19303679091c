#include "shared/modes/fishing/model/requests.hpp"
#include "shared/modes/fishing/sim/systems.hpp"

namespace leyline::fishing {

OrRejection<World> create_world(const pb::Content& content, const v1::MatchSetup& setup) {
    const v1::MatchOptions& options = setup.options();
    if (!find_tuning(content, options.tuning())) {
        return refuse(pb::REFUSAL_UNKNOWN_TUNING, explain_bad_tuning(content, options.tuning()));
    }
    std::optional<Water> water = find_water(content, options.map());
    if (!water) return refuse(pb::REFUSAL_UNKNOWN_WATER, explain_bad_water(content, options.map()));
    pb::Progress progress;
    if (!progress.ParseFromString(std::string{progress_of(setup.host(), kModeId)})) progress.Clear();
    const bool closed = !is_open(content, progress, *water->entry);
    if (closed && !setup.testing() && !options.has_versus()) {
        return refuse(pb::REFUSAL_WATER_IS_CLOSED, "it is opened by the request " + water->entry->opened_by());
    }
    World world{content, std::move(*water)};
    std::optional<Scenario>& scenario = world.state.scenario;
    if (!options.scenario().empty()) {
        if (!setup.testing()) return refuse(pb::REFUSAL_TESTING_ONLY, "a scenario needs a server run with --testing");
        scenario = parse_scenario(content, world.water, options.scenario());
        if (!scenario)
            return refuse(pb::REFUSAL_UNKNOWN_SCENARIO, explain_bad_scenario(content, world.water, options.scenario()));
    }
    world.state.testing = setup.testing();
    world.state.practice = scenario.has_value() || closed;
    seed_state(world.state, {setup.seed()});
    tell_time(world, {});
    take_up(world, {}, {});
    if (options.has_versus()) begin_tournament(world);
    return world;
}

}  // namespace leyline::fishing
