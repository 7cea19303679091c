#include "client/modes/fishing/looks.hpp"

#include <fmt/format.h>

#include <array>

#include "shared/match/rejection.hpp"

namespace leyline::fishing {

const gfx::Sprite& fish_sprite(const gfx::Atlas& sheet, const std::string& species, bool boss) {
    const gfx::Sprite* own = sheet.find("fish/" + (boss ? "boss" : species));
    return own != nullptr ? *own : sheet["fish/crucian"];
}

const gfx::Sprite& tackle_sprite(const gfx::Atlas& sheet, std::string_view kind, const std::string& id) {
    const gfx::Sprite* own = sheet.find(fmt::format("{}/{}", kind, id));
    return own != nullptr ? *own : sheet[fmt::format("{}/{}", kind, kind == "lure" ? "worm" : "glass")];
}

std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id) {
    const std::string key = fmt::format("fishing.{}.{}", kind, id);
    return words.has(key) ? words(key) : id;
}

std::string weight_words(const ui::Dictionary& words, double grams) {
    return grams < kGramsPerKilogram
               ? words("fishing.unit.grams", {{"value", words.number(grams)}})
               : words("fishing.unit.kg", {{"value", words.number(grams / kGramsPerKilogram, 2)}});
}

std::string quest_words(const ui::Dictionary& words, const pb::Content& content, const pb::Quest& quest) {
    std::string text = words("fishing.quest." + short_name(quest.measure()),
                             {{"count", quest.goal()}, {"weight", weight_words(words, quest.goal())}});
    const auto narrow = [&](const std::string& key, const std::string& value) {
        text = words("fishing.quest." + key, {{"quest", text}, {"value", value}});
    };
    if (!quest.species().empty()) narrow("only_species", name_in(words, "species", quest.species()));
    if (quest.min_grams() > 0) narrow("only_heavy", weight_words(words, quest.min_grams()));
    if (quest.min_distance() > 0)
        narrow("only_far", words.number(quest.min_distance() * content.lake().width_metres()));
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

std::string hour_id(TimeOfDay time) { return std::array{"dawn", "day", "dusk", "night"}[static_cast<int>(time)]; }

}  // namespace leyline::fishing
