#pragma once

#include <string>

#include "client/gfx/atlas.hpp"
#include "shared/modes/fishing/model/calendar.hpp"

// Which sprites show a piece of content. What a mod adds gets a stock picture.
namespace leyline::fishing::front {

[[nodiscard]] const gfx::Sprite& fish_sprite(const gfx::Atlas& sheet, const std::string& species, bool boss = false);

// `kind` is "rod", "reel" or "lure".
[[nodiscard]] const gfx::Sprite& tackle_sprite(const gfx::Atlas& sheet, std::string_view kind, const std::string& id);

// As sprites and dictionaries spell it.
[[nodiscard]] std::string hour_id(TimeOfDay time);

}  // namespace leyline::fishing::front
