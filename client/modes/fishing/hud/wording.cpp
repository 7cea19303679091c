#include "client/modes/fishing/hud/wording.hpp"

#include <fmt/format.h>

#include "client/modes/fishing/world/looks.hpp"
#include "shared/match/rejection.hpp"

namespace leyline::fishing::front {

std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id) {
    return words.name_or_id(fmt::format("fishing.{}.{}", kind, id), id);
}

std::string boss_name(const ui::Dictionary& words, const Water& water) {
    if (const std::string key = "fishing.boss." + water.id(); words.has(key)) return words(key);
    if (has_stock_boss(water)) return words("fishing.species.boss");
    return words("fishing.waters.giant", {{"species", name_in(words, "species", water.boss.species())}});
}

bool boss_has_stock_name(const ui::Dictionary& words, const Water& water) {
    return has_stock_boss(water) && !words.has("fishing.boss." + water.id());
}

std::string weight_words(const ui::Dictionary& words, double grams) {
    return grams < kGramsPerKilogram
               ? words("fishing.unit.grams", {{"value", words.number(grams)}})
               : words("fishing.unit.kg", {{"value", words.number(grams / kGramsPerKilogram, 2)}});
}

std::string quest_words(const ui::Dictionary& words, const pb::Lake& lake, const pb::Quest& quest) {
    std::string text = words("fishing.quest." + short_name(quest.measure()),
                             {{"count", quest.goal()}, {"weight", weight_words(words, quest.goal())}});
    const auto narrow = [&](const std::string& key, const std::string& value) {
        text = words("fishing.quest." + key, {{"quest", text}, {"value", value}});
    };
    if (!quest.species().empty()) narrow("only_species", name_in(words, "species", quest.species()));
    if (quest.min_grams() > 0) narrow("only_heavy", weight_words(words, quest.min_grams()));
    if (quest.min_distance() > 0) narrow("only_far", words.number(quest.min_distance() * lake.width_metres()));
    return text;
}

std::string standing_words(const ui::Dictionary& words, double amount, double goal, bool in_grams) {
    if (!in_grams) return words.number(amount) + " / " + words.number(goal);
    // Rounded down, so that a goal never looks reached before it is.
    return words.number(std::floor(amount / 100) / 10, 1) + " / " + weight_words(words, goal);
}

std::string bonus_words(const ui::Dictionary& words, const pb::Bonus& bonus) {
    std::vector<std::string> parts;
    const auto add = [&](const char* key, double value, const std::string& figure) {
        if (value > 0) parts.push_back(words(key, {{"value", figure}}));
    };
    add("fishing.bonus.window", bonus.window_seconds(), words.number(bonus.window_seconds(), 2));
    add("fishing.bonus.line", bonus.line(), words.number(bonus.line()));
    add("fishing.bonus.coins", bonus.coins(), words.percent(bonus.coins()));
    return parts.empty() ? words("fishing.bonus.none") : fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace leyline::fishing::front
