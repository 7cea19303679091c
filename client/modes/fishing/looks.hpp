#pragma once

#include <string>

#include "client/gfx/atlas.hpp"
#include "client/ui/dictionary.hpp"
#include "shared/modes/fishing/model/calendar.hpp"

// Pictures and words for content. What a mod adds gets a stock picture, and its id for a name.
namespace leyline::fishing {

[[nodiscard]] const gfx::Sprite& fish_sprite(const gfx::Atlas& sheet, const std::string& species, bool boss = false);

// `kind` is "rod", "reel" or "lure".
[[nodiscard]] const gfx::Sprite& tackle_sprite(const gfx::Atlas& sheet, std::string_view kind, const std::string& id);

// `kind` is "species", "tackle", "tuning" or "achievement".
[[nodiscard]] std::string name_in(const ui::Dictionary& words, std::string_view kind, const std::string& id);

[[nodiscard]] std::string weight_words(const ui::Dictionary& words, double grams);
[[nodiscard]] std::string quest_words(const ui::Dictionary& words, const pb::Content& content, const pb::Quest& quest);

// "3 / 15", or "2.5 / 15 kg".
[[nodiscard]] std::string standing_words(const ui::Dictionary& words, double amount, double goal, bool in_grams);

[[nodiscard]] std::string bonus_words(const ui::Dictionary& words, const pb::Bonus& bonus);

// As sprites and dictionaries spell it.
[[nodiscard]] std::string hour_id(TimeOfDay time);

}  // namespace leyline::fishing
