#include "client/modes/tanabata/hud/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/match/rejection.hpp"

namespace leyline::tanabata::front {

std::vector<pb::Ability> listed(AbilitySet abilities) {
    std::vector<pb::Ability> list;
    for (int value = pb::Ability_MIN; value <= pb::Ability_MAX; ++value) {
        if (abilities.has(static_cast<pb::Ability>(value))) list.push_back(static_cast<pb::Ability>(value));
    }
    return list;
}

std::string Wording::name(std::string_view kind, const std::string& id) const {
    return dictionary().name_or_id(fmt::format("{}.{}.{}", kModeId, kind, id), id);
}

std::string Wording::about(std::string_view kind, const std::string& id) const {
    const std::string key = fmt::format("{}.{}", kind, id);
    return has(key) ? (*this)(key) : "";
}

std::string Wording::name(const TowerKind& kind) const {
    if (has("tower." + kind.id())) return name("tower", kind.id());
    if (kind.role == Role::Miner) return fmt::format("{} {}", name("tower", "miner"), kind.level);
    if (kind.family != nullptr) return fmt::format("{} {}", name("family", kind.family->id()), kind.level);
    return name("tower", kind.id());
}

std::string Wording::name(pb::Ability ability) const { return name("ability", short_name(ability)); }

std::string Wording::names(AbilitySet abilities) const {
    std::vector<std::string> parts;
    for (const pb::Ability ability : listed(abilities)) parts.push_back(name(ability));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string Wording::operator()(pb::Refusal refusal) const { return dictionary()(refuse(refusal)); }

std::string Wording::variant(const v1::MatchOptions& options) const {
    constexpr int kMostNamed = 3;
    std::vector<std::string> parts;
    for (const std::string& id : options.modifiers()) parts.push_back(name("modifier", id));
    if (options.modifiers_size() > kMostNamed) parts = {(*this)("entry.modifier_count", {{"count", parts.size()}})};
    if (!options.opening().empty()) parts.push_back(name("opening", options.opening()));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string Wording::standing(const Board& board, const BlueprintFit& fit) const {
    return (*this)("blueprints.standing",
                   {{"now", board.ground_route.steps()}, {"then", fit.route.steps()}, {"count", fit.to_build.size()}});
}

std::string Wording::silence(Silence silence) const {
    switch (silence) {
        case Silence::None: break;
        case Silence::NoMiner: return (*this)("silence.no_miner");
        case Silence::Depleted: return (*this)("silence.depleted");
        case Silence::TooLittleOre: return (*this)("silence.too_little_ore");
        case Silence::Disarmed: return (*this)("silence.disarmed");
        case Silence::Taunted: return (*this)("silence.taunted");
    }
    return {};
}

std::string Wording::traits(const pb::Content& content, const TowerKind& kind) const {
    const pb::TowerSpec& spec = kind.spec;
    std::vector<std::string> sentences;
    const auto add = [&](bool holds, std::string_view trait, const std::vector<ui::Argument>& figures = {}) {
        if (holds) sentences.push_back((*this)(fmt::format("trait.{}", trait), figures));
    };
    const std::string own = about("tower_help", kind.family != nullptr ? kind.family->id() : kind.id());
    if (!own.empty()) sentences.push_back(own);
    add(kind.role == Role::Wall, "wall");
    if (kind.miner != nullptr) {
        add(true, "miner", {{"reach", content.economy().miner_reach()}});
        add(kind.miner->efficiency() > 1, "efficiency", {{"factor", kind.miner->efficiency()}});
    }
    add(spec.attack() != pb::ATTACK_TYPE_NONE && spec.damage_type() <= pb::DAMAGE_TYPE_PURE &&
            !spec.meets_weaker_armor(),
        short_name(spec.damage_type()));
    add(spec.attack() == pb::ATTACK_TYPE_LASER, "laser");
    add(spec.attack() == pb::ATTACK_TYPE_AREA_OF_EFFECT, "area",
        {{"factor", content.combat().lone_pulse_multiplier()}});
    add(spec.attack() == pb::ATTACK_TYPE_BEACON, "beacon");
    add(spec.split_count() > 1, "split", {{"count", spec.split_count()}});
    add(spec.slow_duration() > 0, "slow", {{"share", 1 - spec.slow_multiplier()}, {"seconds", spec.slow_duration()}});
    add(spec.poison_per_second() > 0, "poison",
        {{"damage", spec.poison_per_second()}, {"seconds", spec.poison_duration()}});
    add(spec.physical_shred() > 0, "physical_shred",
        {{"armor", spec.physical_shred()}, {"seconds", spec.shred_duration()}});
    add(spec.magical_shred() > 0, "magical_shred",
        {{"armor", spec.magical_shred()}, {"seconds", spec.shred_duration()}});
    add(spec.bash_chance() > 0, "bash", {{"share", spec.bash_chance()}, {"seconds", spec.bash_duration()}});
    add(spec.impact_burst() > 0, "burst",
        {{"count", spec.impact_burst()}, {"factor", content.combat().burst_multiplier()}});
    add(spec.jade_poison(), "stacking_poison", {{"factor", content.combat().jade_flyer_multiplier()}});
    add(spec.speed_multiplier() > 0, "speed_aura",
        {{"factor", spec.speed_multiplier()}, {"radius", spec.aura_radius()}});
    add(spec.damage_bonus() > 0, "damage_aura", {{"damage", spec.damage_bonus()}, {"radius", spec.aura_radius()}});
    add(spec.line_width() > 0, "line", {{"width", spec.line_width()}, {"length", spec.line_length()}});
    add(spec.chain_count() > 0, "chain", {{"count", spec.chain_count()}, {"share", spec.chain_share()}});
    add(spec.focus_share() > 0, "focus", {{"share", spec.focus_share()}, {"count", spec.most_focus()}});
    add(spec.execute_below() > 0, "execute", {{"share", spec.execute_below()}});
    add(spec.splash_share() > 0, "splash", {{"share", spec.splash_share()}, {"radius", spec.splash_radius()}});
    add(spec.fire_per_second() > 0, "fire", {{"damage", spec.fire_per_second()}, {"seconds", spec.fire_duration()}});
    add(spec.flyer_multiplier() > 0, "flyers", {{"factor", spec.flyer_multiplier()}});
    add(spec.exposure() > 0, "exposure", {{"share", spec.exposure()}, {"seconds", spec.exposure_duration()}});
    add(spec.afflicts_only_flyers(), "only_flyers");
    add(spec.knockback_chance() > 0, "knockback",
        {{"share", spec.knockback_chance()}, {"hexes", spec.knockback_hexes()}});
    add(spec.critical_chance() > 0, "critical",
        {{"share", spec.critical_chance()}, {"factor", spec.critical_multiplier()}});
    add(spec.meets_weaker_armor(), "weaker_armor");
    add(spec.explosion_share() > 0, "explosion",
        {{"share", spec.explosion_share()}, {"radius", spec.explosion_radius()}});
    add(spec.kill_damage() > 0, "growth", {{"damage", spec.kill_damage()}, {"count", spec.most_kills()}});
    add(spec.ore_saving() > 0, "ore_saving", {{"share", spec.ore_saving()}});
    add(spec.kill_ore() > 0, "kill_ore", {{"ore", spec.kill_ore()}});
    add(spec.clean_wave_health() > 0, "clean_wave", {{"health", spec.clean_wave_health()}});
    add(spec.range_bonus() > 0, "range_aura", {{"hexes", spec.range_bonus()}, {"radius", spec.aura_radius()}});
    add(spec.true_aim(), "true_aim", {{"radius", spec.aura_radius()}});
    add(spec.silences(), "silences", {{"radius", spec.aura_radius()}});
    add(spec.guards(), "guards", {{"radius", spec.aura_radius()}});
    add(spec.stops_healing(), "stops_healing", {{"radius", spec.aura_radius()}});
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string Wording::explain(const pb::Abilities& figures, pb::Ability ability, const pb::Wave* wave) const {
    const auto with = [&](const std::vector<ui::Argument>& arguments) {
        return (*this)("ability_help." + short_name(ability), arguments);
    };
    switch (ability) {
        case pb::ABILITY_EVASION:
            return wave != nullptr ? (*this)("ability_help.evasion_chance", {{"share", wave->evasion_chance()}})
                                   : with({});
        case pb::ABILITY_REACTIVE_ARMOR:
            return with({{"armor", figures.reactive_armor()},
                         {"stacks", figures.reactive_most_stacks()},
                         {"seconds", figures.reactive_duration()}});
        case pb::ABILITY_KRAKEN_SHELL: return with({{"damage", figures.kraken_damage()}});
        case pb::ABILITY_UNTOUCHABLE:
            return with({{"factor", figures.untouchable_slowdown()}, {"seconds", figures.untouchable_duration()}});
        case pb::ABILITY_HUS: return with({{"factor", 1 + figures.hus_bonus()}});
        case pb::ABILITY_HEALER_AURA:
            return with({{"health", figures.healer_regeneration()}, {"radius", figures.healer_radius()}});
        case pb::ABILITY_RUSH:
            return with({{"factor", figures.rush_multiplier()},
                         {"seconds", figures.rush_duration()},
                         {"rest", figures.rush_cooldown()}});
        case pb::ABILITY_DISARM:
            return with({{"radius", figures.disarm_radius()}, {"seconds", figures.disarm_duration()}});
        case pb::ABILITY_BLINK: return with({{"hexes", figures.blink_hexes()}, {"rest", figures.blink_cooldown()}});
        case pb::ABILITY_REFLECTION:
            return with({{"layers", figures.reflection_layers()}, {"rest", figures.reflection_cooldown()}});
        case pb::ABILITY_AGGRO:
            return with({{"radius", figures.aggro_radius()},
                         {"seconds", figures.aggro_duration()},
                         {"rest", figures.aggro_cooldown()}});
        case pb::ABILITY_THUNDERBOLT:
            return with({{"rest", figures.thunderbolt_cooldown()}, {"seconds", figures.thunderbolt_duration()}});
        case pb::ABILITY_FLOOD: return with({{"count", figures.floods()}, {"share", figures.flood_ore_share()}});
        case pb::ABILITY_VEIL: return with({{"armor", figures.veil_armor()}, {"seconds", figures.veil_duration()}});
        default: return with({});
    }
}

}  // namespace leyline::tanabata::front
