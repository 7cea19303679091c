#pragma once

#include <string>

#include "client/ui/dictionary.hpp"
#include "shared/modes/fishing/model/calendar.hpp"

// Words for content. What a mod adds has its id for a name.
namespace leyline::fishing::front {

// `kind` is "species", "tackle", "tuning" or "achievement".
[[nodiscard]] std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id);

[[nodiscard]] std::string weight_words(const ui::Dictionary& words, double grams);
[[nodiscard]] std::string quest_words(const ui::Dictionary& words, const pb::Content& content, const pb::Quest& quest);

// "3 / 15", or "2.5 / 15 kg".
[[nodiscard]] std::string standing_words(const ui::Dictionary& words, double amount, double goal, bool in_grams);

[[nodiscard]] std::string bonus_words(const ui::Dictionary& words, const pb::Bonus& bonus);

}  // namespace leyline::fishing::front
