#include "client/modes/fishing/hud/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string request_words(const ui::Dictionary& words, const pb::Content& content, const pb::Request& request) {
    const bool kinds = request.measure() == pb::Request::MEASURE_KINDS;
    const bool grams = request.measure() == pb::Request::MEASURE_GRAMS;
    const std::string measure = kinds ? "task.kinds" : grams ? "quest.grams" : "quest.catches";
    std::string text =
        words("fishing." + measure, {{"count", request.goal()}, {"weight", weight_words(words, request.goal())}});
    if (kinds) return text;
    const auto narrow = [&](const std::string& key, const std::string& value) {
        text = words("fishing." + key, {{"quest", text}, {"value", value}});
    };
    if (request.min_grams() > 0) narrow("quest.only_heavy", weight_words(words, request.min_grams()));
    if (request.night()) narrow("task.at_night", "");
    if (request.flawless()) narrow("task.flawless", "");
    if (!request.species().empty()) narrow("quest.only_species", name_in(words, "species", request.species()));
    const pb::Character* character = find_id(content.characters(), request.character());
    if (request.boss() && character != nullptr) {
        if (const auto water = find_water(content, character->water()))
            narrow("quest.only_species", boss_name(words, *water));
    }
    if (!request.behaviour().empty()) narrow("task.behaviour", name_in(words, "behaviour", request.behaviour()));
    if (!request.weather().empty()) narrow("task.weather", name_in(words, "weather", request.weather()));
    return text;
}

std::string names_in(const ui::Dictionary& words, std::string_view kind, const std::vector<std::string>& ids) {
    std::string text;
    for (const std::string& id : ids) text += (text.empty() ? "" : ", ") + name_in(words, kind, id);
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
