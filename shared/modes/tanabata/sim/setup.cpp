#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/tanabata/model/generation.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

template <typename Entries>
v1::Rejection no_such(pb::Refusal refusal, std::string_view what, const std::string& id, const Entries& entries) {
    return refuse(refusal,
                  fmt::format("unknown {} \"{}\"; Tanabata has {}", what, printable(id, 40), list_ids(entries)));
}

Verdict choose_setting(World& world, const v1::MatchOptions& options) {
    const pb::Content& content = world.content();
    Setting& setting = world.setting;
    setting.daily = options.daily();
    setting.map = &default_map(content);
    setting.difficulty = find_id(content.difficulties(), content.default_difficulty());
    if (!options.tuning().empty()) return refuse(pb::REFUSAL_UNKNOWN_OPTION, "Tanabata has no tunings");
    if (options.daily()) return std::nullopt;

    if (!options.map().empty()) setting.map = find_id(content.maps(), options.map());
    if (setting.map == nullptr) return no_such(pb::REFUSAL_UNKNOWN_MAP, "map", options.map(), content.maps());
    if (options.difficulty().empty()) return std::nullopt;
    const pb::Difficulty* chosen = find_id(content.difficulties(), options.difficulty());
    if (chosen == nullptr) {
        return no_such(pb::REFUSAL_UNKNOWN_DIFFICULTY, "difficulty", options.difficulty(), content.difficulties());
    }
    if (!setting.map->lesson()) setting.difficulty = chosen;
    return std::nullopt;
}

Verdict stage_scenario(World& world, const v1::MatchSetup& setup) {
    const std::string& scenario = setup.options().scenario();
    if (scenario.empty()) return std::nullopt;
    if (!setup.testing()) return refuse(pb::REFUSAL_UNKNOWN_OPTION, "a scenario needs a server run with --testing");
    for (int wave = 1; wave <= last_wave(world); ++wave) {
        if (scenario != fmt::format("wave:{}", wave)) continue;
        start_at_wave(world, wave);
        return std::nullopt;
    }
    return refuse(pb::REFUSAL_UNKNOWN_OPTION, fmt::format("unknown scenario \"{}\"; this map has wave:1 to wave:{}",
                                                          printable(scenario, 40), last_wave(world)));
}

}  // namespace

OrRejection<World> create_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup) {
    World world;
    world.catalog = std::move(catalog);
    if (Verdict rejection = choose_setting(world, setup.options())) return *std::move(rejection);
    if (setup.players() > kMostPlayers) {
        return refuse(pb::REFUSAL_TOO_MANY_PLAYERS, fmt::format("Tanabata seats at most {}", kMostPlayers));
    }
    world.players.resize(std::max(1U, setup.players()));
    world.party = party_of(world);
    world.seed = {setup.seed()};
    world.roll_random = Random{world.seed, "rolls"};
    world.combat_random = Random{world.seed, "combat"};
    world.score.health = static_cast<int>(world.content().rounds().health());
    if (world.setting.map->has_board()) {
        lay_out(world, *world.setting.map);
    } else if (!generate_board(world, world.seed)) {
        return refuse(pb::REFUSAL_MAP_IMPOSSIBLE, "the content's geology leaves this map no room for ore or a route");
    }
    if (!world.towers.empty()) world.last_id = world.towers.back().id;
    if (Verdict rejection = stage_scenario(world, setup)) return *std::move(rejection);
    foresee_placement(world);
    return world;
}

}  // namespace leyline::tanabata
