#include <fmt/format.h>

#include <charconv>

#include "shared/core/text.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

std::string unknown_option(std::string_view what, std::string_view id, const auto& entries) {
    return fmt::format("unknown {} \"{}\"; try {}", what, printable(id, 40), list_ids(entries));
}

World daily_world(std::shared_ptr<const Catalog> catalog, Seed seed) {
    const pb::Content& content = catalog->content();
    const std::vector<const pb::Map*> maps = campaign_maps(content);
    const pb::Map& map = *maps[Random{seed, "daily map"}.below(maps.size())];
    World world = new_world(std::move(catalog), map, content.difficulties(0), seed);
    world.setting.daily = true;
    return world;
}

// N of the scenario "wave:N"; 0 for any other text.
int wave_of_scenario(std::string_view scenario) {
    constexpr std::string_view kPrefix = "wave:";
    if (!scenario.starts_with(kPrefix)) return 0;
    const char* const end = scenario.data() + scenario.size();
    int wave = 0;
    return std::from_chars(scenario.data() + kPrefix.size(), end, wave).ptr == end ? wave : 0;
}

Verdict judge_scenario(const pb::Content& content, const pb::Map& map, const v1::MatchSetup& setup) {
    if (!setup.testing()) return refuse(pb::REFUSAL_TESTING_ONLY, "only a testing server offers scenarios");
    if (map.has_siege()) return refuse(pb::REFUSAL_UNKNOWN_OPTION, "a siege has no scenarios");
    const int wave = wave_of_scenario(setup.options().scenario());
    const int last = waves_of(content, map).size();
    if (wave >= 1 && wave <= last) return std::nullopt;
    return refuse(pb::REFUSAL_UNKNOWN_OPTION, fmt::format("unknown scenario \"{}\"; try wave:1 to wave:{}",
                                                          printable(setup.options().scenario(), 40), last));
}

Verdict judge_unlocks(const pb::Map& map, const pb::Difficulty& difficulty, const v1::MatchSetup& setup) {
    if (map.has_siege() && !setup.testing()) {
        return refuse(pb::REFUSAL_TESTING_ONLY, fmt::format("only a testing server offers the map {}", map.id()));
    }
    const pb::Progress progress = read_progress(setup.host());
    if (!is_open(progress, map)) {
        return refuse(pb::REFUSAL_MAP_LOCKED, fmt::format("{} is locked until {} is won", map.id(), map.after()));
    }
    if (map.has_siege() || is_open(progress, map, difficulty)) return std::nullopt;
    return refuse(pb::REFUSAL_DIFFICULTY_LOCKED,
                  fmt::format("{} is locked until {} is won on {}", difficulty.id(), map.id(), difficulty.after()));
}

// Only a scenario has cleared waves before its players are seated.
void pay_skipped_waves(const World& world, Player& player) {
    const pb::Content& content = world.content();
    const pb::Map& map = *world.setting.map;
    for (int wave = 1; wave <= world.standing.waves_cleared; ++wave) {
        player.gold += (wave_bounties(content, map, wave) + clearing_gold(content, wave)) * purse_share(world);
        player.mastery.xp += wave_xp(content, map, wave);
        player.mana = content.archmage().figures().mana_limit();
    }
}

}  // namespace

OrRejection<World> create_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup) {
    const pb::Content& content = catalog->content();
    const v1::MatchOptions& options = setup.options();
    const std::uint32_t players = std::max(1U, setup.players());
    if (players > (options.daily() ? 1 : kMostPlayers)) return refuse(pb::REFUSAL_NO_SEAT_FREE);
    if (options.daily()) return daily_world(std::move(catalog), Seed{setup.seed()});

    const pb::Map* map =
        options.map().empty() ? campaign_maps(content).front() : find_id(content.maps(), options.map());
    const pb::Difficulty* difficulty =
        options.difficulty().empty() ? &content.difficulties(0) : find_id(content.difficulties(), options.difficulty());
    if (map == nullptr) return refuse(pb::REFUSAL_UNKNOWN_MAP, unknown_option("map", options.map(), content.maps()));
    if (difficulty == nullptr) {
        return refuse(pb::REFUSAL_UNKNOWN_DIFFICULTY,
                      unknown_option("difficulty", options.difficulty(), content.difficulties()));
    }
    if (!options.tuning().empty()) return refuse(pb::REFUSAL_UNKNOWN_OPTION, "Arcanum has no tunings");
    const bool staged = !options.scenario().empty();
    if (const Verdict refusal =
            staged ? judge_scenario(content, *map, setup) : judge_unlocks(*map, *difficulty, setup)) {
        return *refusal;
    }
    World world = new_world(std::move(catalog), *map, *difficulty, Seed{setup.seed()});
    world.setting.testing = setup.testing();
    world.setting.players = world.standing.party = static_cast<int>(players);
    if (staged) {
        world.standing.practice = true;
        skip_to_wave(world, wave_of_scenario(options.scenario()));
    }
    return world;
}

World new_world(std::shared_ptr<const Catalog> catalog, const pb::Map& map, const pb::Difficulty& difficulty,
                Seed seed) {
    World world;
    world.catalog = std::move(catalog);
    world.seed = seed;
    world.setting = {.map = &map, .difficulty = &difficulty, .field = field_of(map)};
    world.standing.citadel = static_cast<int>(world.content().field().citadel_health());
    world.party = party_of(world, {});
    survey_field(world);
    if (map.has_siege()) {
        begin_siege(world);
    } else {
        world.standing.next_wave = compose_wave(world, 1);
    }
    return world;
}

void seat_player(World& world, std::vector<const pb::Rune*> runes) {
    const pb::Content& content = world.content();
    Player& player = world.players.emplace_back();
    player.gold = content.economy().starting_gold() * purse_share(world);
    player.mana = content.archmage().starting_mana();
    pay_skipped_waves(world, player);
    player.mastery.runes = std::move(runes);
    for (const pb::Spell& spell : content.spells()) player.mastery.spells.push_back({.spell = &spell});
    player.hero = {
        .id = world.new_id(), .at = citadel_of(world), .health = hero_max_health(*world.catalog, player.mastery)};
    join_party(world);
    refresh_towers(world);
}

void survey_field(World& world) {
    world.roads = RoadMap{world.setting.field};
    world.spawns = tiles_of(world.setting.field, Ground::Spawn);
    note_occupied(world);
    refresh_towers(world);
}

}  // namespace leyline::arcanum
