#include "client/modes/arcanum/hud/run_wording.hpp"

#include <fmt/format.h>

#include <array>

#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

// In the order of Threatening.
constexpr std::array kTraitNames{"hidden",    "burrows", "flies",       "phased",      "absorbs",
                                 "adapts",    "barrier", "spills",      "heals",       "raises",
                                 "sabotages", "boss",    "regenerates", "unstoppable", "armoured",
                                 "resistant", "climbs",  "swift",       "numerous"};
static_assert(kTraitNames.size() == static_cast<std::size_t>(Threatening::Numerous) + 1);

std::string_view group_of(pb::GainKind kind) {
    switch (kind) {
        case pb::GAIN_KIND_MAP: return "map";
        case pb::GAIN_KIND_DIFFICULTY: return "difficulty";
        case pb::GAIN_KIND_TOWER: return "tower";
        case pb::GAIN_KIND_SPECIALISATION: return "specialisation";
        case pb::GAIN_KIND_HERO: return "hero";
        case pb::GAIN_KIND_RUNE: return "rune";
        case pb::GAIN_KIND_BOON: return "boon";
        case pb::GAIN_KIND_ACHIEVEMENT: return "achievement";
        case pb::GAIN_KIND_BOSS: return "enemy";
        default: return "challenge";
    }
}

}  // namespace

std::string rules_text(const Wording& words, const pb::RuleChanges& rules) {
    std::string text;
    const auto say = [&](std::string_view key, bool holds, double value = 0) {
        if (!holds) return;
        append(text, "\n",
               words(fmt::format("rule.{}", key), {{"value", value},
                                                   {"change", words.added_share(value - 1)},
                                                   {"added", words.added_share(value / 100)}}));
    };
    say("no_hero", rules.no_hero());
    say("no_walls", rules.no_walls());
    say("no_selling", rules.no_selling());
    say("tower_limit", rules.has_tower_limit(), rules.tower_limit());
    say("top_tier", rules.has_top_tier(), rules.top_tier());
    say("citadel_health", rules.has_citadel_health(), rules.citadel_health());
    say("enemy_count", rules.has_enemy_count(), rules.enemy_count());
    say("enemy_health", rules.has_enemy_health(), rules.enemy_health());
    say("enemy_speed", rules.has_enemy_speed(), rules.enemy_speed());
    say("enemy_armour", rules.enemy_armour() != 0, rules.enemy_armour());
    say("enemy_resist", rules.enemy_resist() != 0, rules.enemy_resist());
    say("enemy_barrier", rules.enemy_barrier() > 0, rules.enemy_barrier());
    say(rules.income() > 0 ? "income" : "no_income", rules.has_income(), rules.income());
    say("mana", rules.has_mana(), rules.mana());
    say("tower_range", rules.has_tower_range(), rules.tower_range());
    say("ley_power", rules.has_ley_power(), rules.ley_power());
    say("plain_power", rules.has_plain_power(), rules.plain_power());
    say("countdown", rules.has_countdown(), rules.countdown());
    say("starting_gold", rules.has_starting_gold(), rules.starting_gold());
    say("last_wave", rules.has_last_wave(), rules.last_wave());
    return text;
}

std::string effect_text(const Wording& words, const pb::MapEffect& effect) {
    std::string text;
    const auto say = [&](std::string_view key, double value) {
        if (value == 0) return;
        append(text, " ",
               words(fmt::format("hazard.{}", key), {{"value", value},
                                                     {"share", words.percent(value)},
                                                     {"change", words.added_share(value)},
                                                     {"type", words("damage." + short_name(effect.damage_type()))},
                                                     {"limit", words.added_share(effect.temper_limit())}}));
    };
    say("damage", effect.damage());
    say("slow", effect.slow());
    say("stun", effect.stun_seconds());
    say("knockback", effect.knockback());
    say("ally_damage", effect.ally_damage());
    say("seals", effect.seals() ? 1 : 0);
    say("tower_power", effect.tower_power());
    say("range_loss", effect.range_loss());
    say("temper", effect.temper());
    say("shifts", effect.shifts_size());
    say("lasts", effect.lasts_seconds());
    return text;
}

std::string run_title(const Wording& words, const Setting& setting) {
    std::string title = words.name("map", setting.map->id());
    if (setting.challenge != nullptr) append(title, " · ", words.name("challenge", setting.challenge->id()));
    if (!setting.difficulty->after().empty()) append(title, " · ", words.name("difficulty", setting.difficulty->id()));
    if (setting.sandbox) append(title, " · ", words("sandbox.title"));
    return title;
}

std::string run_rules(const Wording& words, const Setting& setting) {
    std::string text = setting.challenge != nullptr ? rules_text(words, setting.challenge->rules()) : "";
    for (const pb::RunModifier* modifier : setting.modifiers) {
        append(text, "\n",
               fmt::format("{}. {}", words.name("modifier", modifier->id()), rules_text(words, modifier->rules())));
    }
    return text;
}

std::string advice_text(const Wording& words, const Advice& advice) {
    std::string text =
        words("advice.worst",
              {{"enemy", words.name("enemy", advice.enemy->id())}, {"harm", advice.harm}, {"wave", advice.wave}});
    append(text, "\n", words(fmt::format("advice.{}", kTraitNames.at(static_cast<std::size_t>(advice.trait)))));
    if (advice.unspent_gold) append(text, " ", words("advice.unspent_gold"));
    if (advice.unspent_skills) append(text, " ", words("advice.unspent_skills"));
    return text;
}

std::string gain_text(const Wording& words, const Gain& gain) {
    const std::string key = "gain." + short_name(gain.kind);
    const std::string name = gain.kind == pb::GAIN_KIND_STAR ? gain.item : words.name(group_of(gain.kind), gain.item);
    return words.has(key) ? words(key, {{"name", name}}) : name;
}

}  // namespace leyline::arcanum::front
