#include "shared/modes/arcanum/model/terms.hpp"

namespace leyline::arcanum {
namespace {

void tighten(std::optional<int>& limit, std::uint32_t most) {
    limit = std::min(limit.value_or(static_cast<int>(most)), static_cast<int>(most));
}

void add_changes(Terms& terms, const pb::RuleChanges& rules) {
    if (rules.has_enemy_health()) terms.enemy_health *= rules.enemy_health();
    if (rules.has_enemy_speed()) terms.enemy_speed *= rules.enemy_speed();
    if (rules.has_enemy_count()) terms.enemy_count *= rules.enemy_count();
    if (rules.has_income()) terms.income *= rules.income();
    if (rules.has_mana()) terms.mana *= rules.mana();
    if (rules.has_tower_range()) terms.tower_range *= rules.tower_range();
    if (rules.has_ley_power()) terms.ley_power *= rules.ley_power();
    if (rules.has_plain_power()) terms.plain_power *= rules.plain_power();
    if (rules.has_countdown()) terms.countdown *= rules.countdown();
    if (rules.has_starting_gold()) terms.starting_gold = static_cast<int>(rules.starting_gold());
    if (rules.has_citadel_health()) tighten(terms.citadel_health, rules.citadel_health());
    if (rules.has_tower_limit()) tighten(terms.tower_limit, rules.tower_limit());
    if (rules.has_top_tier()) tighten(terms.top_tier, rules.top_tier());
    if (rules.has_last_wave()) tighten(terms.last_wave, rules.last_wave());
    terms.enemy_armour += rules.enemy_armour();
    terms.enemy_resist += rules.enemy_resist();
    terms.enemy_barrier += static_cast<int>(rules.enemy_barrier());
    terms.no_walls |= rules.no_walls();
    terms.no_hero |= rules.no_hero();
    terms.no_selling |= rules.no_selling();
}

}  // namespace

Terms terms_of(const pb::Map& map, const pb::Difficulty& difficulty, const pb::Challenge* challenge,
               std::span<const pb::RunModifier* const> modifiers) {
    Terms terms;
    add_changes(terms, map.rules());
    add_changes(terms, difficulty.rules());
    if (challenge != nullptr) add_changes(terms, challenge->rules());
    for (const pb::RunModifier* modifier : modifiers) add_changes(terms, modifier->rules());
    // However many factors there are, ranges and times stay small enough to count in.
    constexpr double kGreatestFactor = 10;
    for (double* factor : {&terms.tower_range, &terms.countdown, &terms.income}) {
        *factor = std::min(*factor, kGreatestFactor);
    }
    return terms;
}

}  // namespace leyline::arcanum
