#include <fmt/format.h>

#include <charconv>

#include "shared/core/text.hpp"
#include "shared/modes/arcanum/model/daily.hpp"
#include "shared/modes/arcanum/model/party_fields.hpp"
#include "shared/modes/arcanum/model/progress.hpp"
#include "shared/modes/arcanum/model/unlocks.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"
#include "shared/modes/arcanum/sim/systems.hpp"

namespace leyline::arcanum {
namespace {

std::string unknown_option(std::string_view what, std::string_view id, const auto& entries) {
    return fmt::format("unknown {} \"{}\"; try {}", what, printable(id, 40), list_ids(entries));
}

// `setting` has all but its field and its terms.
World open_world(std::shared_ptr<const Catalog> catalog, Setting setting, Seed seed) {
    World world;
    world.catalog = std::move(catalog);
    world.seed = seed;
    setting.field = field_of(*setting.map);
    setting.terms = terms_of(*setting.map, *setting.difficulty, setting.challenge, setting.modifiers);
    world.setting = std::move(setting);
    world.standing.citadel = citadel_health(world);
    world.standing.party = world.setting.players;
    world.standing.devices_ready_at.resize(world.setting.map->devices_size());
    world.party = party_of(world, {});
    survey_field(world);
    if (world.setting.map->has_siege()) {
        begin_siege(world);
    } else if (world.setting.sandbox) {
        begin_sandbox(world);
    } else {
        world.standing.next_wave = compose_wave(world, 1);
    }
    return world;
}

World daily_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup) {
    const pb::Content& content = catalog->content();
    const pb::DailyTerms terms = daily_terms_of(content, Seed{setup.seed()});
    Setting setting{.map = find_id(content.maps(), terms.map()), .difficulty = &content.difficulties(0), .daily = true};
    for (const std::string& id : terms.modifiers()) setting.modifiers.push_back(find_id(content.modifiers(), id));
    World world = open_world(std::move(catalog), std::move(setting), Seed{setup.seed()});
    world.day = setup.day();
    return world;
}

Verdict read_modifiers(const pb::Content& content, const v1::MatchOptions& options, Setting& setting) {
    for (const std::string& id : options.modifiers()) {
        if (find_id(content.modifiers(), id) == nullptr) {
            return refuse(pb::REFUSAL_UNKNOWN_MODIFIER, unknown_option("modifier", id, content.modifiers()));
        }
    }
    for (const pb::RunModifier& modifier : content.modifiers()) {
        if (lists(options.modifiers(), modifier.id())) setting.modifiers.push_back(&modifier);
    }
    if (setting.modifiers.size() <= kMostModifiers) return std::nullopt;
    return refuse(pb::REFUSAL_UNKNOWN_OPTION, fmt::format("a run has at most {} modifiers", kMostModifiers));
}

Verdict read_challenge(const pb::Content& content, const v1::MatchSetup& setup, Setting& setting) {
    const v1::MatchOptions& options = setup.options();
    if (options.challenge().empty()) return std::nullopt;
    const pb::Map& map = *setting.map;
    setting.challenge = find_id(map.challenges(), options.challenge());
    if (setting.challenge == nullptr) {
        return refuse(pb::REFUSAL_UNKNOWN_CHALLENGE,
                      unknown_option("challenge", options.challenge(), map.challenges()));
    }
    if (setting.difficulty != &content.difficulties(0) || setting.sandbox || !setting.modifiers.empty() ||
        !options.hero().empty()) {
        return refuse(pb::REFUSAL_UNKNOWN_OPTION, "a challenge sets its own difficulty, rules and hero");
    }
    if (has_won(read_progress(setup.host()), map.id()) || !options.scenario().empty()) return std::nullopt;
    return refuse(pb::REFUSAL_CHALLENGE_LOCKED,
                  fmt::format("the challenges of {} are locked until it is won", map.id()));
}

Verdict judge_hero(const pb::Content& content, const v1::MatchSetup& setup, const Setting& setting) {
    const std::string& id = setup.options().hero();
    if (id.empty()) return std::nullopt;
    const pb::HeroKind* hero = find_id(content.heroes(), id);
    if (hero == nullptr) return refuse(pb::REFUSAL_UNKNOWN_HERO, unknown_option("hero", id, content.heroes()));
    if (setting.sandbox || !setup.options().scenario().empty() ||
        std::ranges::count(locks_of(content, read_progress(setup.host()), setting.map).heroes, hero) == 0) {
        return std::nullopt;
    }
    return refuse(pb::REFUSAL_HERO_LOCKED, fmt::format("the hero {} is locked until the campaign brings them", id));
}

Verdict read_variant(const pb::Content& content, const v1::MatchSetup& setup, Setting& setting) {
    if (setting.sandbox && (setting.map->has_siege() || !setup.options().scenario().empty())) {
        return refuse(pb::REFUSAL_UNKNOWN_OPTION, "the sandbox has no sieges and no scenarios");
    }
    if (Verdict refusal = read_modifiers(content, setup.options(), setting)) return refusal;
    if (Verdict refusal = read_challenge(content, setup, setting)) return refusal;
    return judge_hero(content, setup, setting);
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

World versus_world(std::shared_ptr<const Catalog> catalog, Setting setting, const v1::MatchSetup& setup) {
    setting.contest = setup.options().versus().kind() == v1::Versus::KIND_DUEL ? pb::CONTEST_DUEL : pb::CONTEST_RACE;
    World world = open_world(std::move(catalog), std::move(setting), Seed{setup.seed()});
    world.standing.practice = true;
    return world;
}

}  // namespace

OrRejection<World> create_world(std::shared_ptr<const Catalog> catalog, const v1::MatchSetup& setup) {
    const pb::Content& content = catalog->content();
    const v1::MatchOptions& options = setup.options();
    const std::uint32_t players = std::max(1U, setup.players());
    if (players > (options.daily() ? 1 : kMostPlayers)) return refuse(pb::REFUSAL_NO_SEAT_FREE);
    if (options.daily()) return daily_world(std::move(catalog), setup);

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
    if (options.has_versus()) {
        return versus_world(std::move(catalog),
                            {.map = map, .difficulty = difficulty, .players = static_cast<int>(players)}, setup);
    }
    if (map->duel()) return refuse(pb::REFUSAL_DUEL_ONLY, fmt::format("{} is a map for duels", map->id()));
    const bool staged = !options.scenario().empty();
    if (const Verdict refusal =
            staged ? judge_scenario(content, *map, setup) : judge_unlocks(*map, *difficulty, setup)) {
        return *refusal;
    }
    Setting setting{.map = map,
                    .difficulty = difficulty,
                    .testing = setup.testing(),
                    .players = static_cast<int>(players),
                    .sandbox = options.sandbox()};
    if (const Verdict refusal = read_variant(content, setup, setting)) return *refusal;
    World world = open_world(std::move(catalog), std::move(setting), Seed{setup.seed()});
    world.first_hero = options.hero();
    if (staged) {
        world.standing.practice = true;
        skip_to_wave(world, std::min(wave_of_scenario(options.scenario()), last_wave(world)));
    }
    return world;
}

World new_world(std::shared_ptr<const Catalog> catalog, const pb::Map& map, const pb::Difficulty& difficulty,
                Seed seed) {
    return open_world(std::move(catalog), {.map = &map, .difficulty = &difficulty}, seed);
}

void survey_field(World& world) {
    world.roads = RoadMap{world.setting.field};
    world.spawns = tiles_of(world.setting.field, Ground::Spawn);
    note_occupied(world);
    refresh_towers(world);
}

}  // namespace leyline::arcanum
