#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/modes/tanabata/model/generation.hpp"
#include "shared/modes/tanabata/model/layout.hpp"
#include "shared/modes/tanabata/model/party_fields.hpp"
#include "shared/modes/tanabata/model/progress.hpp"
#include "shared/modes/tanabata/model/terms.hpp"
#include "shared/modes/tanabata/sim/systems.hpp"

namespace leyline::tanabata {
namespace {

template <typename Entries>
v1::Rejection no_such(pb::Refusal refusal, std::string_view what, const std::string& id, const Entries& entries) {
    return refuse(refusal,
                  fmt::format("unknown {} \"{}\"; Tanabata has {}", what, printable(id, 40), list_ids(entries)));
}

v1::MatchOptions daily_options(const pb::Content& content, Seed seed) {
    const pb::DailyTerms terms = daily_terms(content, seed);
    v1::MatchOptions options;
    options.set_daily(true);
    options.set_map(terms.map());
    *options.mutable_modifiers() = terms.modifiers();
    return options;
}

// A lesson is played without them, whatever is asked.
Verdict choose_extras(World& world, const v1::MatchOptions& options) {
    const pb::Content& content = world.content();
    for (const std::string& id : options.modifiers()) {
        if (find_id(content.modifiers(), id) != nullptr) continue;
        return no_such(pb::REFUSAL_UNKNOWN_MODIFIER, "modifier", id, content.modifiers());
    }
    const pb::Opening* opening = find_id(content.openings(), options.opening());
    if (opening == nullptr && !options.opening().empty()) {
        return no_such(pb::REFUSAL_UNKNOWN_OPENING, "opening", options.opening(), content.openings());
    }
    if (world.setting.map->lesson()) return std::nullopt;
    world.setting.opening = opening;
    for (const pb::Modifier& modifier : content.modifiers()) {
        if (std::ranges::count(options.modifiers(), modifier.id()) > 0) world.setting.modifiers.push_back(&modifier);
    }
    return std::nullopt;
}

Verdict judge_unlocks(const World& world, const v1::MatchSetup& setup) {
    const Setting& setting = world.setting;
    if (setup.testing() || setting.daily || setting.race) return std::nullopt;
    std::vector<Unlockable> chosen{unlockable(*setting.map)};
    for (const pb::Modifier* modifier : setting.modifiers) chosen.push_back(unlockable(*modifier));
    if (setting.opening != nullptr) chosen.push_back(unlockable(*setting.opening));
    const pb::Progress progress = read_progress(setup.host());
    for (const Unlockable& thing : chosen) {
        const Access access = access_to(world.content(), progress, thing);
        if (access == Access::Open) continue;
        return refuse(pb::REFUSAL_LOCKED, access == Access::ForSale
                                              ? fmt::format("{} is locked until it is bought for {} essence", thing.id,
                                                            thing.unlock->essence())
                                              : fmt::format("{} is locked until the achievement {} is earned", thing.id,
                                                            thing.unlock->achievement()));
    }
    return std::nullopt;
}

void give_starting_means(World& world) {
    const Setting& setting = world.setting;
    const pb::Opening& opening = setting.opening != nullptr ? *setting.opening : pb::Opening::default_instance();
    const TowerKind* gift = world.catalog->tower(opening.first_tower());
    world.score.health = full_health(world.content(), setting);
    world.standing.rerolls =
        allows_rerolls(setting) ? static_cast<int>(world.content().rounds().rerolls() + opening.rerolls()) : 0;
    world.standing.spare_walls = static_cast<int>(opening.walls());
    world.standing.gift_due = gift != nullptr && gift->role == Role::Attack;
    for (Deposit& deposit : world.deposits) deposit.current_reserve = deposit.max_reserve *= ore_multiplier(setting);
}

Verdict choose_setting(World& world, const v1::MatchOptions& options) {
    const pb::Content& content = world.content();
    Setting& setting = world.setting;
    setting.daily = options.daily();
    setting.race = options.has_versus();
    setting.map = &default_map(content);
    setting.difficulty = find_id(content.difficulties(), content.default_difficulty());
    if (!options.tuning().empty()) return refuse(pb::REFUSAL_UNKNOWN_OPTION, "Tanabata has no tunings");
    if (!options.hero().empty() || !options.challenge().empty() || options.sandbox()) {
        return refuse(pb::REFUSAL_UNKNOWN_OPTION, "Tanabata has no heroes, challenges or sandbox");
    }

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
    if (stage_exhibit(world, scenario)) return std::nullopt;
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
    world.seed = {setup.seed()};
    const v1::MatchOptions options =
        setup.options().daily() ? daily_options(world.content(), world.seed) : setup.options();
    if (Verdict rejection = choose_setting(world, options)) return *std::move(rejection);
    if (Verdict rejection = choose_extras(world, options)) return *std::move(rejection);
    if (Verdict rejection = judge_unlocks(world, setup)) return *std::move(rejection);
    if (setup.players() > kMostPlayers) {
        return refuse(pb::REFUSAL_TOO_MANY_PLAYERS, fmt::format("Tanabata seats at most {}", kMostPlayers));
    }
    world.players.resize(std::max(1U, setup.players()));
    world.honours.resize(world.players.size());
    world.party = party_of(world);
    world.roll_random = Random{world.seed, "rolls"};
    world.combat_random = Random{world.seed, "combat"};
    seed_race_rolls(world);
    if (world.setting.map->has_board()) {
        lay_out(world, *world.setting.map);
    } else if (!generate_board(world, world.seed)) {
        return refuse(pb::REFUSAL_MAP_IMPOSSIBLE, "the content's geology leaves this map no room for ore or a route");
    }
    give_starting_means(world);
    if (!world.towers.empty()) world.last_id = world.towers.back().id;
    if (Verdict rejection = stage_scenario(world, setup)) return *std::move(rejection);
    foresee_placement(world);
    return world;
}

}  // namespace leyline::tanabata
