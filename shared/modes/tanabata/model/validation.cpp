#include "shared/modes/tanabata/model/validation.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "shared/content/checks.hpp"
#include "shared/defence/achievements.hpp"
#include "shared/modes/tanabata/model/blueprints.hpp"
#include "shared/modes/tanabata/model/figures.hpp"
#include "shared/modes/tanabata/model/looks.hpp"
#include "shared/modes/tanabata/model/mistakes.hpp"
#include "shared/modes/tanabata/model/run_figures.hpp"

namespace leyline::tanabata {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

constexpr double kGreatestFigure = 1e6;
constexpr double kShortestTime = 1.0 / kTicksPerSecond;
constexpr int kSmallestRadius = 6;
constexpr int kLongestRange = 2 * kGreatestRadius;
constexpr std::size_t kMostTowerKinds = 2000;
constexpr int kMostMerges = 20;
constexpr int kMostModifiers = 32;
constexpr double kMostEssence = 10'000;

template <typename Entries>
std::set<std::string> ids_of(const Entries& entries) {
    std::set<std::string> ids;
    for (const auto& entry : entries) ids.insert(entry.id());
    return ids;
}

// A message of the content, which knows its own path.
struct Place {
    const Message& message;
    std::string path;

    void require(bool holds, std::string_view field, const std::string& problem) const {
        if (!holds) throw ContentError{path.empty() ? std::string{field} : fmt::format("{}.{}", path, field), problem};
    }

    void bound(std::initializer_list<const char*> fields, double least, double most = kGreatestFigure) const {
        for (const char* name : fields) {
            require_within(figure(*message.GetDescriptor()->FindFieldByName(name)), least, most,
                           fmt::format("{}.{}", path, name));
        }
    }

    // For figures at which zero means that they are left out.
    void bound_if_given(std::initializer_list<const char*> fields, double least, double most) const {
        for (const char* name : fields) {
            if (figure(*message.GetDescriptor()->FindFieldByName(name)) != 0) bound({name}, least, most);
        }
    }

    // Every single figure but those that may be negative, so that none can overflow a count of ticks or of damage.
    void bound_all() const {
        const auto& type = *message.GetDescriptor();
        for (int i = 0; i < type.field_count(); ++i) {
            const FieldDescriptor& field = *type.field(i);
            const bool numeric =
                field.type() == FieldDescriptor::TYPE_DOUBLE || field.type() == FieldDescriptor::TYPE_UINT32;
            const bool is_signed = field.name().ends_with("_armor") || field.name().ends_with("armor_bonus");
            if (numeric && !field.is_repeated())
                bound({std::string{field.name()}.c_str()}, is_signed ? -kGreatestFigure : 0);
        }
    }

    [[nodiscard]] double figure(const FieldDescriptor& field) const {
        const auto& access = *message.GetReflection();
        if (field.type() == FieldDescriptor::TYPE_DOUBLE) return access.GetDouble(message, &field);
        return access.GetUInt32(message, &field);
    }
};

Place section(const Message& message, std::string path) {
    Place place{message, std::move(path)};
    place.bound_all();
    return place;
}

template <typename Entry>
Place listed(std::string_view list, const Entry& entry) {
    Place place = section(entry, fmt::format("{}[{}]", list, entry.id()));
    const auto fits = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    place.require(!entry.id().empty() && entry.id().size() <= 40 && std::ranges::all_of(entry.id(), fits), "id",
                  "must be 1 to 40 of a-z, 0-9 and _");
    return place;
}

void check_span(const pb::Span& span, const char* name, double least, double most) {
    const Place place{span, fmt::format("geology.{}", name)};
    place.bound({"least"}, least, most);
    place.bound({"most"}, span.least(), most);
}

void check_geology(const pb::Geology& geology) {
    const Place place = section(geology, "geology");
    place.bound({"full_radius", "rim_run"}, 1, kGreatestRadius);
    place.bound({"checkpoint_inset", "inward_walls", "outer_spread"}, 0, kSmallestRadius - 2);
    place.bound({"rim_growth_chance"}, 0, 1);
    place.bound({"rim_cut_chance"}, 0, 1 - geology.rim_growth_chance());
    check_span(geology.total_ore(), "total_ore", 1, kGreatestFigure);
    check_span(geology.central_share(), "central_share", 0, 1);
    check_span(geology.middle_share(), "middle_share", 0, 1 - geology.central_share().most());
    check_span(geology.hex_weight(), "hex_weight", 0.01, 100);
    check_span(geology.middle_distance(), "middle_distance", 0, kGreatestRadius);
}

void check_economy(const pb::Economy& economy) {
    const Place place = section(economy, "economy");
    place.bound({"depleted_below"}, 1e-6);
    place.bound({"miner_reach"}, 1, kLongestRange);
    place.require(economy.merges_size() <= kMostMerges, "merges",
                  fmt::format("must have at most {} entries", kMostMerges));
    for (int i = 0; i < economy.merges_size(); ++i) {
        const Place merge = section(economy.merges(i), fmt::format("economy.merges[{}]", i));
        merge.bound({"towers"}, 2, 20);
        merge.bound({"levels"}, 1, 20);
    }
}

void check_rounds(const pb::Content& content) {
    const pb::Rounds& rounds = content.rounds();
    const Place place = section(rounds, "rounds");
    place.bound({"health", "placements", "keeps"}, 1);
    place.bound({"kill_xp"}, 0, 1000);
    place.bound({"wave_essence"}, 0, kMostEssence);
    place.bound({"debug_wave_repeats"}, 1, content.waves_size());
    const auto sound = [](std::uint32_t cost) { return cost >= 1 && cost <= kGreatestFigure; };
    place.require(!rounds.level_costs().empty() && std::ranges::all_of(rounds.level_costs(), sound), "level_costs",
                  "needs at least one cost, and each from 1 to 1000000");
    place.require(!rounds.odds().empty(), "odds", "needs at least one row");
    const auto shortest = std::ranges::min_element(content.families(), {}, &pb::Family::levels_size);
    for (int i = 0; i < rounds.odds_size(); ++i) {
        const auto& odds = rounds.odds(i).by_tower_level();
        const std::string field = fmt::format("odds[{}].by_tower_level", i);
        place.require(std::accumulate(odds.begin(), odds.end(), 0.0) == 100, field, "must add up to 100");
        if (shortest == content.families().end()) continue;
        place.require(odds.size() <= shortest->levels_size(), field,
                      "has more levels than the family " + shortest->id());
    }
    place.require(!rounds.opening_families().empty(), "opening_families", "needs at least one family");
    const std::set<std::string> families = ids_of(content.families());
    for (const std::string& id : rounds.opening_families()) {
        place.require(families.contains(id), "opening_families", "names no family: " + id);
    }
}

void check_fighting(const pb::Content& content) {
    const Place combat = section(content.combat(), "combat");
    combat.bound({"least_slow_factor"}, 0.01, 1);
    combat.bound({"homing_share", "jade_slow", "jade_regeneration_cut"}, 0, 1);
    combat.bound({"plenty_ore"}, content.combat().scarce_ore() + 1);
    combat.bound({"projectile_speed", "shard_speed", "hit_radius"}, 0.1, 50);
    combat.bound({"projectile_lifetime", "homing_interval", "jade_duration"}, kShortestTime, 600);
    combat.bound({"beam_degrees"}, 1, 360);
    combat.bound({"jade_growth"}, 0, 2);
    combat.bound({"jade_most_stacks"}, 1, 100);

    const Place abilities = section(content.abilities(), "abilities");
    abilities.bound({"untouchable_slowdown", "rush_multiplier"}, 1, 20);
    abilities.bound({"kraken_damage"}, 1);
    abilities.bound({"blink_hexes"}, 1, 1000);
    abilities.bound({"rush_duration", "blink_cooldown", "aggro_duration", "reactive_duration"}, kShortestTime);
    abilities.bound({"floods"}, 0, 20);
    abilities.bound({"flood_ore_share"}, 0, 1);
    section(content.party(), "party");
}

void check_mechanisms(const Place& place, const pb::TowerSpec& spec) {
    place.bound({"line_width", "line_length", "chain_range", "splash_radius", "explosion_radius", "range_bonus",
                 "knockback_hexes"},
                0, kLongestRange);
    place.bound({"chain_count"}, 0, kMostTargets);
    place.bound({"chain_share", "execute_below", "knockback_chance", "critical_chance"}, 0, 1);
    place.bound(
        {"splash_share", "flyer_multiplier", "exposure", "focus_share", "explosion_share", "critical_multiplier"}, 0,
        100);
    place.bound({"most_focus"}, 0, 1000);
    place.bound({"ore_saving"}, 0, 0.9);
    for (const char* name : {"line_width", "chain_count", "focus_share"}) {
        const bool given = place.figure(*pb::TowerSpec::GetDescriptor()->FindFieldByName(name)) > 0;
        place.require(!given || spec.attack() == pb::ATTACK_TYPE_LASER, name, "is only for a laser");
    }
    place.require(spec.line_width() == 0 || spec.chain_count() == 0, "chain_count", "cannot go with line_width");
    place.require(spec.splash_radius() == 0 || spec.attack() == pb::ATTACK_TYPE_PROJECTILE, "splash_radius",
                  "is only for a projectile");
    if (spec.chain_count() > 0) place.bound({"chain_range", "chain_share"}, 0.01);
    if (spec.fire_per_second() > 0) place.bound({"splash_radius", "fire_duration"}, 0.5);
    if (spec.exposure() > 0) place.bound({"exposure_duration"}, kShortestTime);
    if (spec.knockback_chance() > 0) place.bound({"knockback_hexes"}, 0.1);
    if (spec.kill_damage() > 0) place.bound({"most_kills"}, 1);
    if (spec.focus_share() > 0) place.bound({"most_focus"}, 1);
    if (spec.explosion_share() > 0) place.bound({"explosion_radius"}, 0.1);
    if (spec.critical_chance() > 0) place.bound({"critical_multiplier"}, 1);
}

void check_tower(const Place& place, const pb::TowerSpec& spec) {
    place.bound({"rate"}, 0.01, 120);
    place.bound({"range", "aura_radius"}, 0, kLongestRange);
    place.bound({"split_count", "impact_burst"}, 0, kMostTargets);
    place.bound({"slow_multiplier", "bash_chance"}, 0, 1);
    place.bound({"speed_multiplier", "projectile_speed_multiplier"}, 0, 20);
    place.require((spec.attack() == pb::ATTACK_TYPE_NONE) == (spec.damage_type() == pb::DAMAGE_TYPE_INTERNAL),
                  "damage_type", "must be internal if the attack is none, and only then");
    if (spec.slow_multiplier() > 0) place.bound({"slow_duration"}, kShortestTime);
    if (spec.poison_per_second() > 0) place.bound({"poison_duration"}, 1);
    if (spec.physical_shred() + spec.magical_shred() > 0) place.bound({"shred_duration"}, kShortestTime);
    if (spec.bash_chance() > 0) place.bound({"bash_duration"}, kShortestTime);
    if (TowerKind{.spec = spec}.has_aura()) place.bound({"aura_radius"}, 1);
    check_mechanisms(place, spec);
}

// Returns the ids of the base towers.
std::set<std::string> check_towers(const pb::Content& content) {
    std::set<std::string> taken{std::string{kWallId}, std::string{kDealMiner}, std::string{kDealAny}};
    constexpr std::size_t kReservedIds = 3;
    const auto claim = [&taken](const Place& place, const std::string& id) {
        place.require(taken.insert(id).second, "id", "is already in use");
        place.require(taken.size() <= kMostTowerKinds + kReservedIds, "id",
                      fmt::format("is past the limit of {} kinds of tower", kMostTowerKinds));
    };
    for (const pb::MinerSpec& miner : content.miners()) {
        const Place place = listed("miners", miner);
        claim(place, miner.id());
        place.bound({"efficiency"}, 1);
    }
    std::set<std::string> base;
    for (const pb::Family& family : content.families()) {
        const std::string levels = listed("families", family).path + ".levels";
        for (const pb::TowerSpec& level : family.levels()) {
            const pb::TowerSpec spec = whole_spec(family, level);
            const Place place = listed(levels, spec);
            claim(place, spec.id());
            check_tower(place, spec);
            place.require(spec.recipe().empty(), "recipe", "is only for named towers");
            base.insert(spec.id());
        }
    }
    const std::set<std::string> crafted = ids_of(content.named_towers());
    for (const pb::TowerSpec& spec : content.named_towers()) {
        const Place place = listed("named_towers", spec);
        claim(place, spec.id());
        check_tower(place, spec);
        place.require(spec.recipe_size() >= 2 && spec.recipe_size() <= 5, "recipe", "needs 2 to 5 ingredients");
        for (const std::string& id : spec.recipe()) {
            const bool known = base.contains(id) || crafted.contains(id);
            place.require(known && id != spec.id(), "recipe", "names no other attack tower: " + id);
        }
    }
    return base;
}

void check_waves(const pb::Content& content) {
    for (const pb::EnemyKind& enemy : content.enemies()) {
        const Place place = listed("enemies", enemy);
        place.bound({"health"}, 1);
        place.bound({"speed"}, 0.1, 30);
    }
    for (int number = 0; const pb::Wave& wave : content.waves()) check_wave(content, "waves", wave, ++number);
}

void check_board_and_waves(const pb::Content& content, const pb::Map& map, const Place& place) {
    if (map.has_board()) {
        section(map.board(), place.path + ".board");
    } else {
        place.bound({"radius"}, kSmallestRadius, kGreatestRadius);
    }
    place.bound({"waves"}, 0, wave_table(content, map).size());
    for (const Mistake& mistake : find_mistakes(content, map)) {
        place.require(!mistake.makes_invalid(), mistake.field, mistake.problem);
    }
}

void check_maps(const pb::Content& content, const std::set<std::string>& base_towers) {
    for (const pb::Map& map : content.maps()) {
        const Place place = listed("maps", map);
        check_board_and_waves(content, map, place);
        section(map.unlock(), place.path + ".unlock");
        for (const pb::MapBlueprint& blueprint : map.blueprints()) {
            listed(place.path + ".blueprints", blueprint)
                .require(!blueprint.hexes().empty() && unpack_hexes(blueprint.hexes()).has_value(), "hexes",
                         fmt::format("must be q and r of 1 to {} different hexes within {} of the centre",
                                     kMostBlueprintHexes, kBoardReach));
        }
        if (map.health_multiplier() != 0) place.bound({"health_multiplier"}, 0.001, 1000);
        for (const pb::Map::Deal& deal : map.deals()) {
            for (const std::string& id : deal.towers()) {
                place.require(id == kDealMiner || id == kDealAny || base_towers.contains(id), "deals",
                              "must name \"miner\", \"any\" or a base tower, not " + id);
            }
        }
    }
    for (const pb::Difficulty& difficulty : content.difficulties()) {
        const Place place = listed("difficulties", difficulty);
        place.bound({"health_multiplier"}, 0.001, 1000);
        place.bound({"speed_multiplier"}, 0.1, 10);
        place.bound({"essence_multiplier"}, 0, 100);
        for (const double share : difficulty.leak_shares()) require_within(share, 0, 100, place.path + ".leak_shares");
    }
}

void check_race(const pb::Race& race) {
    const Place place = section(race, "race");
    place.bound({"first_round_seconds", "round_seconds"}, 0, 3600);
    place.bound({"speed"}, 0, 3);
    place.bound_if_given({"health_growth"}, 1, 10);
}

// An entry that a modifier, an opening or an unlock names may be gone, since a pack may remove it.
void check_choices(const pb::Content& content) {
    require(content.modifiers_size() <= kMostModifiers, "modifiers",
            fmt::format("must have at most {} entries", kMostModifiers));
    for (const pb::Modifier& modifier : content.modifiers()) {
        const Place place = listed("modifiers", modifier);
        section(modifier.unlock(), place.path + ".unlock");
        place.bound({"bonus_percent"}, 0, 1000);
        place.bound({"regeneration_share"}, 0, 1);
        place.bound_if_given({"health_multiplier", "speed_multiplier", "ore_multiplier"}, 0.1, 10);
        place.bound_if_given({"count_multiplier"}, 1, 10);
        place.bound_if_given({"player_health_multiplier"}, 0.01, 1);
        if (modifier.extra_flyer().empty()) continue;
        const pb::EnemyKind* kind = find_id(content.enemies(), modifier.extra_flyer());
        place.require(kind == nullptr || kind->flying(), "extra_flyer", "must fly");
        place.bound({"extra_flyer_share", "extra_flyer_health"}, 0.01, 10);
    }
    for (const pb::Opening& opening : content.openings()) {
        const Place place = listed("openings", opening);
        section(opening.unlock(), place.path + ".unlock");
        place.bound({"penalty_percent"}, 0, 90);
        place.bound_if_given({"ore_multiplier"}, 0.1, 10);
    }
    section(content.endless(), "endless").bound_if_given({"health_growth"}, 1, 100);
    for (const v1::Achievement& achievement : content.achievements()) listed("achievements", achievement);
    check_achievements(content.achievements(), is_run_figure);
}

}  // namespace

void check_wave(const pb::Content& content, std::string_view list, const pb::Wave& wave, int number) {
    const Place place = listed(list, wave);
    place.require(wave.id() == std::to_string(number), "id", fmt::format("must be {}, its number", number));
    for (int i = 0; i < wave.groups_size(); ++i) {
        const pb::Wave::Group& group = wave.groups(i);
        const Place in_group{group, fmt::format("{}.groups[{}]", place.path, i)};
        in_group.bound({"count"}, 1, kLargestWave);
        in_group.require(find_id(content.enemies(), group.enemy()) != nullptr, "enemy",
                         "names no enemy: " + group.enemy());
    }
    place.require(!wave.groups().empty() && enemy_count(wave) <= kLargestWave, "groups",
                  fmt::format("must hold 1 to {} enemies", kLargestWave));
    place.bound({"spawn_interval"}, kShortestTime, 600);
    place.bound({"evasion_chance", "regeneration_share"}, 0, 1);
    if (wave.speed_multiplier() != 0) place.bound({"speed_multiplier"}, 0.1, 10);
    if (wave.health_override() == 0) place.bound({"health_multiplier"}, 0.001);
}

pb::TowerSpec whole_spec(const pb::Family& family, const pb::TowerSpec& level) {
    pb::TowerSpec spec = family.common();
    *spec.mutable_look() = family.look();
    spec.mutable_look()->MergeFrom(family.common().look());
    spec.MergeFrom(level);
    return spec;
}

void validate(const pb::Content& content) {
    const Place root{content, {}};
    root.require(!content.maps().empty(), "maps", "needs at least one map");
    root.require(!content.miners().empty(), "miners", "needs at least one miner");
    root.require(find_id(content.difficulties(), content.default_difficulty()) != nullptr, "default_difficulty",
                 "names no difficulty: " + content.default_difficulty());
    check_geology(content.geology());
    check_economy(content.economy());
    check_fighting(content);
    check_waves(content);
    check_maps(content, check_towers(content));
    check_rounds(content);
    check_race(content.race());
    check_choices(content);
    check_looks(content);
}

}  // namespace leyline::tanabata
