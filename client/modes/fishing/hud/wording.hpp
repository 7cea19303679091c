#pragma once

#include <string>
#include <vector>

#include "client/ui/dictionary.hpp"
#include "shared/modes/fishing/model/water.hpp"

// Words for content. What a pack leaves unnamed is named after its id.
namespace leyline::fishing::front {

// `kind` is the part of the dictionary: "species", "water", "tackle", "weather" and so on.
[[nodiscard]] std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id);

[[nodiscard]] std::string boss_name(const ui::Dictionary& words, const Water& water);

// Whether the sentences that were written for the stock boss fit. Each has a twin, whose key ends in "_any".
[[nodiscard]] bool boss_has_stock_name(const ui::Dictionary& words, const Water& water);

[[nodiscard]] std::string weight_words(const ui::Dictionary& words, double grams);
[[nodiscard]] std::string quest_words(const ui::Dictionary& words, const pb::Lake& lake, const pb::Quest& quest);

// The task, from its figures.
[[nodiscard]] std::string request_words(const ui::Dictionary& words, const pb::Content& content,
                                        const pb::Request& request);

// "Worm, Corn".
[[nodiscard]] std::string names_in(const ui::Dictionary& words, std::string_view kind,
                                   const std::vector<std::string>& ids);

// "3 / 15", or "2.5 / 15 kg".
[[nodiscard]] std::string standing_words(const ui::Dictionary& words, double amount, double goal, bool in_grams);

[[nodiscard]] std::string bonus_words(const ui::Dictionary& words, const pb::Bonus& bonus);

}  // namespace leyline::fishing::front
