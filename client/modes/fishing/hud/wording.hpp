#pragma once

#include <string>

#include "client/ui/dictionary.hpp"
#include "shared/modes/fishing/model/water.hpp"

// Words for content. What a pack leaves unnamed is named after its id.
namespace leyline::fishing::front {

// `kind` is "species", "water", "tackle", "tuning" or "achievement".
[[nodiscard]] std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id);

[[nodiscard]] std::string boss_name(const ui::Dictionary& words, const Water& water);

// Whether the sentences that were written for the stock boss fit. Each has a twin, whose key ends in "_any".
[[nodiscard]] bool boss_has_stock_name(const ui::Dictionary& words, const Water& water);

[[nodiscard]] std::string weight_words(const ui::Dictionary& words, double grams);
[[nodiscard]] std::string quest_words(const ui::Dictionary& words, const pb::Lake& lake, const pb::Quest& quest);

// "3 / 15", or "2.5 / 15 kg".
[[nodiscard]] std::string standing_words(const ui::Dictionary& words, double amount, double goal, bool in_grams);

[[nodiscard]] std::string bonus_words(const ui::Dictionary& words, const pb::Bonus& bonus);

}  // namespace leyline::fishing::front
