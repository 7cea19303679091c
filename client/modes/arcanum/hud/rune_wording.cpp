#include "client/modes/arcanum/hud/rune_wording.hpp"

#include <fmt/format.h>

#include "shared/match/rejection.hpp"

namespace leyline::arcanum::front {
namespace {

using ModifierList = google::protobuf::RepeatedPtrField<pb::Modifier>;

// These are told in another stat's sentence.
constexpr std::array kCompanions{pb::STAT_BURN_SPREAD_RADIUS, pb::STAT_CHILL_PERIOD,   pb::STAT_LINE_LENGTH,
                                 pb::STAT_LINE_WIDTH,         pb::STAT_FRACTURE_LIMIT, pb::STAT_KILL_POWER_LIMIT,
                                 pb::STAT_HEX_BURST_LIMIT,    pb::STAT_STEAM_RADIUS,   pb::STAT_STEAM_SECONDS,
                                 pb::STAT_FAR_DISTANCE,       pb::STAT_RAMP_LIMIT,     pb::STAT_GROUND_SECONDS,
                                 pb::STAT_SLOW_SECONDS};

// The tooltip's formula has the totals of these, so a rune's line gives the rune's own part.
constexpr std::array kFormulaStats{pb::STAT_POWER, pb::STAT_COOLDOWN, pb::STAT_RANGE, pb::STAT_BLESSING};

bool among(std::span<const pb::Stat> stats, pb::Stat stat) { return std::ranges::count(stats, stat) > 0; }

double worth(const pb::Modifier& modifier, double strength) {
    return modifier.flat() + modifier.per_strength() * strength;
}

struct EffectWording {
    const Wording& words;
    const pb::Content& content;
    Bearer bearer;
    const Tower* tower = nullptr;  // these two are set for final numbers
    const TowerFigures* figures = nullptr;

    [[nodiscard]] Stats values(const ModifierList& modifiers, double strength) const {
        Stats stats = figures != nullptr ? figures->stats : Stats{};
        for (const pb::Modifier& modifier : modifiers) {
            if (figures == nullptr) stats.set(modifier.stat(), worth(modifier, strength));
        }
        stats.set(pb::STAT_FRACTURE, std::min(stats[pb::STAT_FRACTURE], stats[pb::STAT_FRACTURE_LIMIT]));
        return stats;
    }

    // The variant's own sentence, as for a Chapel or a synergy, goes before the common one.
    [[nodiscard]] std::string sentence(pb::Stat stat, double value, const Stats& stats,
                                       std::string_view variant) const {
        std::string key = fmt::format("effect.{}.{}", variant, short_name(stat));
        if (!words.has(key)) key = "effect." + short_name(stat);
        if (!words.has(key)) return "";
        const std::string amount = figures != nullptr ? words.number(value * figures->damage, 1) : words.percent(value);
        std::vector<ui::Argument> arguments{
            {"value", value},
            {"share", words.percent(value)},
            {"change", words.added_share(value)},
            {"damage", words("unit.damage", {{"value", amount}})},
            {"hex_radius", content.combat().hex_radius()},
        };
        for (const pb::Stat companion : kCompanions) arguments.emplace_back(short_name(companion), stats[companion]);
        return words(key, arguments);
    }

    [[nodiscard]] std::string text(const ModifierList& modifiers, double strength, std::string_view variant) const {
        const Stats stats = values(modifiers, strength);
        std::string text;
        for (const pb::Modifier& modifier : modifiers) {
            const bool idle =
                modifier.stat() == pb::STAT_LIFESTEAL && tower != nullptr && tower->role() != pb::ROLE_SUMMON;
            const bool own = among(kFormulaStats, modifier.stat()) || among(kCompanions, modifier.stat());
            const double value = own ? worth(modifier, strength) : stats[modifier.stat()];
            if (!idle) append(text, " ", sentence(modifier.stat(), value, stats, variant));
        }
        return text;
    }

    [[nodiscard]] std::string text(const pb::Rune& rune, int slot) const {
        const pb::BuildingRules& rules = content.building();
        const double strength = slot == 0 ? rules.primary_strength() : rules.secondary_strength();
        return bearer == Bearer::Pulse ? text(rune.pulse(), strength, "pulse") : text(rune.attack(), strength, "rune");
    }

    [[nodiscard]] std::string text(const pb::Synergy& synergy) const {
        if (bearer == Bearer::Attacker) return text(synergy.attack(), 1, "pair");
        return words("effect.blessing", {{"change", words.added_share(content.building().pair_blessing())}});
    }
};

}  // namespace

Bearer bearer_of(const pb::TowerKind& kind) { return kind.role() == pb::ROLE_PULSE ? Bearer::Pulse : Bearer::Attacker; }

std::string rune_effects(const Wording& words, const pb::Content& content, const pb::Rune& rune, Bearer bearer,
                         int slot) {
    return EffectWording{words, content, bearer}.text(rune, slot);
}

std::string synergy_effects(const Wording& words, const pb::Content& content, const pb::Synergy& synergy,
                            Bearer bearer) {
    return EffectWording{words, content, bearer}.text(synergy);
}

std::string boon_effects(const Wording& words, const pb::Content& content, const pb::Boon& boon) {
    std::string text;
    if (boon.gold() > 0) append(text, " ", words("boons.gold", {{"value", boon.gold()}}));
    if (boon.xp() > 0) append(text, " ", words("boons.xp", {{"value", boon.xp()}}));
    if (boon.mana_per_second() > 0) append(text, " ", words("boons.mana", {{"value", boon.mana_per_second()}}));
    if (boon.modifiers().empty()) return text;
    std::string towers;
    for (const std::string& id : boon.towers()) append(towers, ", ", words.name("tower", id));
    if (boon.attuned_only()) append(towers, " · ", words("boons.attuned_towers"));
    append(text, "\n", (towers.empty() ? words("boons.all_towers") : towers) + ":");
    append(text, "\n", EffectWording{words, content, Bearer::Attacker}.text(boon.modifiers(), 0, "gift"));
    return text;
}

std::string tower_effects(const Wording& words, const Board& board, const Tower& tower) {
    const TowerFigures figures = tower_figures(board, tower);
    const EffectWording describer{words, board.content(), bearer_of(*tower.kind), &tower, &figures};
    // Where a rune adds to what the tower has by nature, the rune's line gives the total.
    ModifierList innate = tower.modifiers();
    for (const pb::Rune* rune : tower.runes) {
        if (rune == nullptr) continue;
        const auto is_added_to = [&](const pb::Modifier& own) {
            return std::ranges::count(rune->attack(), own.stat(), &pb::Modifier::stat) > 0;
        };
        innate.erase(std::remove_if(innate.begin(), innate.end(), is_added_to), innate.end());
    }
    std::string text = describer.text(innate, 1, "tower");
    if (describer.bearer == Bearer::Attacker) {
        if (!figures.stats.has(pb::STAT_HITS_FLYERS)) append(text, " ", words("effect.misses_flyers"));
        if (figures.damage_type == pb::DAMAGE_TYPE_PHYSICAL) append(text, " ", words("effect.misses_wraiths"));
    }
    for (int slot = 0; slot < kTiers; ++slot) {
        if (const pb::Rune* rune = tower.runes[slot]) {
            append(text, "\n", fmt::format("{}. {}", words.name("rune", rune->id()), describer.text(*rune, slot)));
        }
    }
    for (const pb::Synergy* synergy : synergies_of(*board.catalog, tower.runes)) {
        append(text, "\n", fmt::format("{}. {}", words.name("synergy", synergy->id()), describer.text(*synergy)));
    }
    return text;
}

}  // namespace leyline::arcanum::front
